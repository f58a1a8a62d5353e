// Decides whether the tiles that no mark speaks of are solid, by what else the map holds.
import { CaromError } from 'carom';
import { CellSet, fillOf } from './coverage.js';
import type { Mark } from './marks.js';
import type { Layer, TileLayerEntry } from './model.js';
import type { Candidate } from './selectors.js';

export interface Evidence {
  unmarked: readonly Candidate[];
  /** What marks have made solid. */
  solids: readonly Candidate[];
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

/** Gives those that are solid. */
export function chooseUnmarked(evidence: Evidence): Set<Candidate> {
  const { unmarked, solids, has, layerHas } = evidence;
  const all = groupTiles(evidence);
  if (all.length === 0) return new Set();
  const solidTiles = solids.filter(({ entry }) => entry);
  const walls = new CellSet(solidTiles.filter((tile) => has(tile, 'wall')));
  const possible = all.filter(({ tiles }) => !has(tiles[0], 'foreground'));
  const floors = possible.filter((group) => isFloor(group, walls));
  const groups = possible.filter((group) => !floors.includes(group));
  const hasWallLayer = solids.some((solid) => layerHas(solid, 'wall'));
  const chosen = (list: readonly Group[]) => new Set(list.flatMap(({ tiles }) => tiles));

  if (solidTiles.length === 0 && !hasWallLayer) {
    if (groups.length === 1 && floors.length === 0) return chosen(groups);
    const isMadeOfObjects = solids.some(
      (solid) => solid.tile?.hasShapes || isOfTerrainLayer(solid, evidence),
    );
    return groups.length === 0 && isMadeOfObjects ? chosen([]) : failAmbiguous(all, floors, evidence);
  }
  // With a floor and no platforms, the map is seen from above, and the rest lies on the floor.
  if (floors.length > 0 && !solids.some((solid) => layerHas(solid, 'platform'))) return chosen([]);

  const layersWithSolids = new Set(solidTiles.map(({ layer }) => layer));
  const terrain = groups.filter(({ entry, isGround }) => isGround || layersWithSolids.has(entry.layer));
  if (hasWallLayer || terrain.length === groups.length) return chosen(terrain);
  // A layer that is larger than all that is solid may well be the main one.
  const size = new CellSet([
    ...solidTiles,
    ...unmarked.filter((tile) => terrain.some(({ entry }) => entry === tile.entry)),
  ]).count();
  const isDoubtful = groups.some(
    (group) => !terrain.includes(group) && new CellSet(group.tiles).count() > size,
  );
  return isDoubtful ? failAmbiguous(all, floors, evidence) : chosen(terrain);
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
function isFloor({ entry, tiles, isGround }: Group, walls: CellSet): boolean {
  if (fillOf(entry) > FULL || (isGround && entry.layout)) return true;
  if (walls.isEmpty) return false;
  const cells = new CellSet(tiles);
  if (walls.share((x, y) => cells.has(x, y)) > 1 / 2) return true;
  if (!isGround) return false;
  const open = cells.share(
    (x, y) => !cells.has(x, y - entry.tileHeight) && !walls.has(x, y - entry.tileHeight),
  );
  return open < cells.share((x, y) => walls.has(x, y - entry.tileHeight));
}

function failAmbiguous(groups: readonly Group[], floors: readonly Group[], evidence: Evidence): never {
  const { solids, where } = evidence;
  const entriesOf = (list: readonly Group[]) =>
    [...new Set(list.map(({ entry }) => entry))].slice(0, MOST_LAYERS_SHOWN);
  const nameOf = ({ labels }: Layer) => JSON.stringify(labels[0].name);
  const entries = entriesOf(groups);
  const listed = entries.map((entry) => `${nameOf(entry.layer)} (${Math.round(100 * fillOf(entry))}% full)`);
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
