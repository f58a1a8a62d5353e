// Lists of points, in any of the forms that people write them.
import { atMost, isNumber, list, number } from '../base/checks';
import { isList, reject } from '../base/errors';
import type { Points, Vec } from '../types';
import { MAX_POINTS } from '../wasm/layout';

/** Checks one point, given as `{ x, y }` or `[x, y]`. The name is only worked out for an error. */
export function readPoint(value: unknown, name: () => string): Vec {
  const isPair = isList(value);
  if (isPair ? value.length !== 2 : Object(value) !== value) reject(name(), value, '{ x, y } or [x, y]');
  const x = isPair ? value[0] : (value as Vec).x;
  const y = isPair ? value[1] : (value as Vec).y;
  if (isNumber(x) && isNumber(y)) return { x: x + 0, y: y + 0 };
  return { x: number(x, name() + (isPair ? '[0]' : '.x')), y: number(y, name() + (isPair ? '[1]' : '.y')) };
}

/** Checks at least `least` points and adds them to `flat`. Gives how many there were. */
export function readPoints(points: Points, name: string, least: number, flat: number[]): number {
  const isFlat = typeof list(points, name)[0] === 'number';
  const count = points.length / (isFlat ? 2 : 1);
  if (count % 1) reject(name, points, 'of even length, with an x and a y for each point');
  if (count < least) reject(name, points, `${least} or more points`);
  atMost(flat.length / 2 + count, `the number of points${flat.length ? ` with ${name}` : ''}`, MAX_POINTS);
  for (let i = 0; i < points.length; i++) {
    const item = points[i];
    if (isFlat) {
      flat.push(isNumber(item) ? item : number(item, `${name}[${i}]`));
    } else {
      const { x, y } = readPoint(item, () => `${name}[${i}]`);
      flat.push(x, y);
    }
  }
  return count;
}
