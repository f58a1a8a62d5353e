// Fills an outline that crosses itself as the editor does: a point is inside if an odd number of edges pass it.
import type { Vec } from 'carom';

interface Edge {
  top: Vec;
  bottom: Vec;
}

const MAX_POINTS = 500;
const MAX_CROSSINGS = 500;

/** Heights and widths below this are rounding errors. */
const THIN = 1e-9;

/** The inside, as trapezoids and triangles; none if it has no area or is too tangled to work out quickly. */
export function fillEvenOdd(outline: readonly Vec[]): Vec[][] {
  if (outline.length > MAX_POINTS) return [];
  const edges = outline.flatMap((a, i): Edge[] => {
    const b = outline[(i + 1) % outline.length];
    return a.y === b.y ? [] : [a.y < b.y ? { top: a, bottom: b } : { top: b, bottom: a }];
  });
  const crossings = edges.flatMap((a, i) => edges.slice(i + 1).flatMap((b) => crossingHeight(a, b) ?? []));
  if (crossings.length > MAX_CROSSINGS) return [];

  // Between two of these heights no edges cross, so from left to right they enter and leave by turns.
  const heights = [...outline.map(({ y }) => y), ...crossings].sort((a, b) => a - b);
  const spans: { left: Edge; right: Edge; top: number; bottom: number }[] = [];
  const lastFrom = new Map<Edge, (typeof spans)[number]>();
  let top = heights[0];
  for (const bottom of heights) {
    if (bottom - top < THIN) continue;
    const middle = (top + bottom) / 2;
    const passing = edges.filter((edge) => edge.top.y < middle && middle <= edge.bottom.y);
    passing.sort((a, b) => xAt(a, middle) - xAt(b, middle));
    for (let i = 0; i < passing.length; i += 2) {
      const [left, right] = [passing[i], passing[i + 1]];
      const above = lastFrom.get(left);
      if (above?.right === right && above.bottom === top) above.bottom = bottom;
      else lastFrom.set(left, spans[spans.push({ left, right, top, bottom }) - 1]);
    }
    top = bottom;
  }
  return spans
    .map(({ left, right, top, bottom }) => [
      ...side(left, right, top),
      ...side(left, right, bottom).reverse(),
    ])
    .filter((corners) => corners.length >= 3);
}

function xAt({ top, bottom }: Edge, y: number): number {
  return y === bottom.y ? bottom.x : top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);
}

function crossingHeight(a: Edge, b: Edge): number | undefined {
  const top = Math.max(a.top.y, b.top.y);
  const bottom = Math.min(a.bottom.y, b.bottom.y);
  if (top >= bottom) return undefined;
  const gapAbove = xAt(a, top) - xAt(b, top);
  const gapBelow = xAt(a, bottom) - xAt(b, bottom);
  return gapAbove * gapBelow < 0 ? top + ((bottom - top) * gapAbove) / (gapAbove - gapBelow) : undefined;
}

/** Two corners, or one where the edges meet. */
function side(left: Edge, right: Edge, y: number): Vec[] {
  const corners = [left, right].map((edge) => ({ x: xAt(edge, y), y }));
  return corners[1].x - corners[0].x < THIN ? [corners[0]] : corners;
}
