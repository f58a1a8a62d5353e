import { Body, BodyOptions, Shape, TileDefinition, Vec, World, WorldOptions } from 'carom';
import * as Phaser from 'phaser';

type GameObject = Phaser.GameObjects.GameObject;
type Group = Phaser.GameObjects.Group;
type Tile = Phaser.Tilemaps.Tile;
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
export type FittedShape = "box" | "circle" | "capsule";
/** The options of `world.add`, but for those that come from the game object. */
export interface ObjectOptions extends Omit<BodyOptions, "x" | "y" | "angle" | "scale" | "flipX" | "parent" | "data"> {
	/** One that is fitted to the frame, or any shape, in unscaled pixels about the object's origin. @default 'box' */
	shape?: FittedShape | Shape;
	/** The object's rotation is only for show, and does not turn the body. @default false */
	upright?: boolean;
	/** For a tilemap layer: by tile index, what stands in for that tile's shapes and properties. */
	tiles?: Readonly<Record<number, TileDefinition>>;
}
/** A game object that has a body. */
export type WithBody<T extends GameObject = GameObject> = T & {
	readonly carom: Body;
};
/** One side of a collider or an overlap. */
export type Target = GameObject | Group | readonly (GameObject | Group)[];
/** What a callback is given for a side: a layer's tile, a group's member, or the object itself. */
export type Member<T> = T extends readonly (infer Item)[] ? Member<Item> : T extends {
	isTilemap: boolean;
} ? Tile : T extends GameObject ? WithBody<T> : WithBody<Phaser.GameObjects.Sprite>;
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
type Sprite = Phaser.GameObjects.Sprite;
type Picture = Phaser.GameObjects.Image;
type Texture = string | Phaser.Textures.Texture;
type Frame = string | number;
/** What `scene.add.group` takes: its settings, or its first members. */
export type GroupContents = (Phaser.Types.GameObjects.Group.GroupConfig & Phaser.Types.GameObjects.Group.GroupCreateConfig) | Phaser.Types.GameObjects.Group.GroupCreateConfig[] | GameObject[];
/** `scene.carom.add`: makes game objects with bodies, and colliders between them. */
export declare class Factory {
	#private;
	/**
	 * Gives a body to a game object, or to every member that a group has or gains. It is dynamic, unless it is a tilemap
	 * layer or the options say otherwise. `true` is short for `{ dynamic: false }`.
	 */
	existing<T extends GameObject>(object: T, options?: ObjectOptions | boolean): WithBody<T>;
	existing<T extends Group>(group: T, options?: ObjectOptions | boolean): T;
	/** A sprite with a dynamic body. */
	sprite(x: number, y: number, texture: Texture, frame?: Frame, options?: ObjectOptions): WithBody<Sprite>;
	/** An image with a dynamic body. */
	image(x: number, y: number, texture: Texture, frame?: Frame, options?: ObjectOptions): WithBody<Picture>;
	/** A sprite with a body that steps do not move. */
	staticSprite(x: number, y: number, texture: Texture, frame?: Frame, options?: ObjectOptions): WithBody<Sprite>;
	/** An image with a body that steps do not move. */
	staticImage(x: number, y: number, texture: Texture, frame?: Frame, options?: ObjectOptions): WithBody<Picture>;
	/** A group that gives each member a dynamic body, unless that has one already. */
	group(contents?: GroupContents | null, options?: ObjectOptions): Group;
	/** A group that gives each member a body that steps do not move. */
	staticGroup(contents?: GroupContents | null, options?: ObjectOptions): Group;
	/**
	 * Calls `callback` after each step, for each pair that hit or touch. Solids block each other with no collider too.
	 * A tilemap layer that has no body gets one.
	 */
	collider<A extends Target, B extends Target>(a: A, b: B, callback?: PairCallback<A, B, CollisionInfo> | null, process?: null, context?: unknown): Collider;
	/**
	 * Lets the two pass through each other, and calls `callback` after each step for each pair that overlap or went
	 * through each other, unless `process` gives false. A tilemap layer is sensed by all its tiles, and stays as solid as it was.
	 */
	overlap<A extends Target, B extends Target>(a: A, b: B, callback?: PairCallback<A, B, OverlapInfo> | null, process?: PairCallback<A, B, OverlapInfo, boolean> | null, context?: unknown): Collider;
}
/**
 * The entry for `plugins.scene` in a game's config, which gives every scene a `carom`.
 *
 * @example
 * new Phaser.Game({ plugins: { scene: [caromPlugin({ gravity: { y: 900 } })] }, scene: Level });
 */
export declare function caromPlugin(config?: CaromConfig): Phaser.Types.Core.PluginObjectItem;
/** `scene.carom`. Each time that its scene starts, it has a new world and the settings of the game's config. */
export declare class CaromPlugin {
	#private;
	/** Makes game objects with bodies, and colliders. */
	readonly add: Factory;
	/** Phaser calls this, for each scene. */
	constructor(scene: Phaser.Scene);
	/** The scene's world, in pixels and seconds. The `data` of an object's body is that object. */
	get world(): World;
	/** Whether the outlines of bodies and joints are drawn. */
	get debug(): boolean;
	set debug(debug: boolean);
	/** Multiplies the time that passes, so 0.5 is slow motion. Steps keep their length. @default 1 */
	get timeScale(): number;
	set timeScale(scale: number);
	/** Whether `pause` has stopped the steps. */
	get isPaused(): boolean;
	/** Stops the steps, while the rest of the scene goes on. */
	pause(): void;
	resume(): void;
	/**
	 * Calls `listener` before each step with its length in seconds, until the scene ends. It is the place for moves.
	 *
	 * @returns A function that unsubscribes it.
	 */
	beforeStep(listener: (dt: number) => void): () => void;
	/** Brings every body and its object up to date with each other now. Each frame and each step does so too. */
	sync(): void;
}

export {};
declare global {
  namespace Phaser {
    interface Scene {
      /** Carom's physics for this scene. */
      carom: CaromPlugin;
    }

    namespace GameObjects {
      interface GameObject {
        /** Its Carom body, if it has been given one. */
        readonly carom?: Body;
      }
    }
  }
}
