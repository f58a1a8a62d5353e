// Turns the core's statuses into errors.
import { CaromError } from '../base/errors';
import { core } from './core';
import { readText } from './values';

const CURES: Record<string, string> = {
  OUT_OF_MEMORY: 'dispose() of worlds that are no longer needed',
  EMPTY_SHAPE: 'give it some area',
  OBSTACLE_ONLY: 'use a bounded shape here',
  BAD_PARENT: 'choose another parent, or none',
  BAD_SNAPSHOT: 'pass the whole array that save() returned',
  SNAPSHOT_VERSION: 'update Carom',
  MISSING_SHAPE: 'add that shape first, or save without light',
};

/**
 * Throws the error for a status of the core.
 *
 * @param subject The arguments that may be at fault, with their values.
 * @param limitCure What to do about a limit of this call that only the core can check.
 */
export function refuse(status: number, subject?: string, limitCure?: string): never {
  const code = readText(core.carom_status_name(status));
  const cure = CURES[code] ?? limitCure;
  const text = readText(core.carom_status_text(status));
  throw new CaromError(code, (subject ? `${subject}: ` : '') + text + (cure ? `; ${cure}` : ''));
}

/** With no `subject`, for a call that can only run out of memory. */
export function check(status: number, subject?: string): void {
  if (status) refuse(status, subject);
}
