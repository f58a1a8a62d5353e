// Shapes as lines to draw.
import { options, positive } from '../base/checks';
import type { Bounds, Placeable } from '../types';
import { boundsArgument, putBounds } from '../wasm/bounds';
import { takeBytes } from '../wasm/buffer';
import { A, FROM, OUT, core } from '../wasm/core';
import { MAX_NUMBER } from '../wasm/layout';
import { checkOne, putOne } from './placed';

export interface Outline {
  /** `x, y, x, y, …` in world space. Holes wind the other way. */
  points: number[];
  /** Whether the last point joins the first. */
  closed: boolean;
}

export interface OutlineOptions {
  /** How far the lines may stray from a curved edge, in pixels. @default 0.25 */
  tolerance?: number;
  /** The view. Unbounded shapes are cut off outside it, and cells and parts far from it are left out. */
  within?: Partial<Bounds>;
}

/** The edges of a shape where it stands, for drawing with any renderer. */
export function outlines(a: Placeable, settings?: OutlineOptions): Outline[] {
  const { tolerance = 0.25, within } = options(settings, 'options', ['tolerance', 'within']);
  const view = boundsArgument(within, 'within', MAX_NUMBER);
  putOne(a);
  putBounds(FROM, view);
  checkOne(core.carom_outlines(A, FROM, positive(tolerance, 'tolerance'), OUT), a);
  const numbers = new Float64Array(takeBytes().buffer);
  const found: Outline[] = [];
  for (let at = 0; at < numbers.length;) {
    const end = at + 2 + 2 * numbers[at];
    const outline: Outline = { points: [], closed: numbers[at + 1] > 0 };
    for (at += 2; at < end; at++) outline.points.push(numbers[at] + 0);
    found.push(outline);
  }
  return found;
}
