// Decides the role of everything in a level, from the user's selectors and the conventions.
import { CaromError } from 'carom';
import { show } from '../base/errors';
import { conventionalRoles } from './conventions';
import type { Layer } from './model';
import { fold } from './properties';
import { compileSelector, wordsOf, type Candidate } from './selectors';
import type { AddOptions, Role } from './types';

/** The first that selects a thing decides. */
export const SELECTORS = ['ignore', 'sensor', 'oneWay', 'solid'] as const;

const MOST_NAMES_SHOWN = 20;

/** What one map has to give roles to. */
export interface MapCandidates {
  candidates: readonly Candidate[];
  layers: readonly Layer[];
  where: string;
}

export function assignRoles(
  maps: readonly MapCandidates[],
  options: AddOptions,
  warn: (warning: string) => void,
): Map<Candidate, Role | null> {
  const rules = SELECTORS.filter((key) => options[key] !== undefined).map((key) => {
    const names = new Set<string>();
    return { key, names, test: compileSelector(options[key], `options.${key}`, names) };
  });
  const roles = new Map<Candidate, Role | null>();
  function assign(candidate: Candidate, role: Role | null): void {
    // A point is a marker, or a slip of the mouse: as a solid it would be an invisible snag.
    roles.set(candidate, candidate.kind === 'point' && role !== 'sensor' ? null : role);
  }
  for (const { candidates, where } of maps) {
    for (const candidate of candidates) {
      const key = rules.find(({ test }) => test(candidate))?.key;
      if (key) assign(candidate, key === 'ignore' ? null : key);
    }
    if (options.solid !== undefined) continue;
    const undecided = candidates.filter((candidate) => !roles.has(candidate));
    conventionalRoles(candidates, undecided, where).forEach((role, candidate) => assign(candidate, role));
    if (candidates.some(({ layer }) => layer.isPicture) && !candidates.some((one) => roles.get(one))) {
      warn(
        `${where}: nothing collides; tag the tiles "Solid" in the tileset, or name a layer in the \`solid\` option`,
      );
    }
  }

  const known = rules.length > 0 ? namesIn(maps) : new Map<string, string>();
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
function namesIn(maps: readonly MapCandidates[]): Map<string, string> {
  const names = maps.flatMap(({ layers, candidates }) => [
    ...layers.flatMap(({ labels }) => labels.flatMap(wordsOf)),
    ...candidates.flatMap(({ labels, tile }) => [...labels.flatMap(wordsOf), tile?.tileset ?? '']),
  ]);
  return new Map(names.filter(Boolean).map((name) => [fold(name), name]));
}
