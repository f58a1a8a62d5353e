// The cells of a layer or chunk, from each way that Tiled stores them.
import { toByteArray } from 'base64-js';
import { show } from '../../base/errors';
import { fail, messageOf } from '../errors';
import type { Fields } from '../fields';
import { cellsFromList, failCell, failCount, MAX_ID, type Area } from '../grid';
import { UNPACKERS } from './compression';

const [SPACE, COMMA, ZERO, NINE] = [...' ,09'].map((char) => char.charCodeAt(0));

/** `holder` has the data: it is `layer` itself, or one of its chunks. */
export function decodeCells(holder: Fields, layer: Fields, area: Area): Uint32Array {
  const { where } = holder;
  const encoding = layer.word('encoding') || 'csv';
  if (encoding !== 'csv' && encoding !== 'base64') {
    fail(where, `the encoding ${show(encoding)} is unknown; save as CSV or base64`, 'UNSUPPORTED');
  }
  const { data } = holder.values;
  if (Array.isArray(data)) return cellsFromList(data, area, where);
  if (typeof data !== 'string') return holder.refuse('data', 'the cells');
  if (encoding === 'csv') return parseCsv(data, area, where);

  const count = area.columns * area.rows;
  const bytes = decompress(parseBase64(data, where), layer.word('compression'), count * 4, where);
  if (!bytes) failCount(`more than ${count}`, area, where);
  if (bytes.length !== count * 4) failCount(bytes.length / 4, area, where);
  // WebAssembly hosts are little-endian, like the format.
  return new Uint32Array(bytes.buffer, bytes.byteOffset, count);
}

const POOL_SIZE = 64 * 1024;
let pool = new ArrayBuffer(0);
let poolUsed = 0;

/** Small arrays share a buffer, since making one for each of many chunks is slow. All are aligned for ids. */
function allocate(size: number): Uint8Array<ArrayBuffer> {
  if (size > POOL_SIZE / 8) return new Uint8Array(size);
  if (poolUsed + size > pool.byteLength) [pool, poolUsed] = [new ArrayBuffer(POOL_SIZE), 0];
  const bytes = new Uint8Array(pool, poolUsed, size);
  poolUsed += (size + 3) & ~3;
  return bytes;
}

/** Null if there are more than `size` bytes. */
function decompress(packed: Uint8Array, method: string, size: number, where: string): Uint8Array | null {
  if (method === '') return packed;
  const unpacker = UNPACKERS.get(method);
  if (!unpacker)
    fail(where, `the compression ${show(method)} is unknown; use zlib, gzip or zstd`, 'UNSUPPORTED');
  try {
    // One spare byte tells data that is too large from data that just fits.
    const bytes = allocate(size + 1);
    const length = unpacker(packed, bytes);
    return length > size ? null : bytes.subarray(0, length);
  } catch (error) {
    return fail(where, `the ${method} data is damaged or cut off: ${messageOf(error)}`);
  }
}

/** Scans the text by hand, since splitting would make millions of strings. */
function parseCsv(text: string, area: Area, where: string): Uint32Array {
  const codeAt = (i: number) => (i < text.length ? text.charCodeAt(i) : SPACE);
  const cells = new Uint32Array(area.columns * area.rows);
  let count = 0;
  let mayTakeComma = false;
  for (let i = 0; i < text.length; i++) {
    const start = i;
    let code = codeAt(i);
    let id = 0;
    for (; code >= ZERO && code <= NINE; code = codeAt(++i)) id = id * 10 + (code - ZERO);
    const hasId = i > start;
    if (id > MAX_ID || (code === COMMA ? !hasId && !mayTakeComma : code > SPACE)) {
      failCell(text.slice(start, start + 30).split(/[,\n]/)[0], count, area, where);
    }
    if (hasId && count++ < cells.length) cells[count - 1] = id;
    mayTakeComma = code !== COMMA && (hasId || mayTakeComma);
  }
  return count === cells.length ? cells : failCount(count, area, where);
}

/** The library checks nothing. `atob` does, but is many times slower in some versions of Node. */
function parseBase64(text: string, where: string): Uint8Array {
  const digits = text.replace(/[\s=]+/g, '');
  const [stray] = /[^A-Za-z\d+/]/.exec(digits) ?? [];
  if (stray) fail(where, `the base64 data is damaged: it contains ${show(stray)}`);
  if (digits.length % 4 === 1) fail(where, 'the base64 data is damaged or cut off: it ends within a byte');
  return toByteArray(digits.padEnd(4 * Math.ceil(digits.length / 4), '='));
}
