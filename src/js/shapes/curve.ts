import { callable, options, positive } from '../base/checks';
import { reject } from '../base/errors';
import type { Vec } from '../types';
import { MAX_POINTS } from '../wasm/layout';
import { readPoint } from './points';

const FIRST_SPANS = 16;
// Uneven, so that no regular wave can hide between them.
const PROBES = [0.5, 0.11, 0.24, 0.37, 0.62, 0.77, 0.9];
// The curve may stray further between probes than at them.
const SAFETY = 0.7;
const SHORTEST_SPAN = 2 ** -40;
const CLOSING_GAP = 1e-6;

export interface CurveOptions {
  /** How far the straight pieces may stray from the curve, in pixels. @default 0.1 */
  tolerance?: number;
}

/**
 * Points along `at(t)` for `t` from 0 to 1, for `polygon` or `chain`. They are closer together where it
 * bends more. It is first looked at in about 130 places, so a spike that falls between those is missed.
 *
 * @example
 * const hill = chain(curve((t) => ({ x: 400 * t, y: 300 - 400 * t * (1 - t) })));
 */
export function curve(at: (t: number) => Vec | ArrayLike<number>, settings?: CurveOptions): Vec[] {
  callable(at, 'at');
  const { tolerance = 0.1 } = options(settings, 'options', ['tolerance']);
  const allowed = SAFETY * positive(tolerance, 'tolerance');
  const sample = (t: number) => readPoint(at(t), () => `at(${t})`);
  const points = [sample(0)];

  function follow(since: number, until: number, end: Vec): void {
    const start = points[points.length - 1];
    const span = until - since;
    const strays = (probe: number) => !isNear(sample(since + probe * span), start, end, allowed);
    if (span * FIRST_SPANS > 1 || (span > SHORTEST_SPAN && PROBES.some(strays))) {
      const middle = since + span / 2;
      follow(since, middle, sample(middle));
      follow(middle, until, end);
    } else if (points.push(end) > MAX_POINTS) {
      reject('tolerance', tolerance, `larger, to follow this curve within ${MAX_POINTS} points`, 'LIMIT');
    }
  }

  const [first] = points;
  const last = sample(1);
  // Rounding would leave the ends of a closed curve just apart, or just crossed.
  follow(0, 1, isNear(last, first, first, CLOSING_GAP * allowed) ? { ...first } : last);
  return points;
}

/** Whether `p` is within `reach` of the segment from `a` to `b`. */
function isNear(p: Vec, a: Vec, b: Vec, reach: number): boolean {
  const [x, y, dx, dy] = [p.x - a.x, p.y - a.y, b.x - a.x, b.y - a.y];
  const along = Math.min(Math.max((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0), 1);
  const [offX, offY] = [x - along * dx, y - along * dy];
  return offX * offX + offY * offY <= reach * reach;
}
