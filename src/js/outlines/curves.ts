// The curves of SVG, for cutting into straight pieces. Only the core's trigonometry is the same on every machine.
import { math, type Vec } from 'carom';
import { length } from './rings';

export interface Curve {
  /** The point at `t`, from 0 to 1. */
  at(t: number): Vec;
  /** The largest second derivative. A piece that spans h strays by at most bend * h * h / 8. */
  bend: number;
  /** The fewest pieces that keep its outline, so that a dot below the tolerance is not lost. */
  leastPieces: number;
}

/** Of any degree, from its ends and the control points between them. */
export function bezier(points: readonly Vec[]): Curve {
  const degree = points.length - 1;
  const secondDifferences = points
    .slice(2)
    .map(({ x, y }, i) =>
      length(x - 2 * points[i + 1].x + points[i].x, y - 2 * points[i + 1].y + points[i].y),
    );
  return {
    at: (t) => deCasteljau(points, t),
    bend: degree * (degree - 1) * Math.max(...secondDifferences),
    leastPieces: degree,
  };
}

function deCasteljau(points: readonly Vec[], t: number): Vec {
  if (points.length === 1) return points[0];
  const between = (a: Vec, b: Vec) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  return deCasteljau(
    points.slice(1).map((point, i) => between(points[i], point)),
    t,
  );
}

/**
 * The arc of an A command, with `numbers` as they follow that letter. Null if it is a straight line.
 * The centre comes from the ends as in appendix B.2 of SVG 2, here in a frame where the ellipse is a unit circle.
 */
export function arc(from: Vec, to: Vec, numbers: readonly number[]): Curve | null {
  const [givenX, givenY, degrees, isLarge, isClockwise] = numbers;
  const tilt = ((degrees % 360) / 90) * (Math.PI / 2);
  const [cos, sin] = [math.cos(tilt), math.sin(tilt)];
  const [dx, dy] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
  const [u, v] = [(cos * dx + sin * dy) / Math.abs(givenX), (cos * dy - sin * dx) / Math.abs(givenY)];
  const halfChord = length(u, v);
  if (!(halfChord > 0 && halfChord < Infinity)) return null;

  // Radii that are too small to span the chord grow until they do.
  const growth = Math.max(halfChord, 1);
  const [radiusX, radiusY] = [Math.abs(givenX) * growth, Math.abs(givenY) * growth];
  const sine = halfChord / growth;
  const half = math.atan2(sine, (isLarge ? -1 : 1) * Math.sqrt(1 - sine * sine));
  const way = isClockwise ? 1 : -1;
  const heading = math.atan2(v, u) - way * half;
  return {
    // By the chord from the start, which stays precise where the centre is far away.
    at(t) {
      const [chord, direction] = [2 * math.sin(half * t), heading + way * half * t];
      const [x, y] = [radiusX * chord * math.cos(direction), radiusY * chord * math.sin(direction)];
      return { x: from.x + cos * x - sin * y, y: from.y + sin * x + cos * y };
    },
    bend: Math.max(radiusX, radiusY) * 4 * half * half,
    leastPieces: Math.ceil(half / (Math.PI / 4)),
  };
}
