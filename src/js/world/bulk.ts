import { list, number, whole } from '../base/checks';
import { reject } from '../base/errors';
import { checkNotObstacle } from '../shapes/shape';
import type { NumberArray } from '../types';
import { buffer } from '../wasm/buffer';
import { OUT, core, f64, i32 } from '../wasm/core';
import { carom_status, sizeof } from '../wasm/layout';
import { check, refuse } from '../wasm/status';
import { int } from '../wasm/values';
import type { Roster } from './roster';

/**
 * Calls for thousands of bodies or queries at once, which make no garbage. Bodies are named by `body.index`,
 * and -1 is none. Any typed array or plain array will do; `Int32Array` and `Float64Array` are the fastest.
 * All of the input is checked before anything changes. Each call is bound to its world, so it may be passed on alone.
 */
export class Bulk {
  /** @internal For consoles, since minifying loses it. */
  static readonly name = 'Bulk';
  readonly #roster: Roster;

  /** @internal */
  constructor(roster: Roster) {
    this.#roster = roster;
  }

  /** Teleports body `indices[i]` to `(xy[2 * i], xy[2 * i + 1])`. */
  setPositions = (indices: ArrayLike<number>, xy: ArrayLike<number>): void => {
    this.#apply(core.carom_bulk_set_positions, indices, xy, 'xy');
  };

  /** Writes the `x` and `y` of body `indices[i]` to `outXY[2 * i]` and `outXY[2 * i + 1]`. */
  getPositions = (indices: ArrayLike<number>, outXY: NumberArray): void => {
    this.#read(core.carom_bulk_get_positions, indices, outXY, 2, 'outXY');
  };

  /** Writes the `x`, `y` and `angle` of each body, three numbers for each. */
  getPoses = (indices: ArrayLike<number>, outXYAngle: NumberArray): void => {
    this.#read(core.carom_bulk_get_poses, indices, outXYAngle, 3, 'outXYAngle');
  };

  /** Writes the `vx` and `vy` of each body. */
  getVelocities = (indices: ArrayLike<number>, outXY: NumberArray): void => {
    this.#read(core.carom_bulk_get_velocities, indices, outXY, 2, 'outXY');
  };

  /** Sets the `vx` and `vy` of each body. */
  setVelocities = (indices: ArrayLike<number>, xy: ArrayLike<number>): void => {
    this.#apply(core.carom_bulk_set_velocities, indices, xy, 'xy');
  };

  /** Slides body `indices[i]` by `(deltas[2 * i], deltas[2 * i + 1])`, one after another, as `body.move` does. */
  move = (indices: ArrayLike<number>, deltas: ArrayLike<number>): void => {
    this.#apply(core.carom_bulk_move, indices, deltas, 'deltas');
  };

  /**
   * Writes two indices for each pair that `world.pairs` would give, as many as fit.
   *
   * @returns The number of pairs in all, which may be more than were written.
   */
  pairs = (outIndices: NumberArray): number => {
    const capacity = writable(outIndices, 'outIndices', 0).length >> 1;
    const address = buffer(2 * sizeof.int32_t * capacity);
    check(core.carom_bulk_pairs(this.#roster.world, address, capacity, OUT));
    const total = int(OUT);
    takeIndices(address, outIndices, 2 * Math.min(total, capacity), 'outIndices');
    return total;
  };

  /** Writes the newest body at each point to `outIndex`. Sensors count. */
  pick = (xy: ArrayLike<number>, outIndex: NumberArray): void => {
    const count = groups(xy, 'xy', 2);
    writable(outIndex, 'outIndex', count);
    const address = buffer((sizeof.carom_vec + sizeof.int32_t) * count);
    const indicesAddress = address + sizeof.carom_vec * count;
    putDoubles(xy, address, 2 * count, 'xy');
    const status = core.carom_bulk_pick(this.#roster.world, address, indicesAddress, count);
    if (status) this.#explain(status, [], xy, 'xy');
    takeIndices(indicesAddress, outIndex, count, 'outIndex');
  };

  /**
   * Casts a ray for each `x, y, dx, dy`, and writes the time and the body of its first hit, or -1 to both for
   * a miss. Sensors do not count.
   */
  raycast = (xyDxDy: ArrayLike<number>, outTime: NumberArray, outIndex?: NumberArray): void => {
    const count = groups(xyDxDy, 'xyDxDy', 4);
    writable(outTime, 'outTime', count);
    if (outIndex !== undefined) writable(outIndex, 'outIndex', count);
    const rays = buffer((2 * sizeof.carom_vec + sizeof.double + sizeof.int32_t) * count);
    const times = rays + 2 * sizeof.carom_vec * count;
    const bodies = outIndex ? times + sizeof.double * count : 0;
    putDoubles(xyDxDy, rays, 4 * count, 'xyDxDy');
    const status = core.carom_bulk_raycast(this.#roster.world, rays, times, bodies, count);
    if (status) this.#explain(status, [], xyDxDy, 'xyDxDy');
    takeDoubles(times, outTime, count, 'outTime');
    if (outIndex) takeIndices(bodies, outIndex, count, 'outIndex');
  };

  /** `width` is how many numbers each body gives. */
  #read(
    call: typeof core.carom_bulk_get_poses,
    indices: ArrayLike<number>,
    out: NumberArray,
    width: number,
    name: string,
  ): void {
    const count = list(indices, 'indices').length;
    writable(out, name, width * count);
    const address = buffer((width * sizeof.double + sizeof.int32_t) * count);
    const indicesAddress = address + width * sizeof.double * count;
    putIndices(indices, indicesAddress);
    const status = call(this.#roster.world, indicesAddress, address, count);
    if (status) this.#explain(status, indices, [], name);
    takeDoubles(address, out, width * count, name);
  }

  #apply(
    call: typeof core.carom_bulk_move,
    indices: ArrayLike<number>,
    xy: ArrayLike<number>,
    name: string,
  ): void {
    const count = list(indices, 'indices').length;
    list(xy, name, 2 * count);
    const address = buffer((sizeof.carom_vec + sizeof.int32_t) * count);
    const indicesAddress = address + sizeof.carom_vec * count;
    putIndices(indices, indicesAddress);
    putDoubles(xy, address, 2 * count, name);
    const status = call(this.#roster.world, indicesAddress, address, count);
    if (status) this.#explain(status, indices, [].slice.call(xy, 0, 2 * count), name);
  }

  /** Finds the item for which the core refused a call. */
  #explain(status: number, indices: ArrayLike<number>, numbers: ArrayLike<number>, name: string): never {
    for (let i = 0; i < indices.length; i++) {
      const item = `indices[${i}]`;
      const body = this.#roster.bodies[whole(indices[i], item, 0)];
      if (!body) reject(item, indices[i], 'the index of a body that has not been removed', 'STALE_BODY');
      if (status === carom_status.OBSTACLE_ONLY)
        checkNotObstacle(body.shape, `${item} is ${indices[i]}, whose shape`);
    }
    for (let i = 0; i < numbers.length; i++) number(numbers[i], `${name}[${i}]`);
    refuse(status);
  }
}

function groups(numbers: ArrayLike<number>, name: string, size: number): number {
  const count = list(numbers, name).length / size;
  return count % 1 ? reject(name, numbers, `of a length that is a multiple of ${size}`) : count;
}

const WRITABLE = 'a writable array of numbers, not frozen or of BigInts';

function writable(out: NumberArray, name: string, length: number): NumberArray {
  list(out, name, length);
  const isUnfit = Array.isArray(out) ? Object.isFrozen(out) : typeof out[0] === 'bigint';
  return isUnfit ? reject(name, out, WRITABLE) : out;
}

// The core checks ranges. These only refuse what a typed array would silently convert, such as a string or an
// index of 1.5. They skip `set` for an empty array, since it throws for one that is detached.

function putIndices(indices: ArrayLike<number>, address: number): void {
  if (indices instanceof Int32Array && indices.length) return i32.set(indices, address >> 2);
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i];
    if (typeof index !== 'number' || index !== (index | 0)) whole(index, `indices[${i}]`, 0);
    i32[(address >> 2) + i] = index;
  }
}

function putDoubles(numbers: ArrayLike<number>, address: number, count: number, name: string): void {
  const isFloat = numbers instanceof Float64Array || numbers instanceof Float32Array;
  if (isFloat && count && numbers.length === count) return f64.set(numbers, address >> 3);
  for (let i = 0; i < count; i++) {
    const value = numbers[i];
    if (typeof value === 'number') f64[(address >> 3) + i] = value;
    else number(value, `${name}[${i}]`);
  }
}

// A write can still fail, as it does in the holes of a sealed array.

function takeDoubles(address: number, out: NumberArray, count: number, name: string): void {
  const doubles = f64;
  try {
    for (let i = 0, at = address >> 3; i < count; i++) out[i] = doubles[at + i] + 0;
  } catch {
    reject(name, out, WRITABLE);
  }
}

function takeIndices(address: number, out: NumberArray, count: number, name: string): void {
  const indices = i32;
  const at = address >> 2;
  let i = 0;
  try {
    for (; i < count; i++) {
      const index = (out[i] = indices[at + i]);
      if (out[i] !== index) break;
    }
  } catch {
    reject(name, out, WRITABLE);
  }
  if (i < count) reject(name, out, `able to hold ${indices[at + i]}, as an Int32Array is`);
}
