// Keeps one game object and its body in step with each other.
import type { Body, BodyOptions, World } from 'carom';
import { reject } from '../base/errors';
import { Fitting, sourceOf } from './fitting';
import { isActive, isTileLayer } from './kinds';
import { bodyOptionsOf, checkOwnOptions } from './options';
import { type Carrier, type Movable, type Pose, place, readPose, unwrapped } from './pose';
import { type Area, watchEdits } from './tile-edits';
import { TileGrid } from './tile-grid';
import type { GameObject, ObjectOptions } from './types';

/** What a link needs of its scene. */
export interface Surroundings {
  readonly world: World;
  linkOf(object: GameObject): Link | undefined;
}

const newPose = (): Pose => ({ x: 0, y: 0, angle: 0, scaleX: 1, scaleY: 1 });

export class Link implements Carrier {
  readonly object: Movable;
  readonly options: ObjectOptions;
  body!: Body;
  readonly #surroundings: Surroundings;
  readonly #bodyOptions: BodyOptions;
  readonly #isUpright: boolean;
  readonly #fitting: Fitting;
  readonly #grid?: TileGrid;
  readonly #unwatch?: () => void;
  /** Looked at again before the next step, since a game often flips the tile that putTileAt has returned. */
  readonly #edited: Area[] = [];
  /** The nearest container round the object that has a body. That body is the parent of this one. */
  #carrier: Link | null = null;
  /** The carrier's body at the time of attaching. The carrier may have been given another since. */
  #parent: Body | null = null;
  /** The object's pose when the two last agreed. Any difference from it is the game's doing. */
  readonly #agreed = newPose();
  readonly #pose = newPose();
  /** How far the game has moved a kinematic object ahead of its body, and the time in which that is to catch up. */
  #lead: { x: number; y: number; angle: number; time?: number } | null = null;
  #hasStepped = false;
  /** The body was removed because the object is not active. */
  #isParked = false;

  constructor(surroundings: Surroundings, object: GameObject, options: ObjectOptions) {
    checkOwnOptions(options);
    const { shape, upright = false, tiles } = options;
    this.object = object as Movable;
    this.options = options;
    this.#surroundings = surroundings;
    this.#isUpright = upright;
    this.#bodyOptions = bodyOptionsOf(options, isTileLayer(object));
    if (isTileLayer(object)) {
      if (shape !== undefined)
        reject('options.shape', shape, 'left out for a tilemap layer: use options.tiles');
      const grid = (this.#grid = new TileGrid(object, options));
      this.#fitting = new Fitting(object, () => grid.build());
      this.#addBody();
      this.#unwatch = watchEdits(object, (area) => this.#onEdit(area));
    } else {
      if (tiles !== undefined) reject('options.tiles', tiles, 'left out, unless it is for a tilemap layer');
      this.#fitting = new Fitting(object, sourceOf(object, shape));
      this.#addBody();
    }
  }

  get stretchX(): number {
    return this.#fitting.stretchX;
  }

  get stretchY(): number {
    return this.#fitting.stretchY;
  }

  /** The body went with its parent, though the object is still there. */
  get #isOrphaned(): boolean {
    return this.#parent !== null && this.#parent.removed && this.body.removed;
  }

  /** The body, after passing on the game's changes to the object. An inactive object gets one until the next step. */
  current(): Body {
    if (this.#isParked || this.#isOrphaned) this.#addBody();
    else if (!this.body.removed) this.#pull();
    return this.body;
  }

  /** Passes the game's changes to the body. Gives whether there is one. */
  pull(): boolean {
    if (isActive(this.object)) return !this.current().removed;
    this.#isParked ||= !this.body.removed;
    if (!this.body.removed) this.body.remove();
    return false;
  }

  /** Puts the object where its body is, or with a `fraction`, where that was within the last step. Pull first. */
  show(fraction?: number): void {
    const { body, object } = this;
    if (body.removed) return;
    // Phaser moves an object along with its container, so a carried one only needs its place within that.
    let { x, y, angle } = this.#carrier ? body : body.at(fraction ?? 1);
    if (this.#lead && fraction === undefined) {
      x += this.#lead.x;
      y += this.#lead.y;
      angle += this.#lead.angle;
    }
    const agreed = this.#agreed;
    const hasTurned = !this.#isUpright && (angle !== agreed.angle || !!object.parentContainer);
    if (x === agreed.x && y === agreed.y && !hasTurned && !object.parentContainer) return;
    place(object, this.#carrier, x, y, hasTurned ? angle : undefined);
    readPose(object, this.#carrier, agreed);
  }

  /** Gets the body ready for a step of `dt`. The game's clock is `lag` ahead of the world's. */
  prepare(dt: number, lag: number): void {
    if (!this.pull()) return;
    this.#hasStepped = true;
    const lead = this.#lead;
    if (!lead) return;
    // A frame may take several steps or none. Each gets its share, so that a tweened lift has an even speed.
    lead.time ??= lag;
    const share = Math.min(dt / lead.time, 1);
    this.body.shove(share * lead.x, share * lead.y, share * lead.angle);
    const rest = 1 - share;
    this.#lead = rest
      ? { x: rest * lead.x, y: rest * lead.y, angle: rest * lead.angle, time: lead.time - dt }
      : null;
  }

  destroy(): void {
    this.#unwatch?.();
    this.#isParked = false;
    this.#parent = null;
    if (!this.body.removed) this.body.remove();
  }

  #addBody(): void {
    const carrier = this.#bodyOptions.dynamic ? null : this.#findCarrier();
    const pose = readPose(this.object, carrier, this.#agreed);
    this.#fitting.invalidate();
    this.#fitting.update(pose);
    const { shape, scale, flipX } = this.#fitting;
    const { x, y, angle } = pose;
    this.body = this.#surroundings.world.add(shape, {
      ...this.#bodyOptions,
      ...{ x, y, angle: this.#isUpright ? 0 : angle, scale, flipX },
      parent: (this.#parent = carrier?.body ?? null),
      data: this.object,
    });
    this.#carrier = carrier;
    this.#lead = null;
    this.#isParked = this.#hasStepped = false;
  }

  /** The nearest container round the object that has a body. */
  #findCarrier(): Link | null {
    for (let container = this.object.parentContainer; container; container = container.parentContainer) {
      const link = this.#surroundings.linkOf(container);
      if (link && !link.current().removed) return link;
    }
    return null;
  }

  #pull(): void {
    const { body, object } = this;
    const carrier = object.parentContainer && !body.dynamic ? this.#findCarrier() : null;
    const pose = readPose(object, carrier, this.#pose);
    const agreed = this.#agreed;
    const hasNewCarrier = carrier !== this.#carrier;
    if (hasNewCarrier) {
      body.parent = this.#parent = carrier?.body ?? null;
      this.#carrier = carrier;
      this.#lead = null;
    }
    const movesX = hasNewCarrier || pose.x !== agreed.x;
    const movesY = hasNewCarrier || pose.y !== agreed.y;
    const turns = !this.#isUpright && (hasNewCarrier || pose.angle !== agreed.angle);
    if ((movesX || movesY || turns) && !hasNewCarrier && this.#hasStepped && !carrier && body.kinematic) {
      const { x = 0, y = 0, angle = 0 } = this.#lead ?? {};
      this.#lead = {
        x: movesX ? pose.x - body.x : x,
        y: movesY ? pose.y - body.y : y,
        angle: turns ? unwrapped(pose.angle, body.angle + angle) - body.angle : angle,
      };
    } else {
      if (movesX) body.x = pose.x;
      if (movesY) body.y = pose.y;
      if (turns) body.angle = unwrapped(pose.angle, body.angle);
    }
    agreed.x = pose.x;
    agreed.y = pose.y;
    agreed.angle = pose.angle;
    if (this.#edited.length) for (const area of this.#edited.splice(0)) this.#copyTiles(area);
    this.#fitting.update(pose, body);
  }

  #onEdit(area: Area): void {
    if (this.body.removed) return;
    this.#edited.push(area);
    this.#copyTiles(area);
    this.#fitting.update(readPose(this.object, this.#carrier, this.#pose), this.body);
  }

  #copyTiles(area: Area): void {
    if (!this.#grid?.copyTo(this.body, area)) this.#fitting.invalidate();
  }
}
