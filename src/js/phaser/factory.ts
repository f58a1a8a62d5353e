import { CaromError } from 'carom';
import type * as Phaser from 'phaser';
import { callable, object as objectArgument } from '../base/checks';
import { reject } from '../base/errors';
import { isDestroyed, isGameObject, isGroup } from './kinds';
import { checkOptions } from './options';
import type { Callback } from './rule';
import type { Simulation } from './simulation';
import type {
  Collider,
  CollisionInfo,
  GameObject,
  Group,
  ObjectOptions,
  OverlapInfo,
  PairCallback,
  Target,
  WithBody,
} from './types';

type Sprite = Phaser.GameObjects.Sprite;
type Picture = Phaser.GameObjects.Image;
type Texture = string | Phaser.Textures.Texture;
type Frame = string | number;

/** What `scene.add.group` takes: its settings, or its first members. */
export type GroupContents =
  | (Phaser.Types.GameObjects.Group.GroupConfig & Phaser.Types.GameObjects.Group.GroupCreateConfig)
  | Phaser.Types.GameObjects.Group.GroupCreateConfig[]
  | GameObject[];

/** The keys that an Arcade group passes on to its bodies, and that a plain group would silently drop. */
const ARCADE_KEY =
  /^(acceleration|allow|angular|bounce|collideWorldBounds|drag|enable|friction|gravity|immovable|mass|max(Speed|Velocity)|velocity)/;

const asStatic = (options: ObjectOptions = {}): ObjectOptions => ({
  ...objectArgument(options, 'options'),
  dynamic: options.dynamic ?? false,
});

/** `scene.carom.add`: makes game objects with bodies, and colliders between them. */
export class Factory {
  readonly #scene: Phaser.Scene;
  readonly #running: () => Simulation;

  /** @internal */
  constructor(scene: Phaser.Scene, running: () => Simulation) {
    this.#scene = scene;
    this.#running = running;
  }

  /**
   * Gives a body to a game object, or to every member that a group has or gains. It is dynamic, unless it is a tilemap
   * layer or the options say otherwise. `true` is short for `{ dynamic: false }`.
   */
  existing<T extends GameObject>(object: T, options?: ObjectOptions | boolean): WithBody<T>;
  existing<T extends Group>(group: T, options?: ObjectOptions | boolean): T;
  existing(target: GameObject | Group, options: ObjectOptions | boolean = {}): GameObject | Group {
    if (typeof options === 'boolean') options = options ? asStatic() : {};
    if (!isGroup(target) && !isGameObject(target))
      reject('object', target, 'a game object with a position, or a group');
    if (isDestroyed(target) || target.scene !== this.#scene)
      reject('object', `a ${target.type} that is destroyed or in another scene`, 'in this scene');
    if (isGroup(target)) {
      const enlist = this.#enlister(options);
      target.getChildren().forEach(enlist);
      Object.assign(target, { internalCreateCallback: enlist });
    } else {
      this.#running().links.add(target, options);
    }
    return target;
  }

  /** A sprite with a dynamic body. */
  sprite(x: number, y: number, texture: Texture, frame?: Frame, options?: ObjectOptions): WithBody<Sprite> {
    return this.#equip(this.#scene.sys.add.sprite(x, y, texture, checkFrame(frame)), options);
  }

  /** An image with a dynamic body. */
  image(x: number, y: number, texture: Texture, frame?: Frame, options?: ObjectOptions): WithBody<Picture> {
    return this.#equip(this.#scene.sys.add.image(x, y, texture, checkFrame(frame)), options);
  }

  /** A sprite with a body that steps do not move. */
  staticSprite(
    x: number,
    y: number,
    texture: Texture,
    frame?: Frame,
    options?: ObjectOptions,
  ): WithBody<Sprite> {
    return this.sprite(x, y, texture, frame, asStatic(options));
  }

  /** An image with a body that steps do not move. */
  staticImage(
    x: number,
    y: number,
    texture: Texture,
    frame?: Frame,
    options?: ObjectOptions,
  ): WithBody<Picture> {
    return this.image(x, y, texture, frame, asStatic(options));
  }

  /** A group that gives each member a dynamic body, unless that has one already. */
  group(contents?: GroupContents | null, options: ObjectOptions = {}): Group {
    const { add } = this.#scene.sys;
    const enlist = this.#enlister(options);
    if (Array.isArray(contents)) return this.existing(add.group(contents as GameObject[]), options);
    const config = objectArgument(contents ?? {}, 'config');
    const stray = Object.keys(config).find(
      (key) => ARCADE_KEY.test(key) || key === 'sensor' || key === 'shape',
    );
    if (stray) {
      const cure = "give the bodies' options second, as in group(config, { gravityScale: 0, bounce: 1 })";
      throw new CaromError('UNKNOWN_OPTION', `config has the key "${stray}", which no group takes; ${cure}`);
    }
    // Given here, it runs before the game's own createCallback, also for the members that the config makes.
    return add.group({
      ...config,
      internalCreateCallback: enlist,
    } as Phaser.Types.GameObjects.Group.GroupConfig);
  }

  /** A group that gives each member a body that steps do not move. */
  staticGroup(contents?: GroupContents | null, options?: ObjectOptions): Group {
    return this.group(contents, asStatic(options));
  }

  /**
   * Calls `callback` after each step, for each pair that hit or touch. Solids block each other with no collider too.
   * A tilemap layer that has no body gets one.
   */
  collider<A extends Target, B extends Target>(
    a: A,
    b: B,
    callback?: PairCallback<A, B, CollisionInfo> | null,
    process?: null,
    context?: unknown,
  ): Collider {
    if (process != null)
      reject('process', process, 'null: choose what collides with oneWay, collidesWith or body.ignore');
    return this.#running().rules.add(false, a, b, bound(callback, 'callback', context));
  }

  /**
   * Lets the two pass through each other, and calls `callback` after each step for each pair that overlap or went
   * through each other, unless `process` gives false. A tilemap layer is sensed by all its tiles, and stays as solid as it was.
   */
  overlap<A extends Target, B extends Target>(
    a: A,
    b: B,
    callback?: PairCallback<A, B, OverlapInfo> | null,
    process?: PairCallback<A, B, OverlapInfo, boolean> | null,
    context?: unknown,
  ): Collider {
    const [call, accepts] = [bound(callback, 'callback', context), bound(process, 'process', context)];
    const filtered: Callback | null = accepts
      ? (...pair) => accepts(...pair) !== false && call?.(...pair)
      : call;
    return this.#running().rules.add(true, a, b, filtered);
  }

  /** Checks the options, and gives a function that adds a body to a member that has none. */
  #enlister(options: ObjectOptions): (member: GameObject) => void {
    const { links } = this.#running();
    checkOptions(options);
    return (member) => void (links.linkOf(member) ?? links.add(member, options));
  }

  /** Gives a new object its body, or destroys it if that fails. */
  #equip<T extends GameObject>(object: T, options?: ObjectOptions): WithBody<T> {
    try {
      return this.existing(object, options);
    } catch (error) {
      object.destroy();
      throw error;
    }
  }
}

function bound(callback: unknown, name: string, context: unknown): Callback | null {
  return callback == null ? null : callable(callback as Callback, name).bind(context);
}

function checkFrame(frame: Frame | undefined): Frame | undefined {
  const isOptions = frame && Object.getPrototypeOf(frame) === Object.prototype;
  return isOptions
    ? reject('frame', frame, 'a name, a number or undefined: the options come after it')
    : frame;
}
