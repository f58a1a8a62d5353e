// Global ids, and where a tile's image and collision shapes land when it is drawn.
import { bounds, type Vec } from 'carom';
import { fail } from '../errors';
import type { Piece } from '../model';
import type { Label, LevelTile } from '../types';
import { boxFigure, placeFigure, type Figure } from './figures';
import type { Orientation } from './orientation';
import { compose, IDENTITY, isUpright, rigid, type Transform } from './transform';

const [HORIZONTAL, VERTICAL, DIAGONAL, HEXAGONAL] = [0x80000000, 0x40000000, 0x20000000, 0x10000000];

export const withoutFlips = (gid: number): number => gid & (HEXAGONAL - 1);

const isHexagonal = ({ name }: Orientation): boolean => name === 'hexagonal';

/** Drops the flips of an empty cell, and the hexagonal bit where it only lingers. */
export function tidyGid(gid: number, orientation: Orientation): number {
  if (withoutFlips(gid) === 0) return 0;
  return isHexagonal(orientation) ? gid : (gid & ~HEXAGONAL) >>> 0;
}

/** How a tileset draws all its tiles. */
export interface Drawing {
  offsetX: number;
  offsetY: number;
  /** The anchor of a tile object, as fractions of its width and height. By default it is on the bottom. */
  anchor?: Vec;
  fillsGrid: boolean;
  keepsAspect: boolean;
}

export interface TileShape {
  figure: Figure;
  /** From the figure to the tile's image. */
  transform: Transform;
  label: Label;
}

export interface TileDefinition {
  label: Label;
  /** Without the defaults of its class, which an object of another class does not get. */
  ownProperties: Label['properties'];
  tileset: string;
  drawing: Drawing;
  /** Of its image; 0 where the file does not say. */
  width: number;
  height: number;
  shapes: readonly TileShape[];
  where: string;
}

export function describeTile({ label, tileset, shapes }: TileDefinition, gid: number): LevelTile {
  return { ...label, value: withoutFlips(gid), tileset, hasShapes: shapes.length > 0 };
}

/** A box to draw a tile in, given by its bottom left corner. */
interface Box {
  left: number;
  bottom: number;
  width: number;
  height: number;
  orientation: Orientation;
}

/** `where` is what needs the size. */
export function imageSize(tile: TileDefinition, where: string): [number, number] {
  if (tile.width > 0 && tile.height > 0) return [tile.width, tile.height];
  return fail(
    where,
    `the size of its image is needed, but ${tile.where} gives none; save that again in Tiled`,
  );
}

/** From the image's coordinates to those of the box: scale, swap, mirror, turn, and last the offset. */
function imageToBox(tile: TileDefinition, gid: number, box: Box, where: string): Transform {
  const { keepsAspect, offsetX, offsetY } = tile.drawing;
  const [imageWidth, imageHeight] = imageSize(tile, where);
  let { width, height } = box;
  let [scaleX, scaleY] = [width / imageWidth, height / imageHeight];
  let t = { ...IDENTITY, xx: scaleX, yy: scaleY };
  if (keepsAspect) {
    scaleX = scaleY = Math.min(scaleX, scaleY);
    const [x, y] = [(width - imageWidth * scaleX) / 2, (height - imageHeight * scaleY) / 2];
    t = { ...IDENTITY, xx: scaleX, yy: scaleY, x, y };
  }
  const turns = isHexagonal(box.orientation);
  if (gid & DIAGONAL && !turns) {
    t = compose({ ...IDENTITY, xx: 0, xy: 1, yx: 1, yy: 0 }, t);
    [width, height] = [height, width];
  }
  if (gid & HORIZONTAL) t = compose({ ...IDENTITY, xx: -1, x: width }, t);
  if (gid & VERTICAL) t = compose({ ...IDENTITY, yy: -1, y: height }, t);
  if (turns && gid & (DIAGONAL | HEXAGONAL)) {
    const turn = rigid(width / 2, height / 2, (gid & DIAGONAL ? 60 : 0) + (gid & HEXAGONAL ? 120 : 0));
    t = compose(turn, { ...t, x: t.x - width / 2, y: t.y - height / 2 });
  }
  return { ...t, x: t.x + box.left + offsetX * scaleX, y: t.y + box.bottom - height + offsetY * scaleY };
}

function placeShapes(tile: TileDefinition, toBox: Transform, warnings: Set<string>): Piece[] {
  return tile.shapes.map(({ figure, transform, label }) => ({
    label,
    placed: placeFigure(figure, compose(toBox, transform), warnings),
  }));
}

/** The tile's shapes, from the top left of the box round its cell. */
export function piecesInCell(
  tile: TileDefinition,
  gid: number,
  orientation: Orientation,
  where: string,
  warnings: Set<string>,
): Piece[] {
  if (tile.shapes.length === 0) return [];
  const { tileWidth, tileHeight, boxHeight, layout } = orientation;
  const [width, height] = tile.drawing.fillsGrid ? [tileWidth, tileHeight] : imageSize(tile, where);
  const toBox = imageToBox(tile, gid, { left: 0, bottom: boxHeight, width, height, orientation }, where);
  return placeShapes(tile, toBox, warnings).map((piece, i) => {
    const { figure, transform } = tile.shapes[i];
    if (layout || figure.kind !== 'rectangle' || !isUpright(transform)) return piece;
    const { left, top, right, bottom } = bounds(piece.placed);
    return { ...piece, fillsCell: left === 0 && top === 0 && right === tileWidth && bottom === tileHeight };
  });
}

/** The tile's shapes, or else its image's box, from the anchor of an object of that size. */
export function piecesInObject(
  tile: TileDefinition,
  gid: number,
  [width, height]: readonly [number, number],
  orientation: Orientation,
  where: string,
  warnings: Set<string>,
): Piece[] {
  const { keepsAspect, offsetX, offsetY } = tile.drawing;
  const anchor = tile.drawing.anchor ?? { x: orientation.name === 'isometric' ? 1 / 2 : 0, y: 1 };
  const box = { left: -anchor.x * width, bottom: (1 - anchor.y) * height, width, height, orientation };
  if (tile.shapes.length > 0) return placeShapes(tile, imageToBox(tile, gid, box, where), warnings);

  // An image that simply fills the box needs no size, and an image of 1 x 1 adds no rounding.
  const image = keepsAspect || offsetX !== 0 || offsetY !== 0 ? tile : { ...tile, width: 1, height: 1 };
  const toBox = imageToBox(image, gid, box, where);
  return [{ placed: placeFigure(boxFigure(image.width, image.height, where), toBox, warnings) }];
}
