// The shapes that are lists of points.
import { flag, list, number, options, size } from '../base/checks';
import { CaromError } from '../base/errors';
import type { Points } from '../types';
import { putNumbers } from '../wasm/buffer';
import { FROM, OUT, core, i32 } from '../wasm/core';
import { carom_crossing, carom_status, sizeof } from '../wasm/layout';
import { int } from '../wasm/values';
import { readPoints } from './points';
import { Shape } from './shape';

export interface ChainOptions {
  /** Joins the last point to the first. @default false */
  loop?: boolean;
}

/** A line through up to 10,000 points. It has no inside, even as a loop, and nothing crosses it. */
export function chain(points: Points, settings?: ChainOptions): Shape {
  const flat: number[] = [];
  const count = readPoints(points, 'points', 2, flat);
  const { loop = false } = options(settings, 'options', ['loop']);
  flag(loop, 'loop');
  return new Shape(() => core.carom_make_chain(putNumbers(flat), count, +loop, OUT));
}

export interface PolygonOptions {
  /** Outlines to cut out of it. */
  holes?: readonly Points[];
}

/**
 * A filled outline of up to 10,000 points, convex or not. Either winding will do, as will repeated and
 * collinear points and a closing point. With no area, it acts as a segment or a point.
 *
 * @throws {CaromError} `SELF_CROSSING`, naming the two edges, if the outline crosses itself or a hole.
 */
export function polygon(points: Points, settings?: PolygonOptions): Shape {
  const flat: number[] = [];
  const sizes = [readPoints(points, 'points', 1, flat)];
  const { holes = [] } = options(settings, 'options', ['holes']);
  for (const hole of list(holes, 'holes')) sizes.push(readPoints(hole, ringName(sizes.length), 1, flat));

  return new Shape(() => {
    const address = putNumbers(flat, sizeof.int32_t * sizes.length);
    const sizesAddress = address + sizeof.double * flat.length;
    i32.set(sizes, sizesAddress >> 2);
    const status = core.carom_make_polygon(address, sizesAddress, sizes.length, FROM, OUT);
    if (status !== carom_status.SELF_CROSSING) return status;
    const first = int(FROM + carom_crossing.first);
    const second = int(FROM + carom_crossing.second);
    const edge = (start: number) => describeEdge(flat, sizes, start);
    const fault =
      second < 0
        ? 'is in a hole that lies outside the outline or in another hole; move that hole'
        : `crosses ${edge(second)}; put the points in order round the outline`;
    throw new CaromError('SELF_CROSSING', `${edge(first)} ${fault}`);
  });
}

/**
 * The part of a disc between two angles, with its tip at the origin: for swings and cones of sight. It is a
 * polygon within 0.01 px of the arc, or a circle if the angles are a whole turn apart.
 */
export function sector(radius: number, fromAngle: number, toAngle: number): Shape {
  size(radius, 'radius');
  number(fromAngle, 'fromAngle');
  number(toAngle, 'toAngle');
  return new Shape(() => core.carom_make_sector(radius, fromAngle, toAngle, OUT));
}

function ringName(ring: number): string {
  return ring ? `holes[${ring - 1}]` : 'points';
}

function describeEdge(flat: number[], sizes: number[], start: number): string {
  let ring = 0;
  let first = 0;
  while (start >= first + sizes[ring]) first += sizes[ring++];
  const edge = start - first;
  const place = (i: number) => `(${flat[2 * (first + i)]}, ${flat[2 * (first + i) + 1]})`;
  let end = (edge + 1) % sizes[ring];
  while (end !== edge && place(end) === place(edge)) end = (end + 1) % sizes[ring];
  return `edge ${edge} of ${ringName(ring)} from ${place(edge)} to ${place(end)}`;
}
