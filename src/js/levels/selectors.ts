// The selectors that `addTo` takes.
import { choice, flag, options as checkOptions } from '../base/checks';
import { reject } from '../base/errors';
import { isRecord, MAX_NESTING } from './errors';
import { toFlag } from './fields';
import type { Layer, Piece, TileLayerEntry } from './model';
import { findProperty, fold, inherit } from './properties';
import type { Item, Label, Match, PropertyValue, LevelTile } from './types';

/** One thing that gets a role: an object, a tile of a layer, or a collision shape of either. */
export interface Candidate {
  kind: Item['kind'];
  tile?: LevelTile;
  /** That of the shape, if there is one, then that of the tile or object. */
  labels: readonly Label[];
  layer: Layer;
  /** The tile layer that it is in, and its id there. */
  entry?: TileLayerEntry;
  id: number;
  /** Its collider. A full cell has none. */
  piece?: Piece;
}

export type Test = (candidate: Candidate) => boolean;

/** From the nearest to the outermost. */
const allLabels = ({ labels, layer }: Candidate): Label[] => [...labels, ...layer.labels];

export const wordsOf = (label: Label): string[] => [label.name, label.class, ...label.tags];

const KINDS = 'cell rectangle ellipse capsule polygon polyline point tile entity'.split(' ');

/** The texts that each field of a match is compared with. */
const TEXTS: Record<string, (candidate: Candidate) => string[]> = {
  layer: ({ layer }) => layer.labels.map((label) => label.name),
  name: ({ labels }) => labels.map((label) => label.name),
  class: (candidate) => allLabels(candidate).flatMap((label) => [label.class, ...label.tags]),
  tileset: ({ tile }) => (tile ? [tile.tileset] : []),
  kind: ({ kind }) => [kind],
};

/** Checks a selector and makes its test. The names that it asks for are added to `names`. */
export function compileSelector(selector: unknown, path: string, names: Set<string>, depth = 0): Test {
  if (typeof selector === 'string') {
    names.add(selector);
    return hasText((candidate) => allLabels(candidate).flatMap(wordsOf), [selector]);
  }
  if (typeof selector === 'number') return compileField('value', selector, path, names);
  if (typeof selector === 'function') return (candidate) => Boolean(selector(toItem(candidate)));
  if (Array.isArray(selector) && depth < MAX_NESTING) {
    const tests = selector.map((one, i) => compileSelector(one, `${path}[${i}]`, names, depth + 1));
    return (candidate) => tests.some((test) => test(candidate));
  }
  if (!isRecord(selector)) {
    reject(path, selector, 'a name, a value, an object such as { layer }, a function or a list of them');
  }
  checkOptions(selector, path, [...Object.keys(TEXTS), 'value', 'hasShapes', 'property']);
  const tests = Object.entries(selector).map(([key, wanted]) =>
    compileField(key as keyof Match, wanted, `${path}.${key}`, names),
  );
  return (candidate) => tests.every((test) => test(candidate));
}

function compileField(key: keyof Match, wanted: unknown, path: string, names: Set<string>): Test {
  if (key === 'property') return compileProperty(wanted, path);
  if (key === 'hasShapes') {
    flag(wanted, path);
    return ({ tile }) => (tile?.hasShapes ?? false) === wanted;
  }
  const list: unknown[] = Array.isArray(wanted) ? wanted : [wanted];
  if (key === 'value') {
    for (const one of list) if (!Number.isInteger(one)) reject(path, one, 'a whole number');
    return ({ tile }) => tile !== undefined && list.includes(tile.value);
  }
  for (const one of list) {
    if (typeof one !== 'string') reject(path, one, 'a string or a list of strings');
    if (key !== 'kind') names.add(one);
    else choice(one, path, KINDS);
  }
  return hasText(TEXTS[key], list as string[]);
}

function hasText(textsOf: (candidate: Candidate) => string[], wanted: readonly string[]): Test {
  const folded = new Set(wanted.map(fold));
  return (candidate) => textsOf(candidate).some((text) => text !== '' && folded.has(fold(text)));
}

function compileProperty(wanted: unknown, path: string): Test {
  if (typeof wanted === 'string') {
    return (candidate) => {
      const value = nearestProperty(candidate, wanted);
      // Old files have only strings, and "false" would be truthy.
      return toFlag(value) ?? Boolean(value);
    };
  }
  if (!isRecord(wanted)) reject(path, wanted, 'a name, or an object of names and values');
  const entries = Object.entries(wanted);
  for (const [name, value] of entries) {
    if (!['string', 'number', 'boolean'].includes(typeof value)) {
      reject(`${path}.${name}`, value, 'a string, a number or a boolean');
    }
  }
  return (candidate) =>
    entries.every(([name, value]) => {
      const found = nearestProperty(candidate, name) ?? {};
      return typeof found !== 'object' && fold(String(found)) === fold(String(value));
    });
}

function nearestProperty(candidate: Candidate, name: string): PropertyValue | undefined {
  return allLabels(candidate)
    .map((label) => findProperty(label.properties, name))
    .find((value) => value !== undefined);
}

function toItem(candidate: Candidate): Item {
  const { kind, tile, labels, layer } = candidate;
  return {
    kind,
    layer: layer.labels[0].name,
    name: labels.find((label) => label.name)?.name ?? '',
    class: labels.find((label) => label.class)?.class ?? '',
    tags: labels.flatMap((label) => label.tags),
    properties: inherit(...allLabels(candidate).map((label) => label.properties)),
    value: tile?.value ?? 0,
    tileset: tile?.tileset ?? '',
    hasShapes: tile?.hasShapes ?? false,
  };
}
