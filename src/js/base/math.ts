import { core } from '../wasm/core';
import { number, rejectNumber } from './checks';
import { reject } from './errors';

function finite(value: number, name: string): number {
  return Number.isFinite(value) ? value : rejectNumber(value, name);
}

/**
 * The core's own functions, for games that must replay. Unlike those of `Math` they give the same bits on
 * every machine. They are within 1e-15 of the true value, and exact at right angles.
 */
export const math = Object.freeze({
  sin: (angle: number): number => core.carom_sin(number(angle, 'angle')) + 0,
  cos: (angle: number): number => core.carom_cos(number(angle, 'angle')) + 0,
  atan2: (y: number, x: number): number => core.carom_atan2(finite(y, 'y'), finite(x, 'x')) + 0,
  exp: (x: number): number => core.carom_exp(finite(x, 'x')),
  log: (x: number): number => (finite(x, 'x') < 0 ? reject('x', x, '0 or more') : core.carom_log(x) + 0),
});
