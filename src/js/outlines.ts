// Shapes as lines to draw.
import { sidesOf } from './bounds';
import { MAX_NUMBER, callable, object, options, positive } from './checks';
import { A, FROM, OUT, core, f64, takeBytes } from './core';
import { checkPlaced, putOne } from './placed';
import type { Bounds, Placeable, Vec } from './types';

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
  const view = sidesOf(within, 'within', MAX_NUMBER);
  putOne(a);
  f64.set(view, FROM >> 3);
  checkPlaced(core.carom_outlines(A, FROM, positive(tolerance, 'tolerance'), OUT), a);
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

/** The part of a `CanvasRenderingContext2D` that `world.draw` uses. */
export interface DrawingContext {
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  closePath(): void;
  stroke(): void;
  canvas?: { width: number; height: number };
  getTransform?(): { inverse(): { transformPoint(point: Vec): Vec } };
}

const POINT_MARK = 2;

export function draw(context: DrawingContext, shapes: readonly Placeable[]): void {
  object(context, 'context');
  for (const name of ['beginPath', 'moveTo', 'lineTo', 'closePath', 'stroke'] as const) {
    callable(context[name], `context.${name}`);
  }
  const within = viewOf(context);
  context.beginPath();
  for (const { points, closed } of shapes.flatMap((shape) => outlines(shape, { within }))) {
    const [x, y] = points;
    const path =
      points.length > 2
        ? points
        : [x - POINT_MARK, y, x, y - POINT_MARK, x + POINT_MARK, y, x, y + POINT_MARK];
    context.moveTo(path[0], path[1]);
    for (let i = 2; i < path.length; i += 2) context.lineTo(path[i], path[i + 1]);
    if (closed || path !== points) context.closePath();
  }
  context.stroke();
}

/** What the canvas shows, with a margin that hides the edges where shapes are cut off. */
function viewOf(context: DrawingContext): Bounds | undefined {
  const { width, height } = context.canvas ?? {};
  const inverse = context.getTransform?.()?.inverse?.();
  if (!inverse || !width || !height) return undefined;
  const corners = [-0.1, 1.1].flatMap((u) =>
    [-0.1, 1.1].map((v) => inverse.transformPoint({ x: u * width, y: v * height })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  if (![...xs, ...ys].every((value) => Math.abs(value) <= MAX_NUMBER)) return undefined;
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
