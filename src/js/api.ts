// All that both entries export.
export { Body } from './body';
export { compound } from './compound';
export { curve, type CurveOptions } from './curve';
export { CaromError, type ErrorCode } from './errors';
export { pixels, tilemap } from './grids';
export { math } from './math';
export { outlines } from './outlines';
export { chain, polygon } from './polygons';
export * from './primitives';
export * from './queries';
export { Shape, type ShapeKind } from './shape';
export * from './world';

export type { HurtOptions, MoveOptions, MoveResult } from './body';
export type { CrushEvent, HitEvent, SensorEvent, WorldEvent, WorldEvents } from './events';
export type { Filter } from './filter';
export type { PixelImage, PixelsOptions, TileDefinition, TilemapOptions } from './grids';
export type { LayerNames } from './layers';
export type { DrawingContext, Outline, OutlineOptions } from './outlines';
export type { ChainOptions, PolygonOptions } from './polygons';
export type * from './properties';
export type * from './types';
