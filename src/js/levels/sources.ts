// From whatever the user hands over as a file to its text.
import { reject } from '../base/errors';
import { fail, isRecord, messageOf } from './errors';

const MAX_BYTES = 64 * 1024 * 1024;
const SOURCES = "a file's text or bytes, a Response, a Blob or parsed JSON";

/** The text of a source, or its records if it is parsed already. */
export async function contentOf(source: unknown, where: string): Promise<string | object> {
  if (typeof source === 'string') {
    checkSize(source.length, where);
    // A UTF-16 unit takes at most three bytes, so short texts need no counting.
    if (source.length * 3 > MAX_BYTES) checkSize(utf8Length(source), where);
    return source;
  }
  // Tags, unlike instanceof, also know the objects of another frame or a test sandbox.
  const tag = Object.prototype.toString.call(source);
  if (tag === '[object ArrayBuffer]' || ArrayBuffer.isView(source)) {
    const { buffer = source as ArrayBuffer, byteOffset, byteLength } = source as ArrayBufferView;
    // Bytes that were transferred away are empty, and throw when they are read.
    return byteLength === 0 ? '' : decode(new Uint8Array(buffer, byteOffset, byteLength), where);
  }
  if (isRecord(source) && typeof source.arrayBuffer === 'function') {
    return decode(await download(source as unknown as Blob & Response, where), where);
  }
  if (tag === '[object Object]' || tag === '[object Module]') return source as object;
  const wanted = tag === '[object Promise]' ? 'what the promise resolves to' : SOURCES;
  return reject(`the source of ${where}`, source, wanted);
}

async function download(source: Blob & Response, where: string): Promise<Uint8Array> {
  if (source.ok === false) fail(where, `fetching it gave status ${source.status}`, 'MISSING_FILE');
  checkSize(source.size, where);
  try {
    return new Uint8Array(await source.arrayBuffer());
  } catch (error) {
    return fail(where, `reading it failed: ${messageOf(error)}`, 'MISSING_FILE');
  }
}

function checkSize(bytes: number, where: string): void {
  if (bytes > MAX_BYTES) {
    fail(
      where,
      `the file has ${bytes} bytes, more than the limit of 64 MB; compress its layers or split it`,
      'LIMIT',
    );
  }
}

/** The encoding that a file states, by a byte-order mark or an XML declaration. Both editors write UTF-8. */
function statedEncoding(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  if (start.startsWith('\xff\xfe')) return 'UTF-16LE';
  if (start.startsWith('\xfe\xff')) return 'UTF-16BE';
  // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
  return /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w.-]+)/i.exec(start)?.[1] ?? 'UTF-8';
}

function decode(bytes: Uint8Array, where: string): string {
  checkSize(bytes.length, where);
  const encoding = statedEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    return fail(where, `it cannot be read as ${encoding} text; save it as UTF-8 (${messageOf(error)})`);
  }
}

function utf8Length(text: string): number {
  let length = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    // Each half of a surrogate pair counts for two bytes.
    if (unit >= 0x80) length += unit < 0x800 || unit >> 11 === 0x1b ? 1 : 2;
  }
  return length;
}
