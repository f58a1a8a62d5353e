// The one wasm instance, views of its memory, and the scratch space through which calls pass their arguments.
//
// Numbers cross through memory rather than as arguments, so that no engine boxes them. Any call into the
// core may grow the memory and replace the views: never keep one across a call. src/wasm/layout.c pins the
// struct offsets that are used here.
import { isNumber, number } from '../base/checks';
import type { Exports } from './exports';
import type { Vec } from '../types';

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

/** Reads UTF-8, without the TextDecoder that worklets and jsdom lack. */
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
