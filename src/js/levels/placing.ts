// From pieces and grids to the core's shapes.
import { compound, math, tilemap, type Shape } from 'carom';
import { reject } from '../base/errors';
import { within } from './errors';
import { spreadCells } from './layout';
import type { Cells, Frame, Piece, TileLayerEntry } from './model';
import type { Cell, LevelPlaced } from './types';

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
export function placeCells(source: Cells): LevelPlaced {
  const { layer, types, layout } = source;
  const {
    cellWidth: tileWidth = source.tileWidth,
    cellHeight: tileHeight = source.tileHeight,
    x = 0,
  } = layout ?? {};
  const grids = layout ? source.grids.flatMap((grid) => spreadCells(grid, layout)) : source.grids;
  return within(layer.where, () => {
    const tiles = new Map<number, { shape: Shape }>();
    for (const [id, { pieces }] of types) {
      if (!pieces.every(({ fillsCell }) => fillsCell)) tiles.set(id, { shape: joinPieces(pieces) });
      else if (layout) tiles.set(id, { shape: layout.fullCell });
    }
    const maps = grids.map(({ columns, cells, firstColumn, firstRow }) => {
      // Each of many islands takes only the tiles that it uses.
      const used = grids.length > 1 ? pick(tiles, new Set(cells)) : tiles;
      return tilemap({ columns, tileWidth, tileHeight, cells, tiles: used, firstColumn, firstRow });
    });
    if (maps.length === 0) maps.push(tilemap({ columns: 1, tileWidth, tileHeight, cells: [0] }));
    const shape = maps.length === 1 ? maps[0] : compound(maps.map(atOrigin));
    return { shape, x: layer.x + x, y: layer.y, angle: 0 };
  });
}

function pick<T>(values: ReadonlyMap<number, T>, keys: Iterable<number>): Map<number, T> {
  return new Map([...keys].flatMap((key) => (values.has(key) ? [[key, values.get(key)!] as const] : [])));
}

export function makeTileLayer(cells: Cells): TileLayerEntry {
  const { layer, tileWidth, tileHeight, types, layout } = cells;
  const tiles = new Map([...types].map(([id, { tile }]) => [id, tile]));
  const placed = placeCells(cells);
  const converter =
    (convert = ({ column, row }: Cell) => ({ column, row })) =>
    (cell: Cell) =>
      Number.isInteger(cell?.column) && Number.isInteger(cell.row)
        ? convert(cell)
        : reject('cell', cell, 'a whole column and row, as in hit.tile');
  const [toEditor, fromEditor] = [converter(layout?.toEditor), converter(layout?.fromEditor)];
  return {
    ...cells,
    source: {
      ...layer.labels[0],
      placed,
      tileWidth,
      tileHeight,
      tiles,
      visible: layer.visible,
      toEditor,
      fromEditor,
    },
  };
}
