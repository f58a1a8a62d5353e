// The things that can be drawn in Tiled, and their exact shapes under any transform.
import {
  capsule,
  CaromError,
  chain,
  circle,
  compound,
  ellipse,
  math,
  point,
  polygon,
  rect,
  segment,
} from 'carom';
import type { Shape, Vec } from 'carom';
import { fillRings } from '../../outlines/fill';
import { length } from '../../outlines/rings';
import { within } from '../errors';
import type { Fields } from '../fields';
import { atOrigin } from '../placing';
import type { LevelPlaced, ObjectKind } from '../types';
import { apply, isUpright, type Transform } from './transform';

/** In its own coordinates: a box starts at the origin. */
export interface Figure {
  kind: ObjectKind;
  width: number;
  height: number;
  points: readonly Vec[];
  where: string;
}

const MARKERS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;

/** The kind that `object` declares. A rectangle declares none. */
export function markerOf(object: Fields): ObjectKind | undefined {
  return MARKERS.find((key) => object.has(key) && object.values[key] !== false);
}

/** `drawn` is the object, or its template if that is where the shape comes from. */
export function readFigure(drawn: Fields, width: number, height: number, where: string): Figure {
  const kind = markerOf(drawn) ?? 'rectangle';
  if (kind !== 'polygon' && kind !== 'polyline') {
    const isPoint = kind === 'point' || (kind !== 'text' && width === 0 && height === 0);
    return isPoint
      ? { ...boxFigure(0, 0, where), kind: 'point' }
      : { ...boxFigure(width, height, where), kind };
  }
  const points = drawn.records(kind).map((each) => ({ x: each.number('x'), y: each.number('y') }));
  return { kind, width: 0, height: 0, points, where };
}

export function boxFigure(width: number, height: number, where: string): Figure {
  return { kind: 'rectangle', width, height, points: [], where };
}

export function placeFigure(figure: Figure, t: Transform, warnings: Set<string>): LevelPlaced {
  const { kind, width, height, where } = figure;
  return within(where, () => {
    const points = figure.points.map(({ x, y }) => apply(t, x, y));
    if (kind === 'polygon' && points.length > 0) {
      return placePolygon(points, (warning) => warnings.add(`${where}: ${warning}`));
    }
    if (kind === 'polyline' && points.length > 0) return placeLine(points);
    if (kind === 'text') return placeLine([apply(t, 0, 0)]);
    if (width === 0 || height === 0) return placeLine([apply(t, 0, 0), apply(t, width, height)]);

    const centred = { ...t, ...apply(t, width / 2, height / 2) };
    const [rx, ry] = [Math.abs(width / 2), Math.abs(height / 2)];
    if (kind === 'ellipse' || (kind === 'capsule' && rx === ry)) return placeEllipse(rx, ry, centred);
    return kind === 'capsule' ? placeCapsule(rx, ry, centred) : atOrigin(boxShape(0, 0, width, height, t));
  });
}

function boxShape(left: number, top: number, right: number, bottom: number, t: Transform): Shape {
  const [a, b] = [apply(t, left, top), apply(t, right, bottom)];
  if (!isUpright(t)) return polygon([a, apply(t, right, top), b, apply(t, left, bottom)]);
  return rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(b.x - a.x), Math.abs(b.y - a.y));
}

const round = (rx: number, ry: number): Shape => (rx === ry ? circle(rx) : ellipse(rx, ry));

/** Half the width and height of an upright box, after an upright transform. */
function uprightRadii(rx: number, ry: number, t: Transform): [number, number] {
  return [Math.abs(t.xx * rx + t.xy * ry), Math.abs(t.yx * rx + t.yy * ry)];
}

/** However it is stretched or sheared, an ellipse stays one: its radii are the singular values. */
function placeEllipse(rx: number, ry: number, t: Transform): LevelPlaced {
  const { x, y } = t;
  if (isUpright(t)) return { shape: round(...uprightRadii(rx, ry, t)), x, y, angle: 0 };
  const [xx, xy, yx, yy] = [t.xx * rx, t.xy * ry, t.yx * rx, t.yy * ry];
  const turning = length(xx + yy, yx - xy) / 2;
  const mirroring = length(xx - yy, yx + xy) / 2;
  const angle = (math.atan2(yx + xy, xx - yy) + math.atan2(yx - xy, xx + yy)) / 2;
  return { shape: round(turning + mirroring, Math.abs(turning - mirroring)), x, y, angle };
}

function placeCapsule(rx: number, ry: number, t: Transform): LevelPlaced {
  const { x, y } = t;
  const keepsCircles = (t.xx === t.yy && t.xy === -t.yx) || (t.xx === -t.yy && t.xy === t.yx);
  if (keepsCircles) {
    const scale = length(t.xx, t.yx);
    const [halfWidth, halfHeight] = isUpright(t) ? uprightRadii(rx, ry, t) : [rx * scale, ry * scale];
    const angle = isUpright(t) ? 0 : math.atan2(t.yx, t.xx);
    return { shape: capsule(2 * halfWidth, 2 * halfHeight), x, y, angle };
  }
  // Stretched, it is two ellipses and the box between them.
  const radius = Math.min(rx, ry);
  const [u, v] = [rx - radius, ry - radius];
  const ends = [-1, 1].map((way) => placeEllipse(radius, radius, { ...t, ...apply(t, way * u, way * v) }));
  const middle = boxShape(-u || -radius, -v || -radius, u || radius, v || radius, t);
  return atOrigin(compound([...ends, atOrigin(middle)]));
}

const isSame = (a: Vec, b: Vec): boolean => a.x === b.x && a.y === b.y;

/** A chain, a segment or a point: whatever the points are enough for. */
function placeLine(drawn: readonly Vec[]): LevelPlaced {
  const points = drawn.filter((each, i) => i === 0 || !isSame(each, drawn[i - 1]));
  const [a, b] = points;
  if (points.length === 1) return { shape: point(), ...a, angle: 0 };
  const loop = isSame(a, points.at(-1)!);
  if (loop) points.pop();
  return atOrigin(points.length === 2 ? segment(a.x, a.y, b.x, b.y) : chain(points, { loop }));
}

/** Undefined if `make` throws an error with that code. */
function unless<T>(code: string, make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof CaromError && error.code === code) return undefined;
    throw error;
  }
}

function placePolygon(points: readonly Vec[], warn: (warning: string) => void): LevelPlaced {
  const simple = unless('SELF_CROSSING', () => polygon(points));
  if (simple) return atOrigin(simple);
  const filled = unless('LIMIT', () => fillRings([points], 'evenodd'));
  if (!filled) {
    warn('the polygon has no area or is too tangled to fill, so only its outline collides');
    return placeLine([...points, points[0]]);
  }
  warn('the polygon crosses itself; what the editor fills is solid');
  return atOrigin(filled);
}
