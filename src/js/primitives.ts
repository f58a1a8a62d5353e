// The shapes that a few numbers describe.
import { atMost, between, list, MAX_POINTS, number, options, size } from './checks';
import { FROM, OUT, TO, core, f64, putDelta, putPoint } from './core';
import { CaromError, reject } from './errors';
import { putNumbers } from './points';
import { Shape, nextTurn } from './shape';

/** A point, with no size. */
export function point(): Shape {
  return new Shape('point', () => core.carom_make_point(OUT));
}

/** A disc, centred on its origin. */
export function circle(radius: number): Shape {
  size(radius, 'radius');
  return new Shape('circle', () => core.carom_make_circle(radius, OUT));
}

export interface BoxOptions {
  /** Rounds the corners, within the same outer size. At most half of the shorter side. @default 0 */
  radius?: number;
}

/** A box, centred on its origin. See {@link rect} for one given by its corner. */
export function box(width: number, height: number, settings?: BoxOptions): Shape {
  const shorterSide = Math.min(size(width, 'width'), size(height, 'height'));
  const { radius = 0 } = options(settings, 'options', ['radius']);
  between(radius, 'radius', 0, shorterSide / 2);
  return new Shape('box', () => core.carom_make_box(width, height, radius, OUT));
}

/** A true ellipse, centred on its origin. */
export function ellipse(radiusX: number, radiusY: number): Shape {
  size(radiusX, 'radiusX');
  size(radiusY, 'radiusY');
  return new Shape('ellipse', () => core.carom_make_ellipse(radiusX, radiusY, OUT));
}

/** A box whose shorter sides are half circles, centred on its origin. The sizes include them. */
export function capsule(width: number, height: number): Shape {
  size(width, 'width');
  size(height, 'height');
  return new Shape('capsule', () => core.carom_make_capsule(width, height, OUT));
}

/** A box given by its top left corner. */
export function rect(x: number, y: number, width: number, height: number): Shape {
  number(x, 'x');
  number(y, 'y');
  size(width, 'width');
  size(height, 'height');
  return new Shape('rect', () => core.carom_make_rect(x, y, width, height, OUT));
}

function line(kind: 'segment' | 'half_plane', x1: number, y1: number, x2: number, y2: number): Shape {
  number(x1, 'x1');
  number(y1, 'y1');
  number(x2, 'x2');
  number(y2, 'y2');
  if (kind === 'half_plane' && x1 === x2 && y1 === y2) {
    throw new CaromError('INVALID_ARGUMENT', `x1, y1 and x2, y2 are both (${x1}, ${y1}), but must differ`);
  }
  return new Shape(kind, () => {
    putPoint(x1, y1);
    putDelta(x2, y2);
    return (kind === 'segment' ? core.carom_make_segment : core.carom_make_half_plane)(FROM, TO, OUT);
  });
}

/** A line with no thickness, which nothing crosses. */
export function segment(x1: number, y1: number, x2: number, y2: number): Shape {
  return line('segment', x1, y1, x2, y2);
}

/**
 * All that lies on one side of the line through two points. Drawn left to right, it is solid below.
 * It can only be an obstacle.
 */
export function halfPlane(x1: number, y1: number, x2: number, y2: number): Shape {
  return line('half_plane', x1, y1, x2, y2);
}

/** What lies in all of the half-planes. If that has no bounds, it can only be an obstacle. */
export function region(halfPlanes: readonly Shape[]): Shape {
  const count = list(halfPlanes, 'halfPlanes', 1).length;
  atMost(count, 'halfPlanes.length', MAX_POINTS);
  const lines: number[] = [];
  for (let i = 0; i < count; i++) {
    const side = halfPlanes[i];
    if (!(side instanceof Shape) || side.kind !== 'halfPlane')
      reject(`halfPlanes[${i}]`, side, 'a halfPlane()');
    nextTurn();
    const at = core.carom_js_shape_numbers(side._address) >> 3;
    lines.push(...f64.subarray(at, at + 4));
  }
  return new Shape('halfPlanes', () => core.carom_make_region(putNumbers(lines), count, OUT));
}
