// What is solid when the user does not say. Neither editor has such a notion, so this goes by marks.
import { marksOf, type Mark } from './marks';
import type { Layer } from './model';
import { fold } from './properties';
import { wordsOf, type Candidate } from './selectors';
import type { Label, Role } from './types';
import { chooseUnmarked } from './unmarked';

/** Undefined for a tile that no mark decides. */
type Verdict = Role | null | undefined;

/**
 * The roles of the `undecided` among all the candidates of one map.
 *
 * @throws {CaromError} `AMBIGUOUS_LEVEL` if the map does not tell.
 */
export function conventionalRoles(
  all: readonly Candidate[],
  undecided: readonly Candidate[],
  where: string,
): Map<Candidate, Role | null> {
  const conventions = new Conventions(all);
  const verdicts = new Map(undecided.map((candidate) => [candidate, conventions.judge(candidate)]));
  const chosen = chooseUnmarked({
    unmarked: undecided.filter((candidate) => verdicts.get(candidate) === undefined),
    solids: all.filter((candidate) => candidate.kind !== 'point' && conventions.judge(candidate) === 'solid'),
    liquids: all.filter(
      (one) => one.entry && conventions.has(one, 'liquid') && conventions.judge(one) === 'sensor',
    ),
    has: (candidate, mark) => conventions.has(candidate, mark),
    layerHas: (candidate, mark) => conventions.layerHas(candidate, mark),
    where,
  });
  const roleOf = (candidate: Candidate) =>
    verdicts.get(candidate) ?? (chosen.has(candidate) ? 'solid' : null);
  return new Map(undecided.map((candidate) => [candidate, roleOf(candidate)]));
}

const bodyTypeOf = ({ labels }: Candidate): string => fold(String(labels.at(-1)!.properties.bodyType ?? ''));

/** An object with a name or class is one that the game looks up: a door, a coin, a route. */
const isNamed = ({ labels }: Candidate): boolean => wordsOf(labels.at(-1)!).some(Boolean);

class Conventions {
  private readonly marks = new Map<Label, Map<Mark, boolean>>();
  private readonly layersWithBodies: Set<Layer>;
  private readonly layersWithWalls: Set<Layer>;
  private readonly hasGrids: boolean;
  /** A designer who marks layers or tiles as solid means that the rest is not. */
  private readonly saysWhatIsSolid: boolean;

  constructor(all: readonly Candidate[]) {
    const cells = all.filter(({ kind }) => kind === 'cell');
    this.hasGrids = cells.some(({ layer }) => !layer.isPicture);
    this.layersWithWalls = new Set(cells.filter((one) => this.ownHas(one, 'wall')).map(({ layer }) => layer));
    this.layersWithBodies = new Set(
      all.filter((one) => one.kind !== 'cell' && bodyTypeOf(one)).map(({ layer }) => layer),
    );
    this.saysWhatIsSolid = all.some(
      (one) =>
        !this.isBackground(one) &&
        (one.kind === 'cell' ? this.has(one, 'solid') : this.layerHas(one, 'solid')),
    );
  }

  /** Whether the nearest label that mentions a mark affirms it. */
  has(candidate: Candidate, mark: Mark): boolean {
    return this.nearest(candidate, this.labelsOf(candidate), [mark]) === mark;
  }

  layerHas(candidate: Candidate, mark: Mark): boolean {
    return this.nearest(candidate, this.layerLabelsOf(candidate), [mark]) === mark;
  }

  judge(candidate: Candidate): Verdict {
    if (this.has(candidate, 'sensor')) return 'sensor';
    if (this.isBackground(candidate)) {
      return !candidate.layer.hasParallax && this.ownHas(candidate, 'liquid') ? 'sensor' : null;
    }
    if (this.has(candidate, 'oneWay')) return 'oneWay';
    const said = this.nearest(candidate, this.labelsOf(candidate), ['solid', 'liquid', 'pickup']);
    const isSolid = said === 'solid';
    if (!isSolid && this.has(candidate, 'liquid')) return 'sensor';
    if (said === 'pickup') return candidate.kind !== 'cell' && isNamed(candidate) ? null : 'sensor';
    if (said === 'not solid') return null;
    if (candidate.kind === 'cell') return this.judgeTile(candidate, isSolid);
    return isSolid ? 'solid' : this.judgeObject(candidate);
  }

  private judgeTile(candidate: Candidate, isMarkedSolid: boolean): Verdict {
    const { tile, layer } = candidate;
    if (tile!.hasShapes || this.ownHas(candidate, 'solid')) return 'solid';
    // One layer can hold every kind of tile, whatever it is called.
    if (this.ownHas(candidate, 'background')) return null;
    if (this.ownHas(candidate, 'ground') && this.layersWithWalls.has(layer)) return undefined;
    if (isMarkedSolid || this.has(candidate, 'wall') || this.ownHas(candidate, 'platform')) return 'solid';
    if (this.saysWhatIsSolid) return null;
    if (this.layerHas(candidate, 'platform')) return 'solid';
    return layer.isPicture && !this.ownHas(candidate, 'ground') ? null : undefined;
  }

  private judgeObject(candidate: Candidate): Verdict {
    const { kind, tile, layer } = candidate;
    const isTerrain = (test: (candidate: Candidate, mark: Mark) => boolean) =>
      (['wall', 'platform', 'ground'] as const).some((mark) => test.call(this, candidate, mark));
    // A body that moves is the game's to add, with its own options.
    if (this.layersWithBodies.has(layer)) return bodyTypeOf(candidate) === 'static' ? 'solid' : null;
    if (isTerrain(this.ownHas) || this.layerHas(candidate, 'wall')) return 'solid';
    if (isNamed(candidate)) return null;
    if (tile?.hasShapes) return 'solid';
    return !this.saysWhatIsSolid && (kind !== 'tile' || isTerrain(this.layerHas)) ? 'solid' : null;
  }

  private isBackground(candidate: Candidate): boolean {
    const said = this.nearest(candidate, candidate.layer.labels, ['oneWay', 'solid', 'background']);
    return said === 'background' || (candidate.layer.hasParallax && said !== 'solid' && said !== 'oneWay');
  }

  private ownHas(candidate: Candidate, mark: Mark): boolean {
    return this.nearest(candidate, candidate.labels, [mark]) === mark;
  }

  /** Beside an IntGrid, the name of a picture says only what it shows, as "Wall_tops" does. */
  private layerLabelsOf({ layer }: Candidate): readonly Label[] {
    return layer.isPicture && this.hasGrids ? [] : layer.labels;
  }

  private labelsOf(candidate: Candidate): readonly Label[] {
    return [...candidate.labels, ...this.layerLabelsOf(candidate)];
  }

  /** The first of `wanted` that is affirmed, going outwards. One that is denied is not looked for further out. */
  private nearest(
    candidate: Candidate,
    labels: readonly Label[],
    wanted: readonly Mark[],
  ): Mark | 'not solid' | null {
    const denied = new Set<Mark>();
    for (const label of labels) {
      if (!this.marks.has(label)) this.marks.set(label, marksOf(label, candidate.kind !== 'cell'));
      for (const mark of wanted) {
        const holds = this.marks.get(label)!.get(mark);
        if (holds && !denied.has(mark)) return mark;
        if (holds === false) denied.add(mark);
      }
    }
    return denied.has('solid') ? 'not solid' : null;
  }
}
