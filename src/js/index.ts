// The main entry, which starts the embedded core as it is imported.
import { inflateSync } from 'fflate';
import { CaromError } from './base/errors';
import deflated from './wasm/carom.wasm';
import { start } from './wasm/core';

export * from './api';

try {
  start(new WebAssembly.Module(inflateSync(deflated)));
} catch (cause) {
  throw new CaromError(
    'WASM_UNAVAILABLE',
    "Carom could not start its WebAssembly core. Under a Content Security Policy, add 'wasm-unsafe-eval' to " +
      `script-src. Where compiling is forbidden, use carom/precompiled. The cause: ${cause}`,
    { cause },
  );
}
