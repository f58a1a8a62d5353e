// All that both entries export.
export { Body } from './body';
export { CaromError } from './errors';
export { Shape } from './shape';
export { World } from './world';
export { compound } from './compound';
export { curve, type CurveOptions } from './curve';
export { pixels, tilemap } from './grids';
export { math } from './math';
export { outlines } from './outlines';
export { chain, polygon } from './polygons';
export * from './primitives';
export * from './queries';
export * from './reach';

export type { HurtOptions, MoveOptions, MoveResult } from './body';
export type { DrawingContext } from './draw';
export type { ErrorCode } from './errors';
export type { CrushEvent, HitEvent, SensorEvent, WorldEvent, WorldEvents } from './events';
export type { Filter } from './filter';
export type { PixelImage, PixelsOptions, TileDefinition, TilemapOptions } from './grids';
export type { LayerNames } from './layers';
export type { Outline, OutlineOptions } from './outlines';
export type { ChainOptions, PolygonOptions } from './polygons';
export type * from './properties';
export type { ShapeKind } from './shape';
export type * from './types';
export type { SaveOptions, WorldOptions } from './world';
