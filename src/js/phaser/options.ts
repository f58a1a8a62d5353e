// Checks the options for a game object's body.
import { type BodyOptions, Shape, World, point } from 'carom';
import { flag, object, options } from '../base/checks';
import { reject } from '../base/errors';
import { FITTED } from './fitting';
import type { ObjectOptions } from './types';

const FROM_THE_OBJECT = {
  x: 'set the x of the game object',
  y: 'set the y of the game object',
  angle: 'set the rotation of the game object',
  scale: 'scale the game object',
  flipX: 'flip the game object',
  parent: 'put the game object in a container that has a body',
  data: 'it is the game object, so use setData',
};

const TILE_KEYS = ['shape', 'oneWay', 'friction', 'bounce', 'surfaceSpeed'];

/** Checks those that `world.add` will not. */
export function checkOwnOptions(given: ObjectOptions): void {
  const { shape = 'box', upright = false, tiles = {} } = object(given, 'options');
  for (const [key, cure] of Object.entries(FROM_THE_OBJECT)) {
    if (key in given) reject(`options.${key}`, given[key as keyof ObjectOptions], `left out: ${cure}`);
  }
  if (!(shape instanceof Shape || Object.hasOwn(FITTED, shape)))
    reject('options.shape', shape, '"box", "circle", "capsule" or a shape, such as box(10, 10)');
  flag(upright, 'options.upright');
  for (const [index, tile] of Object.entries(object(tiles, 'options.tiles')))
    options(tile, `options.tiles[${index}]`, TILE_KEYS);
}

/** The options for `world.add`. A body is dynamic by default, as in Arcade physics, unless it is a layer's. */
export function bodyOptionsOf(given: ObjectOptions, isLayer: boolean): BodyOptions {
  const own = ['shape', 'upright', 'tiles'];
  const entries = Object.entries(given).filter(([key, value]) => !own.includes(key) && value !== undefined);
  return {
    ...(isLayer ? { perTile: given.sensor } : { dynamic: !given.kinematic }),
    ...Object.fromEntries(entries),
  };
}

/** Checks all of them, for a group that may have no members yet. */
export function checkOptions(given: ObjectOptions): void {
  checkOwnOptions(given);
  const trial = new World();
  try {
    trial.add(point(), bodyOptionsOf(given, false));
  } finally {
    trial.dispose();
  }
}
