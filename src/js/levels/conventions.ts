// What is solid when the user does not say. Neither editor has such a notion, so this goes by common names.
import { toFlag } from './fields.js';
import { allLabels, wordsOf, type Candidate } from './selectors.js';
import type { Label, Role } from './types.js';

const SENSOR = /^(sensor|trigger|ladder)$/;
const ONE_WAY = /^oneway(platform)?$/;
const SOLID = /^(solid|collision|collider|collide|collidable)$/;
const SCENERY = /^(background|decor|decoration)$/;
const TERRAIN = /^(wall|ground|floor|platform)$/;

/** Makes "One-way platforms 2" into "onewayplatform", and "isSolid" into "solid". */
function stem(word: string): string {
  return word
    .toLowerCase()
    .replace(/[\s\d_-]/g, '')
    .replace(/^is|s?(layer)?$/g, '');
}

/** Makes the rule for a level that consists of `candidates`. */
export function conventionalRoles(candidates: readonly Candidate[]): (candidate: Candidate) => Role | null {
  const marks = new Map<Label, [string, boolean][]>();

  /** What the nearest label that mentions `word` says: a flag of that name, or true for a name or class. */
  function marked(labels: readonly Label[], word: RegExp): boolean | undefined {
    for (const label of labels) {
      if (!marks.has(label)) marks.set(label, marksOf(label));
      const mark = marks.get(label)!.find(([name]) => word.test(name));
      if (mark) return mark[1];
    }
    return undefined;
  }

  // A designer who marks layers or tiles as solid means that the rest is not.
  const saysWhatIsSolid = candidates.some((candidate) =>
    marked(candidate.kind === 'cell' ? allLabels(candidate) : candidate.layer.labels, SOLID),
  );

  function isSolidUnmarked({ kind, tile, labels, layer }: Candidate): boolean {
    if (layer.hasParallax || marked(layer.labels, SCENERY)) return false;
    if (kind === 'cell') return tile!.hasShapes || !saysWhatIsSolid;
    if (marked(labels, TERRAIN)) return true;
    // An object with a name or class is one that the game looks up: a door, a coin, a route.
    if (wordsOf(labels.at(-1)!).some(Boolean)) return false;
    if (kind === 'tile' && tile?.hasShapes) return true;
    return !saysWhatIsSolid && (kind !== 'tile' || marked(layer.labels, TERRAIN) === true);
  }

  return (candidate) => {
    const labels = allLabels(candidate);
    if (marked(labels, SENSOR)) return 'sensor';
    if (marked(labels, ONE_WAY)) return 'oneWay';
    return (marked(labels, SOLID) ?? isSolidUnmarked(candidate)) ? 'solid' : null;
  };
}

function marksOf(label: Label): [string, boolean][] {
  const marks: [string, boolean][] = [];
  for (const [name, value] of Object.entries(label.properties)) {
    const flag = toFlag(value);
    if (flag !== undefined) marks.push([stem(name), flag]);
  }
  for (const word of wordsOf(label)) if (word) marks.push([stem(word), true]);
  return marks;
}
