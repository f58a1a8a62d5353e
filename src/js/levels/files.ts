// Finds and parses the files of a level.
import { options as checkOptions } from '../base/checks';
import { reject, show } from '../base/errors';
import { fail, messageOf } from './errors';
import { Fields } from './fields';
import { contentOf } from './sources';
import type { LoadOptions } from './types';

/** Turns a file's text into plain records. */
type Parse = (text: string, where: string) => unknown;

export interface LevelFile {
  /** Where the paths inside it start from. */
  path: string;
  root: Fields;
}

export function checkLoadOptions(options: LoadOptions, more: readonly string[]): void {
  const { read, path } = checkOptions(options, 'options', ['read', 'path', ...more]);
  if (read !== undefined && typeof read !== 'function') {
    reject('options.read', read, 'a function from a path to that file');
  }
  if (path !== undefined && typeof path !== 'string') reject('options.path', path, 'a string');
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
    const path = resolvePath(from.path, reference, where);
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
    if (text.includes('\0'))
      fail(where, 'it has zero bytes in it, as UTF-16 and images do; save it as UTF-8');
    return { path, root: new Fields(this.parse(text, where), where) };
  }
}

const HAS_HOST = /^[a-z][a-z\d+.-]+:\/\//i;

function resolvePath(base: string, reference: string, where: string): string {
  const path = reference.trim().replaceAll('\\', '/');
  if (/^[a-z][a-z\d+.-]*:\//i.test(path)) return path;
  if (HAS_HOST.test(base)) return resolveUrl(base, path, where);
  if (path.startsWith('/')) return path;

  const [, root, rest] = /^([a-z]:\/|\/*)(.*)$/is.exec(base)!;
  const folder = rest.split('/').slice(0, -1);
  const steps: string[] = [];
  for (const step of [...folder, ...path.split('/')]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return root + steps.join('/');
}

/** The editors store plain file names, in which the signs of a URL mean nothing. */
function resolveUrl(base: string, path: string, where: string): string {
  try {
    return new URL(path.replace(/[%#?:]/g, encodeURIComponent), base).href;
  } catch (error) {
    return fail(
      where,
      `${show(path)} cannot be found from ${show(base)}: ${messageOf(error)}`,
      'MISSING_FILE',
    );
  }
}
