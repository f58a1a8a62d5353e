// From whatever the user hands over to the records of a file.
import { checkOptions, fail, failArgument, isRecord, messageOf } from './errors.js';
import { Fields } from './fields.js';
import type { LoadOptions } from './types.js';

const MAX_BYTES = 64 * 1024 * 1024;
const SOURCES = "a file's text or bytes, a Response, a Blob or parsed JSON";

/** Turns a file's text into plain records. */
export type Parse = (text: string, where: string) => unknown;

export interface LevelFile {
  /** Where the paths inside it start from. */
  path: string;
  root: Fields;
}

export function checkLoadOptions(options: LoadOptions, more: readonly string[]): void {
  checkOptions('options', options, ['read', 'path', ...more]);
  const { read, path } = options;
  if (read !== undefined && typeof read !== 'function') {
    failArgument('options.read', read, 'a function from a path to that file');
  }
  if (path !== undefined && typeof path !== 'string') failArgument('options.path', path, 'a string');
}

/** Opens the main file and its companions, each of them once. */
export class Files {
  private readonly companions = new Map<string, Promise<LevelFile>>();

  constructor(
    private readonly options: LoadOptions,
    private readonly parse: Parse,
  ) {}

  /** `fallbackName` stands for the file in errors when the user gave no path. */
  main(source: unknown, fallbackName: string): Promise<LevelFile> {
    const path = (this.options.path ?? '').replaceAll('\\', '/');
    return this.open(source, path, path || fallbackName);
  }

  /** `where` is the place in `from` that asks for it. */
  companion(reference: string, from: LevelFile, where: string): Promise<LevelFile> {
    const path = resolvePath(from.path, reference);
    const file = this.companions.get(path) ?? this.read(path, where);
    this.companions.set(path, file);
    return file;
  }

  private async read(path: string, where: string): Promise<LevelFile> {
    const missing = (why: string) => fail(where, `it needs the file "${path}", but ${why}`, 'MISSING_FILE');
    const { read } = this.options;
    if (!read) return missing('no `read` option was given to supply it');
    let source;
    try {
      source = await read(path);
    } catch (error) {
      missing(`reading it failed: ${messageOf(error)}`);
    }
    if (source == null) missing('that was not supplied');
    return this.open(source, path, path);
  }

  private async open(source: unknown, path: string, where: string): Promise<LevelFile> {
    const content = await contentOf(source, where);
    if (typeof content !== 'string') return { path, root: new Fields(content, where) };
    // Trimming also takes off a byte-order mark.
    const text = content.trim();
    if (!text) fail(where, 'the file is empty');
    return { path, root: new Fields(this.parse(text, where), where) };
  }
}

function resolvePath(base: string, reference: string): string {
  const path = reference.trim().replaceAll('\\', '/');
  if (/^(\/|[a-z][a-z\d+.-]*:\/)/i.test(path)) return path;

  const [, root, rest] = /^([a-z][a-z\d+.-]*:\/\/[^/]*\/|[a-z]:\/|\/*)(.*)$/is.exec(base)!;
  const folder = (root.includes('://') ? rest.split(/[?#]/)[0] : rest).split('/').slice(0, -1);
  const steps: string[] = [];
  for (const step of [...folder, ...path.split('/')]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return root + steps.join('/');
}

/** The text of a source, or its records if it is parsed already. */
async function contentOf(source: unknown, where: string): Promise<string | object> {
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
