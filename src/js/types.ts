import type { Shape } from './shapes/shape';
import type { Body } from './world/body';

/** A point or a direction, in pixels, with y down. */
export interface Vec {
  x: number;
  y: number;
}

/** An upright box. A side is infinite where there is no end. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * A shape where it stands: mirrored, scaled, turned and moved, in that order. Any object with these keys
 * will do, whatever else it holds. A {@link Body} is one too, and stands where its parents put it.
 */
export interface Placed {
  shape: Shape;
  /** @default 0 */
  x?: number;
  /** @default 0 */
  y?: number;
  /** Radians, clockwise on screen. @default 0 */
  angle?: number;
  /** More than 0, and the same on both axes. @default 1 */
  scale?: number;
  /** Mirrors it left to right about its origin. @default false */
  flipX?: boolean;
}

/** What queries take: a {@link Placed}, or a bare shape, which stands at the origin. */
export type Placeable = Placed | Shape;

/** Moving `a` by `normal * depth` just frees it from `b`. */
export interface Contact {
  /** Of length 1, out of `b` toward `a`. */
  normal: Vec;
  /** More than 0. */
  depth: number;
  /** Where `a` touches `b` once it is freed. */
  point: Vec;
}

/** The nearest points of two shapes: `a = b + normal * distance`. */
export interface ClosestPoints {
  /** On the first shape. */
  a: Vec;
  /** On the second shape. */
  b: Vec;
  /** Negative while they overlap. */
  distance: number;
  /** Of length 1, out of `b` toward `a`. */
  normal: Vec;
}

/** A cell of a tile map. */
export interface Tile {
  column: number;
  row: number;
  id: number;
}

/** Where a ray, a sweep or a move meets something. */
export interface Hit {
  /** The fraction of `(dx, dy)` that was travelled, from 0 to 1. */
  time: number;
  /** Where they touch. */
  point: Vec;
  /** Of length 1, out of the obstacle. */
  normal: Vec;
  /** It overlapped from the start. Then `time` is 0 and `normal` is the way out. */
  inside: boolean;
  /** The body that was hit, in a world. */
  body?: Body;
  /** The tile that was hit, on a tile map. */
  tile?: Tile;
  /** The place in `parts` of the one that was hit, on a compound. */
  part?: number;
}

/** A hit in a world, which always names its body. */
export interface BodyHit<B extends Body = Body> extends Hit {
  body: B;
}

/** Something that a body touches: another body, or one tile or part of it. */
export interface BodyContact<B extends Body = Body> extends Pick<Hit, 'tile' | 'part'> {
  body: B;
  /** On that body. */
  point: Vec;
  /** Of length 1, out of that body. */
  normal: Vec;
}

/** What `world.nearest` finds. */
export interface Nearest<B extends Body = Body> {
  body: B;
  /** Negative while they overlap. */
  distance: number;
  /** The nearest point of that body. */
  point: Vec;
}

/** `[[x, y], …]`, `[{ x, y }, …]` or flat `[x, y, x, y, …]`, which may be a typed array. */
export type Points = ArrayLike<number> | readonly (Readonly<Vec> | ArrayLike<number>)[];

/** A typed array or a plain array of numbers, to be written to. */
export interface NumberArray {
  readonly length: number;
  [index: number]: number;
}
