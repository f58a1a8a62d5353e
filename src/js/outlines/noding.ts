// Snap noding: rings get a shared point wherever they cross or touch. Without it, the tessellator misplaces the
// crossings of edges that lie on each other but for rounding.
import { CaromError, type Vec } from 'carom';
import { forNearPairs } from './edge-pairs';
import { cross, edgesOf, lengthOf, liesWithin, turnTo, type Edge, type Ring } from './rings';

/** Time and memory grow with the crossings, and n edges can have n * n / 2 of them. */
const MAX_CROSSINGS = 10_000;

interface SplitEdge extends Edge {
  /** The `turnTo` of a point that is just within reach of its line. */
  margin: number;
  nodes: Vec[];
}

/** Points that are within `reach` of each other become one, and an edge goes through those as near to it. */
export function nodeRings(rings: readonly Ring[], reach: number): Ring[] {
  const snap = snapper(reach);
  const split = rings.map((ring) =>
    edgesOf(ring.map(snap))
      .filter(({ from, to }) => from !== to)
      .map(({ from, to }): SplitEdge => ({ from, to, margin: reach * lengthOf({ from, to }), nodes: [] })),
  );
  const addNode = (edge: SplitEdge, point: Vec) =>
    Number(liesWithin(edge, point, reach) && edge.nodes.push(point));

  let count = 0;
  forNearPairs(split.flat(), reach, (a, b) => {
    if (isToOneSide(a, b)) return;
    const touches = addNode(a, b.from) + addNode(a, b.to) + addNode(b, a.from) + addNode(b, a.to) > 0;
    const isRepeat = (a.from === b.from && a.to === b.to) || (a.from === b.to && a.to === b.from);
    if (!touches && !isRepeat && !cross(a, b)) return;
    if (++count > MAX_CROSSINGS) {
      throw new CaromError(
        'LIMIT',
        `the outline crosses or touches itself more than the limit of ${MAX_CROSSINGS} times; split it`,
      );
    }
    if (touches || isRepeat) return;
    const node = snap(crossingOf(a, b));
    a.nodes.push(node);
    b.nodes.push(node);
  });
  return split.map((edges) => edges.flatMap(pointsAlong));
}

function isToOneSide(edge: SplitEdge, { from, to }: Edge): boolean {
  const first = turnTo(edge, from);
  const second = turnTo(edge, to);
  return Math.min(first, second) > edge.margin || Math.max(first, second) < -edge.margin;
}

/** Makes a function that gives the first point that it has seen within `reach`, or else its argument. */
function snapper(reach: number): (point: Vec) => Vec {
  const cells = new Map<string, Vec>();
  return (point) => {
    // Each point is filed under the four corners of its cell, so neighbours share a key.
    const [column, row] = [Math.floor(point.x / reach), Math.floor(point.y / reach)];
    const keys = [0, 1].flatMap((right) => [0, 1].map((down) => `${column + right} ${row + down}`));
    const known = keys.map((key) => cells.get(key)).find(Boolean);
    if (!known) for (const key of keys) cells.set(key, point);
    return known ?? point;
  };
}

/** It is measured along the edge that is nearer to upright or level, so that such an edge stays exactly so. */
function crossingOf(a: Edge, b: Edge): Vec {
  const slant = ({ from, to }: Edge) => Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const [{ from, to }, other] = slant(a) <= slant(b) ? [a, b] : [b, a];
  const [before, after] = [turnTo(other, from), turnTo(other, to)];
  const along = (start: number, end: number) => start + ((end - start) * before) / (before - after);
  return { x: along(from.x, to.x), y: along(from.y, to.y) };
}

/** Its start, and its nodes in order. */
function pointsAlong({ from, to, nodes }: SplitEdge): Vec[] {
  const progress = ({ x, y }: Vec) => (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y);
  return [...new Set([from, ...nodes.sort((a, b) => progress(a) - progress(b))])].filter(
    (point) => point !== to,
  );
}
