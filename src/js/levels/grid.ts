// Rectangles of cell ids.
import { show } from '../base/errors';
import { MAX_CELLS } from '../wasm/layout';
import { fail } from './errors';
import { toNumber } from './fields';

const MAX_LEVEL_CELLS = 4 * MAX_CELLS;
const MAX_DISTINCT_IDS = 65535;
export const MAX_ID = 0xffffffff;
/** 2^32 over the golden ratio, which spreads neighbouring ids over a table. */
const SCATTER = 0x9e3779b1 | 0;

export interface Area {
  firstColumn: number;
  firstRow: number;
  columns: number;
  rows: number;
}

export interface Grid extends Area {
  cells: Uint32Array;
}

export function extentOf(areas: readonly Area[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { firstColumn, firstRow, columns, rows } of areas) {
    left = Math.min(left, firstColumn);
    top = Math.min(top, firstRow);
    right = Math.max(right, firstColumn + columns);
    bottom = Math.max(bottom, firstRow + rows);
  }
  return { firstColumn: left, firstRow: top, columns: right - left, rows: bottom - top };
}

/** Makes a check to call on each area before its cells are read, since a small file can declare many. */
export function cellBudget(): (area: Area, where: string) => void {
  let total = 0;
  return ({ columns, rows }, where) => {
    if (columns * rows > MAX_CELLS) {
      fail(
        where,
        `${columns} x ${rows} cells are more than the limit of 4096 x 4096; split the level`,
        'LIMIT',
      );
    }
    total += columns * rows;
    if (total > MAX_LEVEL_CELLS) {
      fail(
        where,
        `the layers up to here have ${total} cells, more than the limit of ${MAX_LEVEL_CELLS} cells; split the level`,
        'LIMIT',
      );
    }
  };
}

export function failCount(found: number | string, { columns, rows }: Area, where: string): never {
  fail(where, `the cell count is ${found}, but ${columns} x ${rows} needs ${columns * rows}`);
}

export function failCell(value: unknown, index: number, { columns }: Area, where: string): never {
  const place = `column ${index % columns}, row ${Math.floor(index / columns)}`;
  fail(where, `the cell in ${place} is ${show(value)}, but should be a whole number from 0 to ${MAX_ID}`);
}

export function cellsFromList(list: readonly unknown[], area: Area, where: string): Uint32Array {
  if (list.length !== area.columns * area.rows) failCount(list.length, area, where);
  const cells = new Uint32Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const id = toNumber(list[i]);
    cells[i] = id;
    if (cells[i] !== id) failCell(list[i], i, area, where);
  }
  return cells;
}

/** Writes `convert` of each id but 0 to `to`. It skips most repeated calls, for layers have millions of cells. */
export function convertCells(from: Uint32Array, to: Uint32Array, convert: (id: number) => number): void {
  const bits = Math.min(16, 32 - Math.clz32(from.length));
  // As signed numbers, flipped tiles stay on the engine's fast path.
  const [source, target] = [from, to].map(
    (cells) => new Int32Array(cells.buffer, cells.byteOffset, cells.length),
  );
  // Pairs of an id and its result.
  const known = new Int32Array(2 << bits);
  for (let i = 0; (i = convertKnown(source, target, i, known, bits)) < source.length;) {
    const id = source[i];
    const slot = slotOf(id, bits);
    known[slot] = id;
    known[slot + 1] = id && convert(id >>> 0);
  }
}

function slotOf(id: number, bits: number): number {
  return (Math.imul(id, SCATTER) >>> (32 - bits)) << 1;
}

/** Returns where it met an id that is not known. A loop with no callback in it compiles to faster code. */
function convertKnown(
  from: Int32Array,
  to: Int32Array,
  start: number,
  known: Int32Array,
  bits: number,
): number {
  for (let i = start; i < from.length; i++) {
    const id = from[i];
    const slot = slotOf(id, bits);
    if (known[slot] !== id) return i;
    to[i] = known[slot + 1];
  }
  return from.length;
}

/** The ids in use, in rising order, once `tidy` has been applied to every cell. */
export function collectIds(grids: readonly Grid[], where: string, tidy = (id: number) => id): number[] {
  const used = new Set<number>();
  const note = (raw: number) => {
    const id = tidy(raw);
    if (id !== 0 && used.add(id).size > MAX_DISTINCT_IDS) {
      fail(
        where,
        `it uses more than the limit of ${MAX_DISTINCT_IDS} different tiles; split the layer`,
        'LIMIT',
      );
    }
    return id;
  };
  for (const { cells } of grids) convertCells(cells, cells, note);
  return [...used].sort((a, b) => a - b);
}
