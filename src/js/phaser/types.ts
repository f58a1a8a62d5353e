import type { Body, BodyOptions, Shape, TileDefinition, Vec, WorldOptions } from 'carom';
import type * as Phaser from 'phaser';

export type GameObject = Phaser.GameObjects.GameObject;
export type Group = Phaser.GameObjects.Group;
export type Tile = Phaser.Tilemaps.Tile;
export type TileLayer = Phaser.Tilemaps.TilemapLayer;

/** What `caromPlugin` takes. Each scene starts with a world of its own, made from these. */
export interface CaromConfig extends WorldOptions {
  /** Steps a second. @default 60 */
  fps?: number;
  /** Draws objects between their last two steps, so that they move evenly on any display. @default true */
  interpolate?: boolean;
  /** Draws the outline of every body and joint. @default false */
  debug?: boolean;
}

/** A shape that is fitted to an object's frame. */
export type FittedShape = 'box' | 'circle' | 'capsule';

/** The options of `world.add`, but for those that come from the game object. */
export interface ObjectOptions extends Omit<
  BodyOptions,
  'x' | 'y' | 'angle' | 'scale' | 'flipX' | 'parent' | 'data'
> {
  /** One that is fitted to the frame, or any shape, in unscaled pixels about the object's origin. @default 'box' */
  shape?: FittedShape | Shape;
  /** The object's rotation is only for show, and does not turn the body. @default false */
  upright?: boolean;
  /** For a tilemap layer: by tile index, what stands in for that tile's shapes and properties. */
  tiles?: Readonly<Record<number, TileDefinition>>;
}

/** A game object that has a body. */
export type WithBody<T extends GameObject = GameObject> = T & { readonly carom: Body };

/** One side of a collider or an overlap. */
export type Target = GameObject | Group | readonly (GameObject | Group)[];

/** What a callback is given for a side: a layer's tile, a group's member, or the object itself. */
export type Member<T> = T extends readonly (infer Item)[]
  ? Member<Item>
  : T extends { isTilemap: boolean }
    ? Tile
    : T extends GameObject
      ? WithBody<T>
      : WithBody<Phaser.GameObjects.Sprite>;

export interface OverlapInfo {
  /** These two did not meet in the step before. */
  first: boolean;
}

export interface CollisionInfo extends OverlapInfo {
  point: Vec;
  /** Of length 1, out of the second object toward the first. */
  normal: Vec;
}

export type PairCallback<A, B, Info, Result = void> = (a: Member<A>, b: Member<B>, info: Info) => Result;

/** A collider or an overlap. */
export interface Collider {
  /** While this is false, it has no effect. */
  active: boolean;
  /** Ends it. It also ends with its scene, and once either side is destroyed. */
  destroy(): void;
}
