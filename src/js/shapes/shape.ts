// A Shape keeps the recipe that builds its copy in the core, and the copies are only a cache. So shapes need
// neither freeing nor a finalizer, which could not run during a long loop. Worlds hold their own references.
import { atMost } from '../base/checks';
import { CaromError, reject, rejectProxy } from '../base/errors';
import { STRETCH } from '../base/internal';
import { putBytes, takeBytes } from '../wasm/buffer';
import { OUT, core } from '../wasm/core';
import { MAX_DEPTH, SHAPE_KIND_NAMES, carom_shape_info, carom_status } from '../wasm/layout';
import { check, refuse } from '../wasm/status';
import { bool, highInt, int } from '../wasm/values';

/** The name of the function that made a shape. */
export type ShapeKind = (typeof SHAPE_KIND_NAMES)[number];

/** Makes a shape in the core, leaves its address at OUT, and gives the status, unless it throws a better error. */
type Recipe = () => number;

export const NESTING_CURE = 'keep within 32 deep, 1000000 parts and 1 GB, counting nested shapes';

interface Copy {
  /** 0 while the core has no copy. */
  address: number;
  /** The last epoch in which it was used. */
  lastUsed: number;
}

// An epoch ends each time BUDGET bytes of copies have been made. Copies that were not used in it are evicted.
const BUDGET = 1 << 25;
const LEAST_COST = 1 << 10;
// A copy counts for at most this, so that a few huge maps do not evict each other.
const MOST_COST = BUDGET / 3;
// Rebuilding an evicted copy means that the working set is over the budget, so it counts for less.
const REMAKE_DISCOUNT = 8;

let copies: Copy[] = [];
let spent = 0;
let epoch = 0;

/** Counts the calls that have used shapes, so that a call can detect that a user's getter re-entered the library. */
export let callCount = 0;

/** Starts a call that uses shapes. Nothing is evicted until the next call starts. */
export function beginCall(): number {
  if (spent > BUDGET) evictUnused();
  return (callCount = (callCount + 1) & 0xfffffff);
}

function evictUnused(): void {
  copies = copies.filter((copy) => {
    if (copy.lastUsed === epoch) return true;
    core.carom_shape_release(copy.address);
    copy.address = 0;
    return false;
  });
  spent = 0;
  epoch++;
}

/**
 * An immutable shape, made by `box`, `circle`, `polygon` and the like. Any number of bodies, worlds and
 * queries may share one, and there is nothing to free.
 */
export class Shape {
  /** @internal For consoles, since minifying loses it. */
  static readonly name = 'Shape';
  /** The name of the function that made it. */
  declare readonly kind: ShapeKind;
  readonly #copy: Copy = { address: 0, lastUsed: epoch };
  readonly #recipe: Recipe;
  readonly #hash: number;
  readonly #depth: number;

  /** @internal */
  constructor(recipe: Recipe, depth = 0) {
    if (typeof recipe !== 'function')
      throw new CaromError('INVALID_ARGUMENT', 'shapes are made by box() and the like');
    beginCall();
    this.#recipe = recipe;
    this.#depth = depth;
    this.#make(1);
    this.kind = SHAPE_KIND_NAMES[int(OUT + carom_shape_info.kind)];
    this.#hash = describedHash();
    Object.freeze(this);
  }

  /** @internal This may remake the copy, which uses OUT, FROM, TO and the buffer. */
  get _address(): number {
    const copy = #copy in this ? this.#copy : rejectProxy(this, 'shape');
    copy.lastUsed = epoch;
    return copy.address || this.#make(REMAKE_DISCOUNT);
  }

  /** @internal The nesting depth of a shape with this one as a part. A loaded shape counts as 0; the core checks it. */
  _depthAsPart(name: string): number {
    const depth = #depth in this ? this.#depth : rejectProxy(this, 'shape');
    return atMost(depth + 1, `the depth of nesting with ${name}`, MAX_DEPTH);
  }

  /** @internal Whether the core's shape at `address` has the same content. */
  _equals(address: number): boolean {
    core.carom_shape_describe(address, OUT);
    return describedHash() === this.#hash;
  }

  /** @internal */
  [STRETCH](scaleX: number, scaleY: number): Shape {
    beginCall();
    const status = core.carom_make_stretched(this._address, scaleX, scaleY, OUT);
    const cure =
      status === carom_status.WRONG_SHAPE
        ? 'a tile map in it is turned, and cannot be sheared, so stretch the map first'
        : `keep sizes within 1e9, and ${NESTING_CURE}`;
    if (status) refuse(status, `shape is a ${this.kind}, scaleX is ${scaleX} and scaleY is ${scaleY}`, cure);
    const address = int(OUT);
    try {
      return adopt(address);
    } finally {
      core.carom_shape_release(address);
    }
  }

  #make(discount: number): number {
    check(this.#recipe());
    const address = (this.#copy.address = int(OUT));
    copies.push(this.#copy);
    core.carom_shape_describe(address, OUT);
    spent += Math.min(Math.max(int(OUT + carom_shape_info.memory) >>> 0, LEAST_COST), MOST_COST) / discount;
    return address;
  }
}

/** 52 bits of the hash in the carom_shape_info at OUT, which a number holds exactly. */
function describedHash(): number {
  return int(OUT + carom_shape_info.hash) + (highInt(OUT + carom_shape_info.hash) >> 12) * 2 ** 32;
}

export function shapeArgument(value: unknown, name: string): Shape {
  return value instanceof Shape ? value : reject(name, value, 'a shape, such as box(10, 10)');
}

export function checkNotObstacle(shape: Shape, name: string): void {
  core.carom_shape_describe(shape._address, OUT);
  if (bool(OUT + carom_shape_info.obstacle_only))
    refuse(carom_status.OBSTACLE_ONLY, `${name} is a ${shape.kind}`);
}

/** The Shape for an address in the core: `likely` if that has the same content, or else a new one. */
export function adopt(address: number, likely?: Shape): Shape {
  if (likely?._equals(address)) return likely;
  check(core.carom_shape_save(address, OUT));
  const bytes = takeBytes();
  return new Shape(() => core.carom_shape_load(putBytes(bytes), bytes.length, OUT));
}
