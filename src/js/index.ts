// The main entry, which starts the embedded core as it is imported.
import { CaromError } from './base/errors';
import compressed from './wasm/carom.wasm';
import { start } from './wasm/core';
import { decompress } from './wasm/xz';

/** Of the core, in bytes. The bundler fills it in. */
declare const CORE_SIZE: number;

export * from './api';

try {
  start(new WebAssembly.Module(decompress(compressed, CORE_SIZE)));
} catch (cause) {
  throw new CaromError(
    'WASM_UNAVAILABLE',
    "Carom could not start its WebAssembly core. Under a Content Security Policy, add 'wasm-unsafe-eval' to " +
      `script-src. Where compiling is forbidden, use carom/precompiled. The cause: ${cause}`,
    { cause },
  );
}
