// Usage: wasm.mjs WASM OUTFILE. Copies the core, and appends its notices as a custom section.
import { readFileSync, writeFileSync } from 'node:fs';
import { C_RUNTIME, noticesFor } from './notices.mjs';

const [wasm, outfile] = process.argv.slice(2);
const CUSTOM_SECTION = 0;

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [128 | (value & 127), ...leb128(value >> 7)]);
/** @param {ArrayLike<number>} bytes */
const withLength = (bytes) => [...leb128(bytes.length), ...bytes];

const content = [...withLength(Buffer.from('notices')), ...Buffer.from(noticesFor(C_RUNTIME))];
writeFileSync(
  outfile,
  Buffer.concat([readFileSync(wasm), Uint8Array.of(CUSTOM_SECTION, ...withLength(content))]),
);
