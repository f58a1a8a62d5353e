import { choice, number, object, options, size } from '../base/checks';
import { checkOne, putOne } from '../shapes/placed';
import { box } from '../shapes/primitives';
import type { Placeable, Placed, Vec } from '../types';
import { readBounds } from '../wasm/bounds';
import { A, OUT, core } from '../wasm/core';
import { FACING_NAMES } from '../wasm/layout';

/** A direction on the screen. */
export type Facing = (typeof FACING_NAMES)[number];

export interface ReachOptions {
  /** How far the box goes beyond the bounds. */
  reach: number;
  /** How far it goes past them on each side. @default 0 */
  spread?: number;
}

/** The box that lies just before the bounds of `a`, such as that of a sword's swing. It is placed by its centre. */
export function reachBox(a: Placeable, facing: Facing, settings: ReachOptions): Placed & Vec {
  const side = choice(facing, 'facing', FACING_NAMES);
  const { reach, spread = 0 } = options(object(settings, 'options'), 'options', ['reach', 'spread']);
  putOne(a);
  checkOne(core.carom_reach_box(A, side, size(reach, 'reach'), size(spread, 'spread'), OUT), a);
  const { left, top, right, bottom } = readBounds(OUT);
  number(Math.max(right - left, bottom - top), 'the size of a + 2 * spread');
  return { shape: box(right - left, bottom - top), x: (left + right) / 2, y: (top + bottom) / 2 };
}
