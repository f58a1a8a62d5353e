// The public API, shared by the main and the precompiled entry.
export { Body } from './world/body';
export { CaromError } from './base/errors';
export { Joint } from './joints/joint';
export { Shape } from './shapes/shape';
export { World } from './world/world';
export { compound } from './shapes/compound';
export { curve, type CurveOptions } from './shapes/curve';
export { math } from './base/math';
export { outlines } from './shapes/outlines';
export { chain, polygon, sector } from './shapes/polygons';
export * from './shapes/pixels';
export * from './shapes/primitives';
export * from './shapes/tilemap';
export * from './collision/queries';
export * from './combat/reach';

export type { HurtOptions, ImpulseOptions, MoveOptions, MoveResult } from './world/body';
export type { DrawingContext } from './world/draw';
export type { ErrorCode } from './base/errors';
export type * from './joints/options';
export type {
  BreakEvent,
  CrushEvent,
  HitEvent,
  SensorEvent,
  TouchEvent,
  UntouchEvent,
  WorldEvent,
  WorldEvents,
} from './world/events';
export type { Filter } from './world/filter';
export type { LayerNames } from './world/layers';
export type { Outline, OutlineOptions } from './shapes/outlines';
export type { ChainOptions, PolygonOptions } from './shapes/polygons';
export type * from './world/properties';
export type { ShapeKind } from './shapes/shape';
export type * from './types';
export type { BodyIn, SaveOptions } from './world/world';
export type { WorldOptions } from './world/world-def';
