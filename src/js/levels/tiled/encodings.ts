// The cells of a layer or chunk, from each way that Tiled stores them.
import { fail, messageOf, show } from '../errors.js';
import type { Fields } from '../fields.js';
import { cellsFromList, failCell, failCount, MAX_ID, type Area } from '../grid.js';
import { UNPACKERS } from './compression.js';

const [SPACE, COMMA, ZERO, NINE, EQUALS] = [...' ,09='].map((char) => char.charCodeAt(0));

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

const encoder = new TextEncoder();

/** Scans the bytes by hand, since splitting would make millions of strings. */
function parseCsv(text: string, area: Area, where: string): Uint32Array {
  const codes = encoder.encode(`${text} `);
  const cells = new Uint32Array(area.columns * area.rows);
  let count = 0;
  let mayTakeComma = false;
  for (let i = 0; i < codes.length; i++) {
    const start = i;
    let code = codes[i];
    let id = 0;
    for (; code >= ZERO && code <= NINE; code = codes[++i]) id = id * 10 + (code - ZERO);
    const hasId = i > start;
    if (id > MAX_ID || (code === COMMA ? !hasId && !mayTakeComma : code > SPACE)) {
      failCell(text.slice(start, start + 30).split(/[,\n]/)[0], count, area, where);
    }
    if (hasId && count++ < cells.length) cells[count - 1] = id;
    mayTakeComma = code !== COMMA && (hasId || mayTakeComma);
  }
  return count === cells.length ? cells : failCount(count, area, where);
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const SEXTETS = Int8Array.from({ length: 256 }, (_, code) => BASE64.indexOf(String.fromCharCode(code)));

/** Decodes in place. `atob` is many times slower in some versions of Node. */
function parseBase64(text: string, where: string): Uint8Array {
  // The spare bytes let in the first character that is not ASCII, so that it gets refused.
  const bytes = allocate(text.length + 3);
  const { written } = encoder.encodeInto(text, bytes);
  let length = 0;
  let bits = 0;
  let count = 0;
  for (let i = 0; i < written; i++) {
    const sextet = SEXTETS[bytes[i]];
    if (sextet >= 0) {
      bits = (bits << 6) | sextet;
      if (++count < 4) continue;
      bytes[length++] = bits >> 16;
      bytes[length++] = bits >> 8;
      bytes[length++] = bits;
      count = 0;
    } else if (bytes[i] > SPACE && bytes[i] !== EQUALS) {
      fail(where, `the base64 data is damaged: it contains ${show(text[i])}`);
    }
  }
  for (let left = 6 * count - 8; left >= 0; left -= 8) bytes[length++] = bits >> left;
  return bytes.subarray(0, length);
}
