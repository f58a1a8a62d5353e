// Tells Phaser's objects apart by their members. Its classes are never imported, so any build of it will do.
import type { GameObject, Group, TileLayer } from './types';

export const isGroup = (value: unknown): value is Group => (value as Group | null)?.isParent === true;

export const isTileLayer = (value: unknown): value is TileLayer =>
  (value as TileLayer | null)?.isTilemap === true;

export const isGameObject = (value: unknown): value is GameObject =>
  typeof (value as GameObject | null)?.willRender === 'function' &&
  typeof (value as { x?: unknown }).x === 'number';

/** Phaser takes the scene away from whatever it destroys. */
export const isDestroyed = (value: GameObject | Group): boolean => !value.scene;

export const isActive = (object: GameObject): boolean =>
  object.active && (!object.parentContainer || isActive(object.parentContainer));
