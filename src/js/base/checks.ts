// Argument checks. Each gives the value back, or throws an error that names it and says what would do.
import { MAX_NUMBER } from '../wasm/layout';
import { CaromError, isList, reject, show } from './errors';

export function isNumber(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_NUMBER;
}

export function rejectNumber(value: unknown, name: string): never {
  if (Number.isFinite(value)) reject(name, value, 'within the limit of 1e9 in size', 'LIMIT');
  reject(name, value, 'a finite number');
}

export function number(value: unknown, name: string): number {
  return isNumber(value) ? value : rejectNumber(value, name);
}

export function size(value: unknown, name: string): number {
  return number(value, name) >= 0 ? (value as number) : reject(name, value, '0 or more');
}

export function positive(value: unknown, name: string): number {
  return number(value, name) > 0 ? (value as number) : reject(name, value, 'more than 0');
}

export function between(value: unknown, name: string, least: number, most: number): number {
  const fits = typeof value === 'number' && value >= least && value <= most;
  return fits ? value : reject(name, value, `a number from ${least} to ${most}`);
}

export function whole(value: unknown, name: string, least = -MAX_NUMBER, most = MAX_NUMBER): number {
  const fits = Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
  return fits ? (value as number) : reject(name, value, `a whole number from ${least} to ${most}`);
}

export function tileId(value: unknown, name: string): number {
  return whole(value, name, 0, 2 ** 32 - 1);
}

export function atMost(count: number, name: string, most: number): number {
  return count > most ? reject(name, count, `within the limit of ${most}`, 'LIMIT') : count;
}

export function flag(value: unknown, name: string): boolean {
  return typeof value === 'boolean' ? value : reject(name, value, 'true or false');
}

export function callable<T>(value: T, name: string): T {
  return typeof value === 'function' ? value : reject(name, value, 'a function');
}

export function list<T extends ArrayLike<unknown>>(value: T, name: string, least = 0): T {
  if (!isList(value)) reject(name, value, 'an array');
  return value.length >= least ? value : reject(name, value, `of length ${least} or more`);
}

export function object<T>(value: T, name: string): T {
  return typeof value === 'object' && value && !isList(value) ? value : reject(name, value, 'an object');
}

/** A copy of any object with an `x` and a `y`. */
export function vector(value: unknown, name: string): { x: number; y: number } {
  const { x, y } = object(value, name) as Record<string, unknown>;
  return { x: number(x, `${name}.x`), y: number(y, `${name}.y`) };
}

/** Gives the place of `value` among `choices`. */
export function choice(value: unknown, name: string, choices: readonly string[]): number {
  const index = choices.indexOf(value as string);
  return index >= 0 ? index : reject(name, value, `one of ${choices.map(show).join(', ')}`);
}

const NO_OPTIONS = {};

/** Refuses keys that are not in `keys`, since a misspelt option would otherwise do nothing. */
export function options<T extends object>(
  value: T | undefined,
  name: string,
  keys: readonly string[],
): Partial<T> {
  if (value === undefined) return NO_OPTIONS;
  for (const key in object(value, name)) {
    if (keys.includes(key)) continue;
    const guess = nearest(key, keys);
    const cure = guess ? `did you mean "${guess}"?` : `it takes ${keys.join(', ')}`;
    throw new CaromError('UNKNOWN_OPTION', `${name} has an unknown key ${show(key)}; ${cure}`);
  }
  return value;
}

function nearest(word: string, words: readonly string[]): string | undefined {
  let best: string | undefined;
  let fewest = Math.min(word.length, 3);
  for (const other of words) {
    const unshared = unsharedLetters(word.toLowerCase(), other.toLowerCase());
    if (unshared < fewest) [best, fewest] = [other, unshared];
  }
  return best;
}

/** How many letters only one of the words has, in whatever order. */
function unsharedLetters(a: string, b: string): number {
  const onlyInA = [...b].reduce((rest, letter) => rest.replace(letter, ''), a).length;
  return 2 * onlyInA + b.length - a.length;
}
