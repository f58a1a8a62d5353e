// From whatever the user hands over as a file to its text.
import { fail, failArgument, isRecord, messageOf } from './errors.js';

const MAX_BYTES = 64 * 1024 * 1024;
const SOURCES = "a file's text or bytes, a Response, a Blob or parsed JSON";

/** The text of a source, or its records if it is parsed already. */
export async function contentOf(source: unknown, where: string): Promise<string | object> {
  if (typeof source === 'string') {
    checkSize(source.length, where);
    // A UTF-16 unit takes at most three bytes, so short texts need no counting.
    if (source.length * 3 > MAX_BYTES) checkSize(new TextEncoder().encode(source).length, where);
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
  return failArgument(`the source of ${where}`, source, wanted);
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

function decode(bytes: Uint8Array, where: string): string {
  checkSize(bytes.length, where);
  // A file starts with an ASCII character, so UTF-16 shows by its mark or by a zero beside that.
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
