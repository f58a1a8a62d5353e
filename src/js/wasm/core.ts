// The one wasm instance, views of its memory, and the scratch space through which calls pass their arguments.
//
// Numbers cross through memory rather than as arguments, so that no engine boxes them. Any call into the
// core may grow the memory and replace the views: never keep one across a call.
import type { Exports } from './exports';
import { LARGEST_STRUCT_SIZE } from './layout';

export let core: Exports;
export let u8: Uint8Array<ArrayBuffer>;
export let i32: Int32Array;
export let f64: Float64Array;

/** Scratch slots, each with room for any struct: a result, a definition, two placed shapes, two vectors, a filter. */
export let OUT = 0;
export let DEF = 0;
export let A = 0;
export let B = 0;
export let FROM = 0;
export let TO = 0;
export let FILTER = 0;

/** Sets what calls reach before `start`. */
export function setPlaceholder(exports: Exports): void {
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
      // The extra is optional: the growth that the allocator needs has already happened.
    }
    makeViews();
  };
  const imports = { env: { emscripten_notify_memory_growth: onGrowth } };
  core = new WebAssembly.Instance(module, imports).exports as Exports;
  makeViews();
  core._initialize();
  OUT = scratchSlot();
  DEF = scratchSlot();
  A = scratchSlot();
  B = scratchSlot();
  FROM = scratchSlot();
  TO = scratchSlot();
  FILTER = scratchSlot();
}

function scratchSlot(): number {
  const address = core.malloc(LARGEST_STRUCT_SIZE);
  u8.fill(0, address, address + LARGEST_STRUCT_SIZE);
  return address;
}
