// Passes data of any length to and from the core.
import { OUT, core, f64, u8 } from './core';
import { carom_bytes, carom_status, sizeof } from './layout';
import { refuse } from './status';
import { int } from './values';

/** A buffer is replaced by a smaller one only if it wastes more bytes than this. */
const KEPT_BUFFER = 1 << 22;
let bufferAddress = 0;
let bufferSize = -1;

/** The address of room for `size` bytes, which is valid until the next call. */
export function buffer(size: number): number {
  if (size > bufferSize || bufferSize > KEPT_BUFFER + 4 * size) {
    core.carom_free(bufferAddress);
    // Never ask for 0 bytes, for which malloc may give NULL.
    bufferAddress = size < 2 ** 31 ? core.malloc(size + 1) : 0;
    bufferSize = bufferAddress ? size : -1;
    if (!bufferAddress) refuse(carom_status.OUT_OF_MEMORY, `${size} bytes`);
  }
  return bufferAddress;
}

/** Puts doubles in the buffer, with `spare` bytes after them. */
export function putNumbers(numbers: readonly number[], spare = 0): number {
  const address = buffer(sizeof.double * numbers.length + spare);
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
  const address = int(OUT + carom_bytes.data);
  const bytes = u8.slice(address, address + int(OUT + carom_bytes.size));
  core.carom_free(address);
  return bytes;
}

// Text is UTF-8. TextEncoder would be plainer, but worklets and jsdom lack it.
export function putText(text: string): number {
  return putBytes(Array.from(`${unescape(encodeURIComponent(text))}\0`, (letter) => letter.charCodeAt(0)));
}
