// Where each of Tiled's orientations puts cells and objects on screen.
import { polygon } from 'carom';
import { show } from '../../base/errors';
import { fail, within } from '../errors';
import type { Fields } from '../fields';
import type { Area } from '../grid';
import { spreadArea, type Layout } from '../layout';
import type { Level } from '../types';
import { IDENTITY, type Transform } from './transform';

export interface Orientation {
  name: string;
  /** As the map states them. */
  tileWidth: number;
  tileHeight: number;
  /** The box round a cell. A tile's image stands on its bottom left corner. */
  boxWidth: number;
  boxHeight: number;
  /** From the coordinates of objects to the screen. */
  projection: Transform;
  layout?: Layout;
}

export function readOrientation(map: Fields): Orientation {
  const name = map.word('orientation') || 'orthogonal';
  const [tileWidth, tileHeight] = [map.positive('tilewidth'), map.positive('tileheight')];
  const plain = {
    name,
    tileWidth,
    tileHeight,
    boxWidth: tileWidth,
    boxHeight: tileHeight,
    projection: IDENTITY,
  };
  if (name === 'orthogonal') return plain;
  if (name === 'isometric') return isometric(plain, map.count('height'), map.where);
  if (name === 'staggered' || name === 'hexagonal') return staggered(plain, map);
  const known = 'orthogonal, isometric, staggered and hexagonal';
  return fail(map.where, `its orientation is ${show(name)}; only ${known} maps can be read`, 'UNSUPPORTED');
}

/** Along both axes, a cell is as many units long as it is high. `rows` of them lie left of the top corner. */
export function isometricProjection(tileWidth: number, tileHeight: number, rows: number): Transform {
  const across = tileWidth / (2 * tileHeight);
  return { xx: across, xy: -across, yx: 1 / 2, yy: 1 / 2, x: Math.trunc((rows * tileWidth) / 2), y: 0 };
}

function isometric(plain: Orientation, rows: number, where: string): Orientation {
  const { tileWidth, tileHeight } = plain;
  const [cellWidth, cellHeight] = [tileWidth / 2, tileHeight / 2];
  const projection = isometricProjection(tileWidth, tileHeight, rows);
  const layout: Layout = {
    cellWidth,
    cellHeight,
    x: projection.x - rows * cellWidth,
    fromEditor: ({ column, row }) => ({ column: column - row + rows - 1, row: column + row }),
    toEditor: ({ column, row }) => ({
      column: (row + column - rows + 1) / 2,
      row: (row - column + rows - 1) / 2,
    }),
    fullCell: within(where, () => cutCorners(tileWidth, tileHeight, cellWidth, cellHeight)),
  };
  return { ...plain, projection, layout };
}

/** A staggered map is a hexagonal one whose flat sides have no length. Tiled rounds the halves down. */
function staggered(plain: Orientation, map: Fields): Orientation {
  const [axis, index] = [map.word('staggeraxis') || 'y', map.word('staggerindex') || 'odd'];
  if (axis !== 'x' && axis !== 'y') map.refuse('staggeraxis', '"x" or "y"');
  if (index !== 'odd' && index !== 'even') map.refuse('staggerindex', '"odd" or "even"');
  const side = plain.name === 'hexagonal' ? map.count('hexsidelength', 0) : 0;
  const [sideX, sideY] = axis === 'x' ? [side, 0] : [0, side];
  const [cutX, cutY] = [
    Math.trunc((plain.tileWidth - sideX) / 2),
    Math.trunc((plain.tileHeight - sideY) / 2),
  ];
  if (cutX < 0 || cutY < 0) map.refuse('hexsidelength', 'no more than the size of a tile');
  const [cellWidth, cellHeight] = [cutX + sideX, cutY + sideY];
  if (cellWidth === 0 || cellHeight === 0) map.refuse(cellWidth ? 'tileheight' : 'tilewidth', '2 or more');

  const [boxWidth, boxHeight] = [cellWidth + cutX, cellHeight + cutY];
  const shift = (line: number) => (line & 1) ^ Number(index === 'even');
  const layout: Layout = {
    cellWidth,
    cellHeight,
    x: 0,
    fromEditor: ({ column, row }) =>
      axis === 'x' ? { column, row: 2 * row + shift(column) } : { column: 2 * column + shift(row), row },
    toEditor: ({ column, row }) =>
      axis === 'x' ? { column, row: (row - shift(column)) / 2 } : { column: (column - shift(row)) / 2, row },
    fullCell: within(map.where, () => cutCorners(boxWidth, boxHeight, cutX, cutY)),
  };
  return { ...plain, boxWidth, boxHeight, layout };
}

/** A box without a triangle at each corner. */
function cutCorners(width: number, height: number, cutX: number, cutY: number) {
  const [right, bottom] = [width - cutX, height - cutY];
  const upper = [0, cutY, cutX, 0, right, 0, width, cutY];
  const lower = [width, bottom, right, height, cutX, height, 0, bottom];
  return polygon([...upper, ...lower]);
}

/** The rectangle on screen round an area of cells. */
export function boundsOf(area: Area, { layout, boxWidth, boxHeight }: Orientation): Level['bounds'] {
  const { firstColumn, firstRow, columns, rows } = layout ? spreadArea(area, layout) : area;
  const { cellWidth = boxWidth, cellHeight = boxHeight, x = 0 } = layout ?? {};
  return {
    left: x + firstColumn * cellWidth,
    top: firstRow * cellHeight,
    right: x + (firstColumn + columns) * cellWidth + (boxWidth - cellWidth),
    bottom: (firstRow + rows) * cellHeight + (boxHeight - cellHeight),
  };
}
