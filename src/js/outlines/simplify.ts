// Douglas-Peucker simplification that keeps the topology. Alone it would flatten thin limbs and cut thin walls.
import type { Vec } from 'carom';
import simplify from 'simplify-js';
import { forNearPairs } from './edge-pairs';
import { cross, failTooManyPoints, liesWithin, MAX_TOTAL_POINTS, type Edge, type Ring } from './rings';

/** An edge that stands for a stretch of a ring, and is within `tolerance` of it. */
interface Shortcut extends Edge {
  points: Vec[];
  tolerance: number;
}

/** The rings must not cross. Nor will the results, and each keeps some area. */
export function simplifyRings(rings: readonly Ring[], tolerance: number): Ring[] {
  let shortened = rings.map((ring) => shorten([...ring, { ...ring[0] }], tolerance));
  for (;;) {
    const edges = shortened.flat();
    if (edges.length > MAX_TOTAL_POINTS) failTooManyPoints('the outline', MAX_TOTAL_POINTS);
    // A ring that is all within the tolerance of its first point is one edge, which meets no other.
    const faulty = shortened.filter(({ length }) => length === 1).flat();
    forNearPairs(edges, 0, (a, b) => meet(a, b) && faulty.push(a, b));
    const toRefine = new Set(faulty.filter(({ points }) => points.length > 2));
    if (toRefine.size === 0) return shortened.map((ring) => ring.map(({ from }) => from));
    const refine = (edge: Shortcut) => (toRefine.has(edge) ? shorten(edge.points, edge.tolerance / 2) : edge);
    shortened = shortened.map((ring) => ring.flatMap(refine));
  }
}

function shorten(points: Vec[], tolerance: number): Shortcut[] {
  const kept = simplify(points, tolerance, true);
  let end = 0;
  return kept.slice(1).map((to, i) => {
    const start = end;
    end = points.indexOf(to, start + 1);
    return { from: kept[i], to, points: points.slice(start, end + 1), tolerance };
  });
}

/** Whether two edges have more in common than one end of each. */
function meet(a: Edge, b: Edge): boolean {
  const isEndOfA = ({ x, y }: Vec) => [a.from, a.to].some((end) => end.x === x && end.y === y);
  const endsOn = (edge: Edge, other: Edge) => liesWithin(other, edge.from) || liesWithin(other, edge.to);
  return cross(a, b) || endsOn(a, b) || endsOn(b, a) || (isEndOfA(b.from) && isEndOfA(b.to));
}
