// The main entry, which starts the embedded core as it is imported.
import { CaromError } from './base/errors';
import bytes from './wasm/carom.wasm';
import { start } from './wasm/core';

export * from './api';

try {
  start(new WebAssembly.Module(bytes));
} catch (cause) {
  throw new CaromError(
    'WASM_UNAVAILABLE',
    "Carom could not start its WebAssembly core. Under a Content Security Policy, add 'wasm-unsafe-eval' to " +
      `script-src. Where compiling is forbidden, use carom/precompiled. The cause: ${cause}`,
    { cause },
  );
}
