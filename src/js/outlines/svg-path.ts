import { CaromError, type Shape, type Vec } from 'carom';
import parsePath from 'svgpath';
import { choice, number, options, positive } from '../base/checks';
import { reject, show } from '../base/errors';
import { arc, bezier, type Curve } from './curves';
import { fillRings } from './fill';
import { failTooManyPoints, MAX_TOTAL_POINTS, type Ring } from './rings';

export interface SvgPathOptions {
  /** How far the straight pieces may stray from a curve, in the path's units. @default 0.1 */
  tolerance?: number;
  /** SVG's `fill-rule`, which says what is inside where the path crosses or encloses itself. @default 'nonzero' */
  fill?: 'nonzero' | 'evenodd';
}

/** Room for the most points, even as curves with every digit. */
const MAX_LENGTH = 4_000_000;

/**
 * What a browser fills for the `d` of an SVG path: a polygon, or a compound if there are several parts.
 *
 * @example
 * const heart = svgPath('M0 4A2 2 0 0 1 4 2A2 2 0 0 1 8 4L4 9z');
 */
export function svgPath(d: string, settings?: SvgPathOptions): Shape {
  if (typeof d !== 'string') reject('d', d, 'a string, such as "M0 0H9V9z"');
  if (d.length > MAX_LENGTH) reject('d.length', d.length, `within the limit of ${MAX_LENGTH}`, 'LIMIT');
  const { tolerance = 0.1, fill = 'nonzero' } = options(settings, 'options', ['tolerance', 'fill']);
  choice(fill, 'fill', ['nonzero', 'evenodd']);
  const shape = fillRings(flatten(d, positive(tolerance, 'tolerance')), fill);
  if (shape) return shape;
  throw new CaromError('EMPTY_SHAPE', `d is ${show(d)}, which fills nothing; for a line use chain()`);
}

/** One ring for each subpath. */
function flatten(d: string, tolerance: number): Ring[] {
  const path = parsePath(d);
  if (path.err) reject('d', d, `the d attribute of an SVG path: ${path.err.replace('SvgPath: ', '')}`);
  const rings: Vec[][] = [];
  let total = 0;

  function follow(curve: Curve | null, end: Vec): void {
    const pieces = curve
      ? Math.max(Math.ceil(Math.sqrt(curve.bend / (8 * tolerance))), curve.leastPieces)
      : 1;
    if ((total += pieces) > MAX_TOTAL_POINTS) failTooManyPoints('the path', MAX_TOTAL_POINTS);
    const ring = rings.at(-1)!;
    for (let i = 1; i < pieces; i++) ring.push(curve!.at(i / pieces));
    ring.push(end);
  }

  const plain = path.abs().unshort();
  plain.iterate((segment, index, x, y) => {
    const [command, ...numbers]: [string, ...number[]] = segment;
    for (const value of numbers) number(value, `a number in command ${index} of d`);
    if (command === 'R') reject('d', d, 'the d attribute of an SVG path: bad command R');
    // What follows a Z is a new subpath, from the same start.
    if (command === 'Z') return void rings.push([rings.at(-1)![0]]);
    if (command === 'M') rings.push([]);
    const from = { x, y };
    const points = pointsOf(command, numbers, from);
    const end = points.at(-1)!;
    if (command === 'A') follow(arc(from, end, numbers), end);
    else follow(points.length > 1 ? bezier([from, ...points]) : null, end);
  });
  return rings;
}

/** The control points of an absolute command, if it has any, and then its end. */
function pointsOf(command: string, numbers: readonly number[], from: Vec): Vec[] {
  if (command === 'H') return [{ ...from, x: numbers[0] }];
  if (command === 'V') return [{ ...from, y: numbers[0] }];
  const pairs = command === 'A' ? numbers.slice(-2) : numbers;
  return Array.from({ length: pairs.length / 2 }, (_, i) => ({ x: pairs[2 * i], y: pairs[2 * i + 1] }));
}
