import { CaromError } from 'carom';

export const MAX_NESTING = 32;

type Code = 'INVALID_LEVEL' | 'UNSUPPORTED' | 'MISSING_FILE' | 'LIMIT';

/** `where` leads from the file to the fault, as in `cave.tmx, layer "Walls"`. */
export function fail(where: string, cause: string, code: Code = 'INVALID_LEVEL'): never {
  throw new CaromError(code, `${where}: ${cause}`);
}

export function failArgument(name: string, value: unknown, wanted: string): never {
  throw new CaromError('INVALID_ARGUMENT', `${name} is ${show(value)}; give ${wanted}`);
}

/** A short spelling of any value, for messages. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return isRecord(value) ? 'an object' : String(value);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : show(error));

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkOptions(name: string, options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) failArgument(name, options, 'an object');
  const stranger = Object.keys(options).find((key) => !known.includes(key));
  if (stranger === undefined) return;
  throw new CaromError(
    'UNKNOWN_OPTION',
    `${name} has the key ${show(stranger)}; use only ${known.join(', ')}`,
  );
}

export function failNesting(where: string): never {
  fail(where, `it is nested more than ${MAX_NESTING} deep; flatten it`, 'LIMIT');
}

export function checkNesting(where: string, depth: number): void {
  if (depth > MAX_NESTING) failNesting(where);
}

/** Runs calls to the core, and says which part of which file it refused. */
export function within<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const isAboutSize = error.code === 'LIMIT' || error.code === 'OUT_OF_MEMORY';
    throw new CaromError(isAboutSize ? error.code : 'INVALID_LEVEL', `${where}: ${error.message}`);
  }
}
