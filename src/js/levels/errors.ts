// The errors that name a place in a level's files. Those about a call's arguments are in base/.
import { CaromError } from 'carom';
import { show } from '../base/errors';

export const MAX_NESTING = 32;

type Code = 'INVALID_LEVEL' | 'UNSUPPORTED' | 'MISSING_FILE' | 'LIMIT';

/** `where` leads from the file to the fault, as in `cave.tmx, layer "Walls"`. */
export function fail(where: string, cause: string, code: Code = 'INVALID_LEVEL'): never {
  throw new CaromError(code, `${where}: ${cause}`);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : show(error));

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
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
