// Strokes outlines on a canvas, for debugging.
import { callable, isNumber, object } from '../base/checks';
import type { Joint } from '../joints/joint';
import { outlines } from '../shapes/outlines';
import type { Bounds, Placeable, Vec } from '../types';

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

export function draw(context: DrawingContext, shapes: readonly Placeable[], joints: readonly Joint[]): void {
  object(context, 'context');
  for (const name of ['beginPath', 'moveTo', 'lineTo', 'closePath', 'stroke'] as const) {
    callable(context[name], `context.${name}`);
  }
  const within = viewOf(context);
  context.beginPath();
  const paths = shapes.flatMap((shape) => outlines(shape, { within }));
  for (const { points, closed } of [...paths, ...joints.flatMap(pathsOf)]) {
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

/** A mark on each anchor, and a line between them. */
function pathsOf({ anchorA: a, anchorB: b }: Joint): { points: number[]; closed: boolean }[] {
  return [
    [a.x, a.y],
    [b.x, b.y],
    [a.x, a.y, b.x, b.y],
  ].map((points) => ({ points, closed: false }));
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
  if (![...xs, ...ys].every(isNumber)) return undefined;
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
