// A shape is a value that keeps the recipe for its copy in the core. The copies are only a cache, so shapes
// need neither freeing nor a finalizer, which could not run during a long loop. Worlds hold their own references.
import { atMost } from '../base/checks';
import { CaromError, reject, rejectStandIn } from '../base/errors';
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
  _address: number;
  _lastUsed: number;
}

// Each time BUDGET bytes of copies have been made, an era ends, and those that it did not use are released.
const BUDGET = 1 << 25;
const LEAST_COST = 1 << 10;
// So that a few huge maps do not push each other out.
const MOST_COST = BUDGET / 3;
// Having to remake a copy shows that the shapes in use do not fit, so it counts for less.
const REMAKE_DISCOUNT = 8;

let copies: Copy[] = [];
let spent = 0;
let era = 0;

/** Counts the calls that have used shapes, so that one of them can tell if another ran inside it. */
export let turn = 0;

/** Starts a call that uses shapes. Their addresses stay good until the next. */
export function nextTurn(): number {
  if (spent > BUDGET) endEra();
  return (turn = (turn + 1) & 0xfffffff);
}

function endEra(): void {
  copies = copies.filter((copy) => {
    if (copy._lastUsed === era) return true;
    core.carom_shape_release(copy._address);
    copy._address = 0;
    return false;
  });
  spent = 0;
  era++;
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
  readonly #copy: Copy = { _address: 0, _lastUsed: era };
  readonly #recipe: Recipe;
  readonly #hash: number;
  readonly #depth: number;

  /** @internal */
  constructor(recipe: Recipe, depth = 0) {
    if (typeof recipe !== 'function')
      throw new CaromError('INVALID_ARGUMENT', 'shapes are made by box() and the like');
    nextTurn();
    this.#recipe = recipe;
    this.#depth = depth;
    this.#make(1);
    this.kind = SHAPE_KIND_NAMES[int(OUT + carom_shape_info.kind)];
    this.#hash = describedHash();
    Object.freeze(this);
  }

  /** @internal This may remake the copy, which uses OUT, FROM, TO and the buffer. */
  get _address(): number {
    const copy = #copy in this ? this.#copy : rejectStandIn(this, 'shape');
    copy._lastUsed = era;
    return copy._address || this.#make(REMAKE_DISCOUNT);
  }

  /** @internal How deep a shape is that holds this one. One from a snapshot counts as flat, and is left to the core. */
  _depthAsPart(name: string): number {
    const depth = #depth in this ? this.#depth : rejectStandIn(this, 'shape');
    return atMost(depth + 1, `the depth of nesting with ${name}`, MAX_DEPTH);
  }

  /** @internal */
  _equals(address: number): boolean {
    core.carom_shape_describe(address, OUT);
    return describedHash() === this.#hash;
  }

  #make(discount: number): number {
    check(this.#recipe());
    const address = (this.#copy._address = int(OUT));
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

/** The value for a shape that the core holds: `likely` if that is equal, or else a new one. */
export function adopt(address: number, likely?: Shape): Shape {
  if (likely?._equals(address)) return likely;
  check(core.carom_shape_save(address, OUT));
  const bytes = takeBytes();
  return new Shape(() => core.carom_shape_load(putBytes(bytes), bytes.length, OUT));
}
