// From pieces and grids to the core's shapes.
import { compound, math, tilemap, type Shape } from 'carom';
import { within } from './errors.js';
import type { Cells, Frame, Piece, TileLayerEntry } from './model.js';
import type { LevelPlaced } from './types.js';

export const atOrigin = (shape: Shape): LevelPlaced => ({ shape, x: 0, y: 0, angle: 0 });

/** A single piece is not wrapped in a compound. */
export function placePieces(pieces: readonly Piece[], { x, y, angle }: Frame): LevelPlaced {
  if (pieces.length > 1) return { shape: joinPieces(pieces), x, y, angle };
  const part = pieces[0].placed;
  const [cos, sin] = [math.cos(angle), math.sin(angle)];
  return {
    shape: part.shape,
    x: x + (part.x * cos - part.y * sin),
    y: y + (part.x * sin + part.y * cos),
    angle: angle + part.angle,
  };
}

function joinPieces(pieces: readonly Piece[]): Shape {
  const [{ placed }] = pieces;
  const isBare = pieces.length === 1 && placed.x === 0 && placed.y === 0 && placed.angle === 0;
  return isBare ? placed.shape : compound(pieces.map((piece) => piece.placed));
}

/** One tile map, or a compound of them where the grids lie far apart. */
export function placeCells({ layer, tileWidth, tileHeight, grids, types }: Cells): LevelPlaced {
  return within(layer.where, () => {
    const tiles = new Map<number, { shape: Shape }>();
    for (const [id, { pieces }] of types) {
      const isFull = pieces.length === 0 || (pieces.length === 1 && pieces[0].fillsCell);
      if (!isFull) tiles.set(id, { shape: joinPieces(pieces) });
    }
    const maps = grids.map(({ columns, cells, firstColumn, firstRow }) => {
      // Each of many islands takes only the tiles that it uses.
      const used = grids.length > 1 ? pick(tiles, new Set(cells)) : tiles;
      return tilemap({ columns, tileWidth, tileHeight, cells, tiles: used, firstColumn, firstRow });
    });
    if (maps.length === 0) maps.push(tilemap({ columns: 1, tileWidth, tileHeight, cells: [0] }));
    const shape = maps.length === 1 ? maps[0] : compound(maps.map(atOrigin));
    return { shape, x: layer.x, y: layer.y, angle: 0 };
  });
}

function pick<T>(values: ReadonlyMap<number, T>, keys: Iterable<number>): Map<number, T> {
  return new Map([...keys].flatMap((key) => (values.has(key) ? [[key, values.get(key)!] as const] : [])));
}

export function makeTileLayer(cells: Cells): TileLayerEntry {
  const { layer, tileWidth, tileHeight, types } = cells;
  const tiles = new Map([...types].map(([id, { tile }]) => [id, tile]));
  const placed = placeCells(cells);
  return {
    ...cells,
    source: { ...layer.labels[0], placed, tileWidth, tileHeight, tiles, visible: layer.visible },
  };
}
