// The one wasm instance, views of its memory, and the scratch space through which calls pass their arguments.
//
// Numbers cross through memory rather than as arguments, so that no engine boxes them. Any call into the
// core may grow the memory and replace the views: never keep one across a call. src/wasm/layout.c pins the
// struct offsets that are used here.
import { isNumber, number } from './checks';
import { CaromError } from './errors';
import type { Exports } from './exports';
import type { Vec } from './types';

export let core: Exports;
export let u8: Uint8Array<ArrayBuffer>;
export let i32: Int32Array;
export let f64: Float64Array;

/** Addresses of the scratch space: results, a definition, two placed shapes, two vectors and a filter. */
export let OUT = 0;
export let DEF = 0;
export let A = 0;
export let B = 0;
export let FROM = 0;
export let TO = 0;
export let FILTER = 0;

/** Gives calls something to meet until `start`. */
export function standIn(exports: Exports): void {
  core = exports;
}

export function start(module: WebAssembly.Module): void {
  const makeViews = () => {
    const { buffer } = core.memory;
    u8 = new Uint8Array(buffer);
    i32 = new Int32Array(buffer);
    f64 = new Float64Array(buffer);
  };
  // The allocator asks only for what it needs, and each growth of a large memory costs a full collection of
  // garbage. So take an eighth more each time.
  const onGrowth = () => {
    try {
      core.memory.grow(core.memory.buffer.byteLength >>> 19);
    } catch {
      // What the allocator asked for, it already has.
    }
    makeViews();
  };
  const imports = { env: { emscripten_notify_memory_growth: onGrowth } };
  core = new WebAssembly.Instance(module, imports).exports as Exports;
  makeViews();
  core._initialize();
  OUT = core.malloc(512);
  DEF = OUT + 176;
  A = DEF + 176;
  B = A + 48;
  FROM = B + 48;
  TO = FROM + 16;
  FILTER = TO + 16;
}

// The statuses that JavaScript has to tell apart.
export const INVALID_ARGUMENT = 1;
const OUT_OF_MEMORY = 3;
export const SELF_CROSSING = 4;
export const OBSTACLE_ONLY = 6;

const CURES: Record<string, string> = {
  OUT_OF_MEMORY: 'dispose() of worlds that are no longer needed',
  EMPTY_SHAPE: 'give it some area',
  OBSTACLE_ONLY: 'use a bounded shape here',
  BAD_PARENT: 'choose another parent, or none',
  BAD_SNAPSHOT: 'pass the whole array that save() returned',
  SNAPSHOT_VERSION: 'update Carom',
  MISSING_SHAPE: 'add that shape first, or save without light',
};

/**
 * Throws the error for a status of the core.
 *
 * @param subject The arguments that may be at fault, with their values.
 * @param limitCure What to do about a limit of this call that only the core can check.
 */
export function refuse(status: number, subject?: string, limitCure?: string): never {
  const code = readText(core.carom_status_name(status));
  const cure = CURES[code] ?? limitCure;
  const text = readText(core.carom_status_text(status));
  throw new CaromError(code, (subject ? `${subject}: ` : '') + text + (cure ? `; ${cure}` : ''));
}

/** With no `subject`, for a call that can only run out of memory. */
export function check(status: number, subject?: string): void {
  if (status) refuse(status, subject);
}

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

export function readText(address: number): string {
  const bytes = String.fromCharCode(...u8.subarray(address, u8.indexOf(0, address)));
  try {
    return decodeURIComponent(escape(bytes));
  } catch {
    return bytes;
  }
}

export function int(address: number): number {
  return i32[address >> 2];
}

/** Adding 0 turns -0 into 0. */
export function double(address: number): number {
  return f64[address >> 3] + 0;
}

export function readVec(address: number): Vec {
  return { x: double(address), y: double(address + 8) };
}

export function putPoint(x: number, y: number): void {
  if (!isNumber(x) || !isNumber(y)) rejectVec(x, y, '');
  f64[FROM >> 3] = x;
  f64[(FROM >> 3) + 1] = y;
}

export function putDelta(dx: number, dy: number, prefix = 'd'): void {
  if (!isNumber(dx) || !isNumber(dy)) rejectVec(dx, dy, prefix);
  f64[TO >> 3] = dx;
  f64[(TO >> 3) + 1] = dy;
}

function rejectVec(x: unknown, y: unknown, prefix: string): void {
  number(x, `${prefix}x`);
  number(y, `${prefix}y`);
}
