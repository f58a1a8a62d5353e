// Decides whether the tiles that have no mark are solid, by what else the map holds. docs/levels.md has the rules.
import { CaromError } from 'carom';
import { CellSet, coverageOf } from './coverage';
import type { Mark } from './marks';
import type { Layer, TileLayerEntry } from './model';
import type { Candidate } from './selectors';

export interface Evidence {
  unmarked: readonly Candidate[];
  /** What marks have made solid. */
  solids: readonly Candidate[];
  /** The tiles that are water or lava. */
  liquids: readonly Candidate[];
  has(candidate: Candidate, mark: Mark): boolean;
  layerHas(candidate: Candidate, mark: Mark): boolean;
  where: string;
}

/** The unmarked tiles of one layer. Those that are called ground are a group apart. */
interface Group {
  entry: TileLayerEntry;
  tiles: Candidate[];
  isGround: boolean;
}

/** If a layer with more of its cells than this were solid, there would be next to no room to walk. */
const FULL = 0.85;
const MOST_LAYERS_SHOWN = 20;

const tilesOf = (groups: readonly Group[]): Candidate[] => groups.flatMap(({ tiles }) => tiles);

/** Gives those that are solid. */
export function chooseUnmarked(evidence: Evidence): Set<Candidate> {
  const solidLayers = new Set(evidence.solids.map(({ layer }) => layer));
  const all = groupTiles(evidence);
  if (all.length === 0) return new Set();
  const possible = all.filter(
    ({ entry, tiles }) => solidLayers.has(entry.layer) || !evidence.has(tiles[0], 'foreground'),
  );
  const floors = possible.filter((group) => isFloor(group, evidence));
  const others = possible.filter((group) => !floors.includes(group));
  return new Set(tilesOf(chooseGroups(others, floors, evidence) ?? failAmbiguous(all, floors, evidence)));
}

/** The solid ones among the groups that are no floors. Null if there is doubt. */
function chooseGroups(
  groups: readonly Group[],
  floors: readonly Group[],
  evidence: Evidence,
): readonly Group[] | null {
  const { solids, layerHas } = evidence;
  const solidTiles = solids.filter(({ entry }) => entry);
  const hasLayerOf = (mark: Mark) => solids.some((solid) => layerHas(solid, mark));
  if (solidTiles.length === 0 && !hasLayerOf('wall')) {
    if (groups.length === 1 && floors.length === 0) return groups;
    const isMadeOfObjects = solids.some(
      (solid) => solid.tile?.hasShapes || isOfTerrainLayer(solid, evidence),
    );
    return groups.length === 0 && isMadeOfObjects ? [] : null;
  }
  // With a floor and no platforms, the map is seen from above, and the rest lies on the floor.
  if (floors.length > 0 && !hasLayerOf('platform')) {
    // But in front of a sky that is not called so, the blocks of a platformer lie beside its slopes.
    const mayBeSideView = !hasLayerOf('wall') && !floors.some(({ isGround }) => isGround);
    return mayBeSideView && groups.some((group) => hasOnlySlopes(group, solidTiles)) ? null : [];
  }

  const solidLayers = new Set(solidTiles.map(({ layer }) => layer));
  const terrain = groups.filter(({ entry, isGround }) => isGround || solidLayers.has(entry.layer));
  const rest = hasLayerOf('wall') ? [] : groups.filter((group) => !terrain.includes(group));
  // Beside walls that are all objects, nothing shows whether ground is a floor.
  if (solidTiles.length === 0) return terrain.length === 0 ? [] : null;
  // A lone layer that is no floor needs no counting.
  if (groups.length === 1 && solidLayers.size === 1 && solidLayers.has(groups[0].entry.layer)) return groups;
  const count = new CellSet([...solidTiles, ...tilesOf(terrain)]).count();
  const isFull = terrain.some(({ entry }) => count > FULL * coverageOf(entry).size);
  // A layer that is larger than all that is solid may well be the main one.
  return isFull || rest.some(({ tiles }) => new CellSet(tiles).count() > count) ? null : terrain;
}

function hasOnlySlopes({ entry }: Group, solidTiles: readonly Candidate[]): boolean {
  const own = solidTiles.filter((tile) => tile.entry === entry);
  return !entry.layout && own.length > 0 && own.every(({ piece }) => piece?.placed.shape.kind === 'polygon');
}

function isOfTerrainLayer(solid: Candidate, { layerHas }: Evidence): boolean {
  return layerHas(solid, 'ground') || layerHas(solid, 'platform');
}

function groupTiles({ unmarked, has }: Evidence): Group[] {
  const byLayer = new Map<Layer, Group[]>();
  for (const tile of unmarked) {
    const entry = tile.entry!;
    if (!byLayer.has(tile.layer))
      byLayer.set(
        tile.layer,
        [false, true].map((isGround) => ({ entry, tiles: [], isGround })),
      );
    byLayer.get(tile.layer)![Number(has(tile, 'ground'))].tiles.push(tile);
  }
  return [...byLayer.values()].flat().filter(({ tiles }) => tiles.length > 0);
}

/** A floor is walked over, and so is no obstacle. Ground that is seen from the side has an open top instead. */
function isFloor({ entry, tiles, isGround }: Group, { solids, liquids, has }: Evidence): boolean {
  const elsewhere = (others: readonly Candidate[]) =>
    new CellSet(others.filter((one) => one.entry && one.entry !== entry));
  const { painted, size } = coverageOf(entry);
  if (painted + elsewhere(liquids).count() > FULL * size || (isGround && entry.layout)) return true;
  const cells = new CellSet(tiles);
  if (elsewhere(solids).share((x, y) => cells.has(x, y)) > 1 / 2) return true;

  const wallTiles = solids.filter((solid) => solid.entry && has(solid, 'wall'));
  if (!isGround || wallTiles.length === 0) return false;
  const [walls, up] = [new CellSet(wallTiles), entry.tileHeight];
  const open = cells.share((x, y) => !cells.has(x, y - up) && !walls.has(x, y - up));
  return open < cells.share((x, y) => walls.has(x, y - up));
}

function describeLayer(entry: TileLayerEntry): string {
  const { painted, size } = coverageOf(entry);
  return `${nameOf(entry.layer)} (${Math.round((100 * painted) / size)}% full)`;
}

const nameOf = ({ labels }: Layer): string => JSON.stringify(labels[0].name);

function failAmbiguous(groups: readonly Group[], floors: readonly Group[], evidence: Evidence): never {
  const { solids, where } = evidence;
  const entriesOf = (list: readonly Group[]) =>
    [...new Set(list.map(({ entry }) => entry))].slice(0, MOST_LAYERS_SHOWN);
  const entries = entriesOf(groups);
  const listed = entries.map(describeLayer);
  const likely = entriesOf(groups.filter((group) => !floors.includes(group))).map(({ layer }) => layer);
  const names = new Set(
    [
      ...likely,
      ...solids.filter((solid) => solid.entry || isOfTerrainLayer(solid, evidence)).map(({ layer }) => layer),
    ]
      .filter(({ labels }) => labels[0].name)
      .map(nameOf),
  );
  const values = [...new Set(groups[0].tiles.map(({ tile }) => tile!.value))].slice(-2);
  const [what, example] = likely.some(({ labels }) => labels[0].name)
    ? ['Name the layers that are', [...names].slice(0, MOST_LAYERS_SHOWN)]
    : ['Give the values of the tiles that are, or [] for none', values];
  throw new CaromError(
    'AMBIGUOUS_LEVEL',
    `${where}: nothing says what is solid in the tile layer${entries.length > 1 ? 's' : ''} ${listed.join(', ')}. ` +
      `${what}, as in level.addTo(world, { solid: [${example.join(', ')}] }), or call a layer "Collisions" in the editor`,
  );
}
