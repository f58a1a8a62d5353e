// Passes upright boxes to and from the core.
import { number, options } from '../base/checks';
import { reject } from '../base/errors';
import type { Bounds } from '../types';
import { carom_box } from './layout';
import { double, putDouble } from './values';

const SIDES = ['left', 'top', 'right', 'bottom'] as const;

export function readBounds(address: number): Bounds {
  return {
    left: double(address + carom_box.left),
    top: double(address + carom_box.top),
    right: double(address + carom_box.right),
    bottom: double(address + carom_box.bottom),
  };
}

export function putBounds(address: number, { left, top, right, bottom }: Bounds): void {
  putDouble(address + carom_box.left, left);
  putDouble(address + carom_box.top, top);
  putDouble(address + carom_box.right, right);
  putDouble(address + carom_box.bottom, bottom);
}

/** A checked copy of a box. Sides that are left out or infinite are put `far` from the origin. */
export function boundsArgument(box: Partial<Bounds> | null | undefined, name: string, far: number): Bounds {
  const given = options(box ?? undefined, name, SIDES);
  const sides = SIDES.map((key, i) => {
    const [side, sign] = [given[key], i < 2 ? -1 : 1];
    return side === undefined || side === sign * Infinity ? sign * far : number(side, `${name}.${key}`);
  });
  for (const i of [0, 1]) {
    if (sides[i + 2] >= sides[i]) continue;
    reject(`${name}.${SIDES[i + 2]}`, sides[i + 2], `no less than ${name}.${SIDES[i]}, ${sides[i]}`);
  }
  const [left, top, right, bottom] = sides;
  return { left, top, right, bottom };
}
