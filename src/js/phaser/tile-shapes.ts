// What one tile of a Phaser layer is to Carom: its shape and its material.
import { CaromError, type Placed, type Shape, type TileDefinition, type Vec } from 'carom';
import { chain, circle, compound, ellipse, polygon, rect } from 'carom';
import { stretch } from '../outlines/stretch';
import type { Tile } from './types';

/** An object of Tiled's collision editor, as Phaser keeps it. */
interface Figure extends Vec {
  width?: number;
  height?: number;
  rotation?: number;
  ellipse?: boolean;
  polygon?: Vec[];
  polyline?: Vec[];
}

const PROPERTIES = ['oneWay', 'friction', 'bounce', 'surfaceSpeed'] as const;

/** Gives null for a full cell with no material of its own, which needs no definition. */
export function defineTile(tile: Tile, isOneWay: boolean, given?: TileDefinition): TileDefinition | null {
  const properties = (tile.tileset?.getTileProperties(tile.index) ?? {}) as TileDefinition;
  const definition: TileDefinition = {
    ...Object.fromEntries(PROPERTIES.filter((key) => key in properties).map((key) => [key, properties[key]])),
    ...given,
  };
  if (isOneWay) definition.oneWay = true;
  // A mirrored belt runs the other way.
  if (definition.surfaceSpeed && tile.flipX !== tile.flipY) definition.surfaceSpeed *= -1;
  const shape = asDrawn(tile, definition.shape ?? figuresOf(tile));
  if (shape) definition.shape = shape;
  return Object.keys(definition).length ? definition : null;
}

function figuresOf(tile: Tile): Shape | undefined {
  const figures = (tile.getCollisionGroup() as { objects?: Figure[] } | null)?.objects ?? [];
  try {
    const parts = figures.flatMap(placeFigure);
    if (!parts.length) return undefined;
    return parts.length === 1 && !parts[0].x && !parts[0].y && !parts[0].angle
      ? parts[0].shape
      : compound(parts);
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const where = `the collision shapes of tile ${tile.index} in tileset "${tile.tileset?.name}"`;
    throw new CaromError(error.code, `${where}: ${error.message}`, { cause: error });
  }
}

function placeFigure(figure: Figure): Placed[] {
  const { x, y, width = 0, height = 0, rotation = 0 } = figure;
  // Unless it is turned about its anchor, a figure is made in place, which spares it a compound.
  const [left, top] = rotation ? [0, 0] : [x, y];
  const anchor = { x: x - left, y: y - top, angle: (rotation / 90) * (Math.PI / 2) };
  const points = (figure.polygon ?? figure.polyline)?.map((point) => [left + point.x, top + point.y]);
  if (points) return [{ ...anchor, shape: figure.polygon ? polygon(points) : chain(points) }];
  // Points mark places, and a stray click leaves a rectangle with no size.
  if (!width && !height) return [];
  if (!figure.ellipse) return [{ ...anchor, shape: rect(left, top, width, height) }];
  const shape = width === height ? circle(width / 2) : ellipse(width / 2, height / 2);
  return [{ ...anchor, shape: compound([{ shape, x: left + width / 2, y: top + height / 2 }]) }];
}

/** Phaser draws a picture from the top left of its cell, less the tileset's offset, and flips and turns it about its centre. */
function asDrawn(tile: Tile, own: Shape | undefined): Shape | undefined {
  const { baseTileWidth, baseTileHeight } = tile.layer;
  const {
    tileWidth: width = baseTileWidth,
    tileHeight: height = baseTileHeight,
    tileOffset,
  } = tile.tileset ?? {};
  const { x = 0, y = 0 } = tileOffset ?? {};
  if (!x && !y) {
    const fillsCell = width === baseTileWidth && height === baseTileHeight;
    if (!own && fillsCell && (!tile.rotation || width === height)) return undefined;
    if (!tile.flipX && !tile.flipY && !tile.rotation) return own ?? rect(0, 0, width, height);
  }
  const centered = compound([{ shape: own ?? rect(0, 0, width, height), x: -width / 2, y: -height / 2 }]);
  const shape = stretch(centered, tile.flipX ? -1 : 1, tile.flipY ? -1 : 1);
  return compound([{ shape, x: width / 2 - x, y: height / 2 - y, angle: tile.rotation }]);
}
