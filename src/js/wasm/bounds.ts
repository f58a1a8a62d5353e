// Passes upright boxes to and from the core.
import { number, options } from '../base/checks';
import { double } from './core';
import { reject } from '../base/errors';
import type { Bounds } from '../types';

const SIDES = ['left', 'top', 'right', 'bottom'] as const;

export function readBounds(address: number): Bounds {
  return {
    left: double(address),
    top: double(address + 8),
    right: double(address + 16),
    bottom: double(address + 24),
  };
}

/** Checks a box and gives its four sides. Those that are left out or infinite are put at `far`. */
export function sidesOf(box: Partial<Bounds> | null | undefined, name: string, far: number): number[] {
  const given = options(box ?? undefined, name, SIDES);
  const sides = SIDES.map((key, i) => {
    const [side, sign] = [given[key], i < 2 ? -1 : 1];
    return side === undefined || side === sign * Infinity ? sign * far : number(side, `${name}.${key}`);
  });
  for (const i of [0, 1]) {
    if (sides[i + 2] >= sides[i]) continue;
    reject(`${name}.${SIDES[i + 2]}`, sides[i + 2], `no less than ${name}.${SIDES[i]}, ${sides[i]}`);
  }
  return sides;
}
