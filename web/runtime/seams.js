// Finds the border of shapes that are laid edge to edge, as tiles are.
/** @typedef {{ points: ArrayLike<number>, closed: boolean }} Outline */
/** An end of an edge: how far along its line, and how it changes the winding there.
 * @typedef {{ along: number, winding: number, x: number, y: number }} End */

/** Directions that differ by less than this many radians count as one. */
const SAME_ANGLE = 1e-6;
/** Rounding would part the edges that lie at the angle where lines wrap, so it is one that nobody chooses. */
const WRAP = 0.737193;

/** Sorts items into groups, in order of `key`, that are parted by more than `gap`.
 * @template T @param {T[]} items @param {(item: T) => number} key @param {number} gap */
function cluster(items, key, gap) {
  // A grid has few different keys, and sorting only those is several times as fast.
  /** @type {Map<number, T[]>} */
  const byKey = new Map();
  for (const item of items) {
    const value = key(item);
    if (!byKey.get(value)?.push(item)) byKey.set(value, [item]);
  }
  /** @type {T[][]} */
  const clusters = [];
  let last = -Infinity;
  for (const value of Float64Array.from(byKey.keys()).sort()) {
    const same = byKey.get(value) ?? [];
    if (value - last > gap) clusters.push(same);
    else for (const item of same) clusters[clusters.length - 1].push(item);
    last = value;
  }
  return clusters;
}

/** Each edge, with the angle of its line whichever way it runs. @param {readonly Outline[]} outlines */
function edgesOf(outlines) {
  const edges = [];
  for (const { points, closed } of outlines) {
    for (let i = 0; closed && i < points.length; i += 2) {
      const next = (i + 2) % points.length;
      const [x1, y1, x2, y2] = [points[i], points[i + 1], points[next], points[next + 1]];
      const angle = WRAP + ((Math.atan2(y2 - y1, x2 - x1) - WRAP + 2 * Math.PI) % Math.PI);
      edges.push({ x1, y1, x2, y2, angle });
    }
  }
  return edges;
}

/** The stretches of one line where its edges do not cancel, each the way that its edges run.
 * @param {End[]} ends @param {number} tolerance */
function uncancelled(ends, tolerance) {
  /** @type {End[][]} */
  const stretches = [];
  let winding = 0;
  let start = ends[0];
  for (const together of cluster(ends, (end) => end.along, tolerance)) {
    const [end] = together;
    const before = Math.sign(winding);
    for (const other of together) winding += other.winding;
    if (Math.sign(winding) === before) continue;
    if (before !== 0) stretches.push(before > 0 ? [start, end] : [end, start]);
    start = end;
  }
  return stretches;
}

/** Joins stretches end to start, so that dashes run on round a curve. @param {End[][]} stretches */
function link(stretches) {
  /** @param {End} end */
  const keyOf = ({ x, y }) => `${x},${y}`;
  const byStart = new Map(stretches.map((stretch) => [keyOf(stretch[0]), stretch]));
  const left = new Set(stretches);
  /** @type {Outline[]} */
  const lines = [];
  for (const first of left) {
    const points = [first[0].x, first[0].y];
    /** @type {End[] | undefined} */
    let next = first;
    for (; next && left.delete(next); next = byStart.get(keyOf(next[1]))) points.push(next[1].x, next[1].y);
    lines.push({ points, closed: false });
  }
  return lines;
}

/**
 * Lines that show `outlines` without their seams. All wind the same way, so where two meet, their edges
 * run along one line in opposite directions, and cancel.
 * @param {readonly Outline[]} outlines
 * @param {number} tolerance how far apart two edges may be and still meet
 * @returns {Outline[]}
 */
export function withoutSeams(outlines, tolerance) {
  const border = cluster(edgesOf(outlines), (edge) => edge.angle, SAME_ANGLE).flatMap((parallel) => {
    const [cos, sin] = [Math.cos(parallel[0].angle), Math.sin(parallel[0].angle)];
    return cluster(parallel, ({ x1, y1 }) => y1 * cos - x1 * sin, tolerance).flatMap((inLine) => {
      const ends = [];
      for (const { x1, y1, x2, y2 } of inLine) {
        ends.push({ along: x1 * cos + y1 * sin, winding: 1, x: x1, y: y1 });
        ends.push({ along: x2 * cos + y2 * sin, winding: -1, x: x2, y: y2 });
      }
      return uncancelled(ends, tolerance);
    });
  });
  return [...link(border), ...outlines.filter(({ closed }) => !closed)];
}
