// Closed lists of points, and their edges.
import { CaromError, type Vec } from 'carom';

export type Ring = readonly Vec[];

export interface Edge {
  from: Vec;
  to: Vec;
}

/** In all the rings of one shape. At worst, the tessellator's time grows with the square of this. */
export const MAX_TOTAL_POINTS = 20_000;

export function failTooManyPoints(what: string, most: number): never {
  throw new CaromError(
    'LIMIT',
    `${what} has more than the limit of ${most} points; raise the tolerance, or split it`,
  );
}

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const lengthOf = ({ from, to }: Edge): number => length(to.x - from.x, to.y - from.y);

export const edgesOf = (ring: Ring): Edge[] =>
  ring.map((from, i) => ({ from, to: ring[(i + 1) % ring.length] }));

/** Twice the area of the triangle that a point makes with an edge. It is positive if that runs clockwise. */
export function turnTo({ from, to }: Edge, { x, y }: Vec): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/** Positive if it runs clockwise on screen. */
export const areaOf = (ring: Ring): number =>
  edgesOf(ring).reduce((sum, edge) => sum + turnTo(edge, ring[0]), 0) / 2;

const straddles = (a: Edge, b: Edge): boolean => Math.sign(turnTo(a, b.from)) * turnTo(a, b.to) < 0;

/** Whether each passes from one side of the other to the other side. */
export const cross = (a: Edge, b: Edge): boolean => straddles(a, b) && straddles(b, a);

/** Whether a point is within `reach` of an edge, and between its ends. */
export function liesWithin(edge: Edge, point: Vec, reach = 0): boolean {
  const { from, to } = edge;
  const isBetween = (from.x - point.x) * (to.x - point.x) + (from.y - point.y) * (to.y - point.y) < 0;
  return isBetween && Math.abs(turnTo(edge, point)) <= reach * lengthOf(edge);
}
