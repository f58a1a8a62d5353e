// Reads and writes C values in the core's memory.
import { isNumber, number } from '../base/checks';
import type { Vec } from '../types';
import { FROM, OUT, TO, f64, i32, u8 } from './core';
import { carom_body_list, carom_vec } from './layout';

export function bool(address: number): boolean {
  return u8[address] > 0;
}

export function putBool(address: number, value: boolean): void {
  u8[address] = value ? 1 : 0;
}

/** Also reads an enum, a pointer, or the low half of a uint64_t. */
export function int(address: number): number {
  return i32[address >> 2];
}

export function putInt(address: number, value: number): void {
  i32[address >> 2] = value;
}

/** The high half of a uint64_t. */
export function highInt(address: number): number {
  return i32[(address >> 2) + 1];
}

/** Adding 0 turns -0 into 0. */
export function double(address: number): number {
  return f64[address >> 3] + 0;
}

export function putDouble(address: number, value: number): void {
  f64[address >> 3] = value;
}

/** Reads UTF-8, without the TextDecoder that worklets and jsdom lack. */
export function readText(address: number): string {
  const bytes = String.fromCharCode(...u8.subarray(address, u8.indexOf(0, address)));
  try {
    return decodeURIComponent(escape(bytes));
  } catch {
    return bytes;
  }
}

export function readVec(address: number): Vec {
  return { x: double(address + carom_vec.x), y: double(address + carom_vec.y) };
}

export function putVec(address: number, { x, y }: Vec): void {
  putDouble(address + carom_vec.x, x);
  putDouble(address + carom_vec.y, y);
}

// These two store directly: a number that is passed to a call which is not inlined gets boxed.

/** Checks a point and writes it at FROM. */
export function putPoint(x: number, y: number): void {
  if (!isNumber(x) || !isNumber(y)) rejectVec(x, y, '');
  f64[(FROM + carom_vec.x) >> 3] = x;
  f64[(FROM + carom_vec.y) >> 3] = y;
}

/** Checks a vector and writes it at TO. Errors call its parts `prefix` + x and y. */
export function putDelta(dx: number, dy: number, prefix = 'd'): void {
  if (!isNumber(dx) || !isNumber(dy)) rejectVec(dx, dy, prefix);
  f64[(TO + carom_vec.x) >> 3] = dx;
  f64[(TO + carom_vec.y) >> 3] = dy;
}

function rejectVec(x: unknown, y: unknown, prefix: string): void {
  number(x, `${prefix}x`);
  number(y, `${prefix}y`);
}

// Every list that the core gives has the layout of a carom_body_list, whatever its items are.

/** The address of the items in the list at OUT. */
export function listItems(): number {
  return int(OUT + carom_body_list.items);
}

export function listCount(): number {
  return int(OUT + carom_body_list.count);
}

/** Reads each item of the list at OUT. They are `size` bytes apart, and `read` must not call the core. */
export function readList<T>(size: number, read: (address: number) => T): T[] {
  const items = new Array<T>(listCount());
  for (let i = 0; i < items.length; i++) items[i] = read(listItems() + size * i);
  return items;
}
