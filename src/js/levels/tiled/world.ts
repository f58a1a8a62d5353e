// A .world file, which says where each of several maps lies.
import { show } from '../../base/errors';
import { fail, messageOf } from '../errors';
import type { Fields } from '../fields';

const MAX_MAPS = 10_000;

export interface PlacedMap {
  /** Relative to the world file. */
  path: string;
  x: number;
  y: number;
}

export function isWorld(root: Fields): boolean {
  return root.word('type') === 'world' || (!root.has('layers') && (root.has('maps') || root.has('patterns')));
}

/** `fileNames` are those in the world's folder, for its patterns to choose from. */
export function listMaps(world: Fields, fileNames: readonly string[] | undefined): PlacedMap[] {
  const maps = world.records('maps').map((map) => ({
    path: map.text('fileName') || map.refuse('fileName', 'the path of a map'),
    x: map.number('x', 0),
    y: map.number('y', 0),
  }));
  const patterns = world.records('patterns');
  if (patterns.length > 0 && !fileNames) {
    const cure = 'give the names of the files in its folder as the `fileNames` option';
    fail(world.where, `it finds its maps by a pattern; ${cure}`, 'MISSING_FILE');
  }
  // The first entry for a file places it. Sorting keeps the world the same however the folder was listed.
  const taken = new Set(maps.map(({ path }) => path));
  for (const map of patterns.flatMap((pattern) => matchPattern(pattern, [...fileNames!].sort()))) {
    if (!taken.has(map.path)) maps.push(map);
    taken.add(map.path);
  }
  if (maps.length === 0) fail(world.where, 'the world has no maps');
  if (maps.length > MAX_MAPS) {
    fail(world.where, `it has ${maps.length} maps, more than the limit of ${MAX_MAPS}; split it`, 'LIMIT');
  }
  return maps;
}

function matchPattern(pattern: Fields, fileNames: readonly string[]): PlacedMap[] {
  const source = pattern.text('regexp');
  let expression: RegExp;
  try {
    expression = new RegExp(source);
  } catch (error) {
    fail(pattern.where, `the pattern ${show(source)} is malformed: ${messageOf(error)}`);
  }
  return fileNames.flatMap((path) => {
    const [whole, ...numbers] = expression.exec(path) ?? [];
    if (whole === undefined) return [];
    if (numbers.length !== 2 || !numbers.every((number) => /^[-+]?\d+$/.test(number))) {
      fail(pattern.where, `the pattern ${show(source)} should capture two whole numbers in ${show(path)}`);
    }
    const along = (axis: string, number: string) =>
      Number(number) * pattern.number(`multiplier${axis}`, 1) + pattern.number(`offset${axis}`, 0);
    return [{ path, x: along('X', numbers[0]), y: along('Y', numbers[1]) }];
  });
}
