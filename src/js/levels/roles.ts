// Decides the role of everything in a level, from the user's selectors and the conventions.
import { CaromError } from 'carom';
import { conventionalRoles } from './conventions.js';
import { show } from './errors.js';
import type { Layer } from './model.js';
import { fold } from './properties.js';
import { compileSelector, wordsOf, type Candidate } from './selectors.js';
import type { AddOptions, Role } from './types.js';

/** The first that selects a thing decides. */
export const SELECTORS = ['ignore', 'sensor', 'oneWay', 'solid'] as const;

const MOST_NAMES_SHOWN = 20;

export function assignRoles(
  candidates: readonly Candidate[],
  layers: readonly Layer[],
  options: AddOptions,
  warn: (warning: string) => void,
): Map<Candidate, Role | null> {
  const rules = SELECTORS.filter((key) => options[key] !== undefined).map((key) => {
    const names = new Set<string>();
    return { key, names, test: compileSelector(options[key], `options.${key}`, names) };
  });
  const otherwise = options.solid === undefined ? conventionalRoles(candidates) : () => null;

  function roleOf(candidate: Candidate): Role | null {
    const key = rules.find(({ test }) => test(candidate))?.key;
    const role = key === 'ignore' ? null : (key ?? otherwise(candidate));
    // A point is a marker, or a slip of the mouse: as a solid it would be an invisible snag.
    return candidate.kind === 'point' && role !== 'sensor' ? null : role;
  }
  const roles = new Map(candidates.map((candidate) => [candidate, roleOf(candidate)]));

  const known = rules.length > 0 ? namesIn(candidates, layers) : new Map<string, string>();
  for (const { key, names } of rules) {
    const unknown = [...names].filter((name) => !known.has(fold(name)));
    if (unknown.length === 0) continue;
    const shown = [...known.values()].slice(0, MOST_NAMES_SHOWN).map(show).join(', ');
    const problem = `options.${key} names ${unknown.map(show).join(', ')}, but the level has only ${shown}`;
    // One set of rules often serves many levels, so a missing name is an error only if it leaves no solid.
    if (key === 'solid' && unknown.length === names.size && ![...roles.values()].includes('solid')) {
      throw new CaromError('INVALID_ARGUMENT', problem);
    }
    warn(problem);
  }
  return roles;
}

/** Every name that a selector could match, by its folded form. */
function namesIn(candidates: readonly Candidate[], layers: readonly Layer[]): Map<string, string> {
  const names = [
    ...layers.flatMap(({ labels }) => labels.flatMap(wordsOf)),
    ...candidates.flatMap(({ labels, tile }) => [...labels.flatMap(wordsOf), tile?.tileset ?? '']),
  ];
  return new Map(names.filter(Boolean).map((name) => [fold(name), name]));
}
