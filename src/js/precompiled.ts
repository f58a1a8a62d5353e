// The entry for hosts that forbid compiling WebAssembly from bytes.
import { CaromError, reject } from './base/errors';
import { OUT, setPlaceholder, start } from './wasm/core';
import type { Exports } from './wasm/exports';

export * from './api';

setPlaceholder(
  new Proxy({} as Exports, {
    get() {
      throw new CaromError('NOT_STARTED', 'carom/precompiled has no core yet; call init(module) first');
    },
  }),
);

/**
 * Starts the core. Call it before anything else; later calls do nothing.
 *
 * @param module The `WebAssembly.Module` that the host compiled from `carom/carom.wasm`, of this same version.
 */
export function init(module: object): void {
  const isCore =
    module instanceof WebAssembly.Module &&
    WebAssembly.Module.exports(module).some(({ name }) => name === 'carom_js_move');
  if (!isCore) reject('module', module, 'the WebAssembly.Module of carom/carom.wasm');
  if (!OUT) start(module);
}
