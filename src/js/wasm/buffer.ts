// Passes data of any length to and from the core.
import { OUT, core, f64, int, u8 } from './core';
import { OUT_OF_MEMORY, refuse } from './status';

const KEPT_BUFFER = 1 << 22;
let bufferAddress = 0;
let bufferSize = -1;

/** Gives room for `size` bytes, until the next call of this. */
export function buffer(size: number): number {
  if (size > bufferSize || bufferSize > KEPT_BUFFER + 4 * size) {
    core.carom_free(bufferAddress);
    bufferAddress = size < 2 ** 31 ? core.malloc(size + 8) : 0;
    bufferSize = bufferAddress ? size : -1;
    if (!bufferAddress) refuse(OUT_OF_MEMORY, `${size} bytes`);
  }
  return bufferAddress;
}

/** Puts doubles in the buffer, with `spare` bytes after them. */
export function putNumbers(numbers: readonly number[], spare = 0): number {
  const address = buffer(8 * numbers.length + spare);
  f64.set(numbers, address >> 3);
  return address;
}

export function putBytes(bytes: ArrayLike<number>): number {
  const address = buffer(bytes.length);
  u8.set(bytes, address);
  return address;
}

/** Copies and frees the carom_bytes at OUT. */
export function takeBytes(): Uint8Array<ArrayBuffer> {
  const address = int(OUT);
  const bytes = u8.slice(address, address + int(OUT + 4));
  core.carom_free(address);
  return bytes;
}

// Text is UTF-8. TextEncoder would be plainer, but worklets and jsdom lack it.
export function putText(text: string): number {
  return putBytes(Array.from(`${unescape(encodeURIComponent(text))}\0`, (letter) => letter.charCodeAt(0)));
}
