// The broad phase for edges: sweep and prune.
import type { Edge } from './rings';

/** Calls `visit` for each two edges whose bounds come within `reach`. */
export function forNearPairs<T extends Edge>(
  edges: readonly T[],
  reach: number,
  visit: (a: T, b: T) => void,
): void {
  const travel = (axis: 'x' | 'y') =>
    edges.reduce((sum, { from, to }) => sum + Math.abs(to[axis] - from[axis]), 0);
  // Fewer edges overlap along the axis on which they are shorter.
  const [along, across] = travel('x') < travel('y') ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const boxes = edges.map((edge) => ({
    edge,
    start: Math.min(edge.from[along], edge.to[along]),
    end: Math.max(edge.from[along], edge.to[along]) + reach,
    low: Math.min(edge.from[across], edge.to[across]),
    high: Math.max(edge.from[across], edge.to[across]) + reach,
  }));
  boxes.sort((a, b) => a.start - b.start);
  for (let i = 0; i < boxes.length; i++) {
    const a = boxes[i];
    for (let k = i + 1; k < boxes.length && boxes[k].start <= a.end; k++) {
      const b = boxes[k];
      if (b.low <= a.high && a.low <= b.high) visit(a.edge, b.edge);
    }
  }
}
