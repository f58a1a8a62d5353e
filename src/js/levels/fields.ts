import { show } from '../base/errors';
import { MAX_NUMBER } from '../wasm/layout';
import { fail, isRecord } from './errors';

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** XML holds its numbers as text. Anything that is no number gives NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'string') return DECIMAL.test(value.trim()) ? Number(value) : NaN;
  return typeof value === 'number' ? value : NaN;
}

/** Reads true, false, 1 and 0, also as text. Anything else gives undefined. */
export function toFlag(value: unknown): boolean | undefined {
  if (typeof value === 'object') return undefined;
  const text = String(value).trim().toLowerCase();
  if (text === 'true' || text === '1') return true;
  return text === 'false' || text === '0' ? false : undefined;
}

/** One record of a file, read with checks. A field that has no `fallback` is required. */
export class Fields {
  readonly values: Record<string, unknown>;

  constructor(
    values: unknown,
    readonly where: string,
  ) {
    if (!isRecord(values)) fail(where, `found ${show(values)} where an object should be`);
    this.values = values;
  }

  /** The same record, with one more step in the place that errors name. */
  at(step: string): Fields {
    return new Fields(this.values, `${this.where}, ${step}`);
  }

  has(key: string): boolean {
    return this.values[key] != null;
  }

  refuse(key: string, wanted: string): never {
    const found = this.has(key) ? show(this.values[key]) : 'missing';
    fail(this.where, `"${key}" is ${found}, but should be ${wanted}`);
  }

  number(key: string, fallback?: number): number {
    const number = toNumber(this.values[key] ?? fallback);
    if (Number.isNaN(number)) this.refuse(key, 'a number');
    if (Math.abs(number) > MAX_NUMBER)
      fail(this.where, `"${key}" is ${number}, but must be within the limit of 1e9 in size`, 'LIMIT');
    return number + 0; // Never -0, which would change the world's hash.
  }

  positive(key: string, fallback?: number): number {
    const number = this.number(key, fallback);
    return number > 0 ? number : this.refuse(key, 'more than 0');
  }

  integer(key: string, fallback?: number): number {
    const number = this.number(key, fallback);
    return Number.isInteger(number) ? number : this.refuse(key, 'a whole number');
  }

  count(key: string, fallback?: number): number {
    const number = this.integer(key, fallback);
    return number >= 0 ? number : this.refuse(key, '0 or more');
  }

  flag(key: string, fallback: boolean): boolean {
    return toFlag(this.values[key] ?? fallback) ?? this.refuse(key, 'true or false');
  }

  text(key: string): string {
    const text = this.values[key] ?? '';
    return typeof text === 'object' ? this.refuse(key, 'text') : String(text);
  }

  /** One of the format's own words, whatever its spacing and case. */
  word(key: string): string {
    return this.text(key).trim().toLowerCase();
  }

  array(key: string): readonly unknown[] {
    const array = this.values[key] ?? [];
    return Array.isArray(array) ? array : this.refuse(key, 'a list');
  }

  record(key: string): Fields {
    const values = this.values[key] ?? {};
    return isRecord(values) ? new Fields(values, this.where) : this.refuse(key, 'an object');
  }

  records(key: string): Fields[] {
    return this.array(key).map((values) =>
      isRecord(values) ? new Fields(values, this.where) : this.refuse(key, 'a list of objects'),
    );
  }
}
