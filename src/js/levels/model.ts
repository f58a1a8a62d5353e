// What both readers produce, and `addTo` works from.
import type { Grid } from './grid';
import type { Layout } from './layout';
import type { Label, Level, LevelObject, LevelPlaced, LevelTile, TileLayer } from './types';

/** One collider of a tile or object, in its coordinates. A shape drawn on a tile has a label of its own. */
export interface Piece {
  placed: LevelPlaced;
  label?: Label;
  /** Where tiles are stacked in one cell, the one that this is. */
  tile?: LevelTile;
  /** It fills the cell exactly, so it can use the core's fast path for full cells. */
  fillsCell?: boolean;
}

/** A layer, with what it inherits from its enclosing groups. */
export interface Layer {
  /** Its own, then those of its groups. */
  labels: readonly Label[];
  where: string;
  x: number;
  y: number;
  visible: boolean;
  hasParallax: boolean;
  /** An LDtk tile layer or auto-layer. */
  isPicture?: boolean;
}

/** What one id of a tile layer stands for. With no pieces it is a full cell. */
export interface CellType {
  tile: LevelTile;
  pieces: readonly Piece[];
}

export interface Cells {
  layer: Layer;
  tileWidth: number;
  tileHeight: number;
  /** By the editor's columns and rows. */
  grids: readonly Grid[];
  /** Only if the cells are no rectangles. */
  layout?: Layout;
  isInfinite?: boolean;
  types: ReadonlyMap<number, CellType>;
}

export interface TileLayerEntry extends Cells {
  source: TileLayer;
}

export interface ObjectEntry {
  source: LevelObject;
  layer: Layer;
  /** What the pieces are relative to. */
  frame: Frame;
  pieces: readonly Piece[];
}

export type Frame = Omit<LevelPlaced, 'shape'>;
export type Entry = TileLayerEntry | ObjectEntry;

/** One map or level of an editor. A world has many. */
export interface MapContents {
  label: Label;
  bounds: Level['bounds'];
  layers: readonly Layer[];
  entries: readonly Entry[];
  where: string;
}
