// The shapes that a few numbers describe.
import { atMost, between, list, number, options, size } from '../base/checks';
import { CaromError, reject, show } from '../base/errors';
import { putNumbers } from '../wasm/buffer';
import { FROM, OUT, TO, core, f64 } from '../wasm/core';
import type { Exports } from '../wasm/exports';
import { MAX_POINTS, carom_status } from '../wasm/layout';
import { refuse } from '../wasm/status';
import { putDelta, putPoint } from '../wasm/values';
import { Shape, beginCall } from './shape';

/** Catches calls such as `circle(x, y, radius)`, as other libraries take them, where x would be read as a size. */
function checkNoPosition(surplus: unknown, call: string): void {
  if (typeof surplus !== 'number') return;
  throw new CaromError('INVALID_ARGUMENT', `${call} takes no position; give x and y where it is placed`);
}

/** A point, with no size. */
export function point(...surplus: []): Shape {
  checkNoPosition(surplus.at(0), 'point()');
  return new Shape(() => core.carom_make_point(OUT));
}

/** A disc, centred on its origin. */
export function circle(radius: number, ...surplus: []): Shape {
  // Array.map and Array.from pass an index second.
  checkNoPosition(surplus.at(1), 'circle(radius)');
  size(radius, 'radius');
  return new Shape(() => core.carom_make_circle(radius, OUT));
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
  return new Shape(() => core.carom_make_box(width, height, radius, OUT));
}

/** A true ellipse, centred on its origin. */
export function ellipse(radiusX: number, radiusY: number, ...surplus: []): Shape {
  checkNoPosition(surplus.at(0), 'ellipse(radiusX, radiusY)');
  size(radiusX, 'radiusX');
  size(radiusY, 'radiusY');
  return new Shape(() => core.carom_make_ellipse(radiusX, radiusY, OUT));
}

/** A box whose shorter sides are half circles, centred on its origin. The sizes include them. */
export function capsule(width: number, height: number, ...surplus: []): Shape {
  checkNoPosition(surplus.at(0), 'capsule(width, height)');
  size(width, 'width');
  size(height, 'height');
  return new Shape(() => core.carom_make_capsule(width, height, OUT));
}

/** A box given by its top left corner. */
export function rect(x: number, y: number, width: number, height: number): Shape {
  number(x, 'x');
  number(y, 'y');
  size(width, 'width');
  size(height, 'height');
  return new Shape(() => core.carom_make_rect(x, y, width, height, OUT));
}

/** Makes a shape from two points. */
function line(x1: number, y1: number, x2: number, y2: number, make: Exports['carom_make_segment']): Shape {
  number(x1, 'x1');
  number(y1, 'y1');
  number(x2, 'x2');
  number(y2, 'y2');
  return new Shape(() => {
    putPoint(x1, y1);
    putDelta(x2, y2);
    const status = make(FROM, TO, OUT);
    if (status !== carom_status.INVALID_ARGUMENT) return status;
    throw new CaromError(
      'INVALID_ARGUMENT',
      `x1, y1, x2, y2 are ${[x1, y1, x2, y2].join(', ')}, but the points must differ`,
    );
  });
}

/** A line with no thickness, which nothing crosses. */
export function segment(x1: number, y1: number, x2: number, y2: number): Shape {
  return line(x1, y1, x2, y2, core.carom_make_segment);
}

/**
 * All that lies on one side of the line through two points. Drawn left to right, it is solid below.
 * It can only be an obstacle.
 */
export function halfPlane(x1: number, y1: number, x2: number, y2: number): Shape {
  return line(x1, y1, x2, y2, core.carom_make_half_plane);
}

/** What lies in all of the half-planes. If that has no bounds, it can only be an obstacle. */
export function region(halfPlanes: readonly Shape[]): Shape {
  const count = atMost(list(halfPlanes, 'halfPlanes', 1).length, 'halfPlanes.length', MAX_POINTS);
  const lines: number[] = [];
  for (let i = 0; i < count; i++) {
    const side = halfPlanes[i];
    if (!(side instanceof Shape) || side.kind !== 'halfPlane')
      reject(`halfPlanes[${i}]`, side, 'a halfPlane()');
    beginCall();
    const at = core.carom_js_shape_numbers(side._address) >> 3;
    lines.push(...f64.subarray(at, at + 4));
  }
  const subject = `halfPlanes is ${show(halfPlanes)}`;
  return new Shape(() => {
    const status = core.carom_make_region(putNumbers(lines), count, OUT);
    return status && refuse(status, subject, 'use fewer that are parallel');
  });
}
