// Pictures are LDtk's tile layers and auto-layers, as against its IntGrids. Their tiles collide by the enum tags that
// their tileset gives them.
import { rect } from 'carom';
import { within } from '../errors';
import { toNumber, type Fields } from '../fields';
import { collectIds, type Area } from '../grid';
import type { CellType, Layer, TileLayerEntry } from '../model';
import { atOrigin, makeTileLayer } from '../placing';
import { makeProperties } from '../properties';
import type { LevelTile } from '../types';
import { makeLabel, readPair } from './records';

/** The ids of cells that hold several tiles, or one that is off the grid, start here. */
const FIRST_MIXED_ID = 2 ** 30 + 1;

/** A tile, and how far it is from the top left of its cell. */
export interface Stamp {
  tileId: number;
  x: number;
  y: number;
}

export class Tileset {
  private readonly tags = new Map<number, string[]>();
  private readonly tiles = new Map<number, LevelTile>();

  constructor(readonly fields: Fields) {
    for (const tag of fields.records('enumTags')) {
      for (const id of tag.array('tileIds').map(toNumber)) {
        if (Number.isNaN(id)) tag.refuse('tileIds', 'a list of numbers');
        this.tags.set(id, [...(this.tags.get(id) ?? []), tag.text('enumValueId')]);
      }
    }
  }

  get hasTags(): boolean {
    return this.tags.size > 0;
  }

  /** Its value is 0, since a selector's numbers mean the values of IntGrids. */
  tile(tileId: number): LevelTile {
    if (!this.tiles.has(tileId)) {
      const label = makeLabel('', {
        tags: this.tags.get(tileId) ?? [],
        properties: makeProperties([['tileId', tileId]]),
      });
      this.tiles.set(tileId, {
        ...label,
        value: 0,
        tileset: this.fields.text('identifier'),
        hasShapes: false,
      });
    }
    return this.tiles.get(tileId)!;
  }
}

/** Every tile that was placed by hand, and those placed by rules that have tags. The topmost come last. */
export function listStamps(fields: Fields, tileset: Tileset): Stamp[] {
  const read = (tile: Fields): Stamp => {
    const [x, y] = readPair(tile, 'px');
    // Before 0.6 the id was only in the editor's own data.
    return { tileId: tile.count('t', 0), x, y };
  };
  const automatic = tileset.hasTags ? fields.records('autoLayerTiles').map(read) : [];
  return [
    ...fields.records('gridTiles').map(read),
    ...automatic.filter(({ tileId }) => tileset.tile(tileId).tags.length > 0),
  ];
}

export function readPicture(
  fields: Fields,
  stamps: readonly Stamp[],
  tileset: Tileset,
  area: Area,
  layer: Layer,
): TileLayerEntry {
  const size = fields.positive('__gridSize');
  const tileSize = tileset.fields.positive('tileGridSize', size);
  const stacks = new Map<number, Stamp[]>();
  for (const { tileId, x, y } of stamps) {
    // A rule's offset can put a tile outside the layer. It then sticks out of the nearest cell.
    const nearest = (at: number, count: number) => Math.max(Math.min(Math.round(at / size), count - 1), 0);
    const [column, row] = [nearest(x, area.columns), nearest(y, area.rows)];
    const index = row * area.columns + column;
    if (!stacks.has(index)) stacks.set(index, []);
    stacks.get(index)!.push({ tileId, x: x - column * size, y: y - row * size });
  }

  const cells = new Uint32Array(area.columns * area.rows);
  const kinds = new Map<string, { id: number; stack: Stamp[] }>();
  for (const [index, stack] of stacks) {
    const key = stack.map(({ tileId, x, y }) => `${tileId} ${x} ${y}`).join();
    const isPlain = key === `${stack[0].tileId} 0 0`;
    if (!kinds.has(key))
      kinds.set(key, { id: isPlain ? stack[0].tileId + 1 : FIRST_MIXED_ID + kinds.size, stack });
    cells[index] = kinds.get(key)!.id;
  }
  const grids = cells.length > 0 ? [{ ...area, cells }] : [];
  const used = new Set(collectIds(grids, fields.where));

  const pieceOf = ({ tileId, x, y }: Stamp) => ({
    placed: atOrigin(within(fields.where, () => rect(x, y, tileSize, tileSize))),
    tile: tileset.tile(tileId),
    fillsCell: x === 0 && y === 0 && tileSize === size,
  });
  const types = new Map<number, CellType>();
  for (const { id, stack } of kinds.values()) {
    if (used.has(id)) types.set(id, { tile: tileset.tile(stack.at(-1)!.tileId), pieces: stack.map(pieceOf) });
  }
  return makeTileLayer({ layer, tileWidth: size, tileHeight: size, grids, types });
}
