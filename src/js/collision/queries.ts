// Queries that need no world.
import { checkOne, checkPair, putOne, putPair } from '../shapes/placed';
import type { Bounds, ClosestPoints, Contact, Hit, Placeable, Vec } from '../types';
import { readBounds } from '../wasm/bounds';
import { A, B, FROM, OUT, TO, core } from '../wasm/core';
import { carom_closest } from '../wasm/layout';
import { bool, double, putDelta, putPoint, readVec } from '../wasm/values';
import { checkOut, foundContact, foundHit } from './hits';

/** Whether two shapes overlap. Touching is not overlapping: this is `distance(a, b) < 0`. */
export function overlaps(a: Placeable, b: Placeable): boolean {
  putPair(a, b);
  checkPair(core.carom_overlaps(A, B, OUT), a, b);
  return bool(OUT);
}

function findClosest(a: Placeable, b: Placeable): void {
  putPair(a, b);
  checkPair(core.carom_find_closest(A, B, OUT), a, b);
}

/** The gap between two shapes: 0 when they touch, and minus the depth when they overlap. */
export function distance(a: Placeable, b: Placeable): number {
  findClosest(a, b);
  return double(OUT + carom_closest.distance);
}

/** The point of each shape that is nearest to the other. While they overlap, those that meet once `a` is freed. */
export function closestPoints(a: Placeable, b: Placeable): ClosestPoints {
  findClosest(a, b);
  return {
    a: readVec(OUT + carom_closest.on_a),
    b: readVec(OUT + carom_closest.on_b),
    distance: double(OUT + carom_closest.distance),
    normal: readVec(OUT + carom_closest.normal),
  };
}

/**
 * How to move `a` out of `b`, or null if they do not overlap. It is the shortest way out when both are
 * convex or one is a circle, and close to it otherwise.
 *
 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
 */
export function contact(a: Placeable, b: Placeable, out?: Partial<Contact>): Contact | null {
  checkOut(out);
  putPair(a, b);
  checkPair(core.carom_find_contact(A, B, OUT), a, b);
  return foundContact(out);
}

/** Whether a point is in the shape or on its edge. */
export function containsPoint(a: Placeable, x: number, y: number): boolean {
  putOne(a);
  putPoint(x, y);
  checkOne(core.carom_contains_point(A, FROM, OUT), a);
  return bool(OUT);
}

/**
 * Where the ray from `(x, y)` to `(x + dx, y + dy)` first meets the shape, or null. One that starts inside
 * hits at time 0, and one that starts on an edge and leaves misses.
 *
 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
 */
export function raycast(
  a: Placeable,
  x: number,
  y: number,
  dx: number,
  dy: number,
  out?: Partial<Hit>,
): Hit | null {
  putOne(a);
  putPoint(x, y);
  putDelta(dx, dy);
  return castRay(a, out);
}

// Split off so that `raycast` is small enough to be inlined, which keeps its number arguments from being boxed.
function castRay(a: Placeable, out?: Partial<Hit>): Hit | null {
  checkOut(out);
  checkOne(core.carom_raycast(A, FROM, TO, OUT), a);
  return foundHit(out);
}

/**
 * Where `a`, moving by `(dx, dy)`, first runs into `b`, or null. Grazing is no hit, and neither is a move
 * that ends just as it touches. If they overlap at the start, it hits at time 0.
 *
 * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
 */
export function sweep(a: Placeable, dx: number, dy: number, b: Placeable, out?: Partial<Hit>): Hit | null {
  putPair(a, b);
  putDelta(dx, dy);
  return castShape(a, b, out);
}

function castShape(a: Placeable, b: Placeable, out?: Partial<Hit>): Hit | null {
  checkOut(out);
  checkPair(core.carom_sweep(A, TO, B, OUT), a, b);
  return foundHit(out);
}

/** The smallest upright box round the shape. It is infinite on the open sides of an unbounded one. */
export function bounds(a: Placeable): Bounds {
  putOne(a);
  checkOne(core.carom_bounds(A, OUT), a);
  return readBounds(OUT);
}

/** Whether the {@link bounds} of two shapes overlap. Touching is not overlapping. */
export function boundsOverlap(a: Placeable, b: Placeable): boolean {
  putPair(a, b);
  checkPair(core.carom_bounds_overlap(A, B, OUT), a, b);
  return bool(OUT);
}

/** Turns a point in the shape's own coordinates into those of the world, through all of a body's parents. */
export function toGlobal(a: Placeable, x: number, y: number): Vec {
  putOne(a);
  putPoint(x, y);
  checkOne(core.carom_to_global(A, FROM, OUT), a);
  return readVec(OUT);
}

/** The reverse of {@link toGlobal}. */
export function toLocal(a: Placeable, x: number, y: number): Vec {
  putOne(a);
  putPoint(x, y);
  checkOne(core.carom_to_local(A, FROM, OUT), a);
  return readVec(OUT);
}
