import { callable, flag, options, positive, size, whole } from '../base/checks';
import { reject, rejectProxy } from '../base/errors';
import { CHECK_ROOM } from '../base/internal';
import { checkOut, foundHit, readHits } from '../collision/hits';
import { join } from '../joints/join';
import type { Joint } from '../joints/joint';
import type { JointOptions } from '../joints/options';
import { checkOne, putOne } from '../shapes/placed';
import { type Shape, beginCall, shapeArgument } from '../shapes/shape';
import { Snapshots, checkSnapshot, snapshotBytes } from '../snapshot/snapshots';
import type { BodyHit, Bounds, Hit, Nearest, Placeable, Placed, Vec } from '../types';
import { putBytes } from '../wasm/buffer';
import { A, DEF, FROM, OUT, TO, core } from '../wasm/core';
import { carom_nearest, carom_status, sizeof } from '../wasm/layout';
import { check, refuse } from '../wasm/status';
import { double, highInt, int, listCount, listItems, putDelta, putPoint, readVec } from '../wasm/values';
import type { AnyBody, Body } from './body';
import { FAMILY_CURE, putBodyDef } from './body-def';
import { Bulk } from './bulk';
import { type DrawingContext, draw } from './draw';
import { type WorldEvent, type WorldEvents, readEvents } from './events';
import { type Filter, putFilter } from './filter';
import { Listeners } from './listeners';
import type { BodyOptions } from './properties';
import { Roster } from './roster';
import { type WorldOptions, configure, putWorldDef, readSetting } from './world-def';

export interface SaveOptions {
  /**
   * Refers to large shapes instead of including them, which is smaller and faster. Only a world that holds
   * those shapes can restore it. @default false
   */
  light?: boolean;
}

/** Lets `using` take a world, without requiring TypeScript's `esnext.disposable` lib of those who do not use it. */
type MaybeDisposable = SymbolConstructor extends { dispose: infer Key extends symbol }
  ? Record<Key, () => void>
  : Record<never, never>;

/** Passes the address of a loaded world from `World.load` to the constructor. Otherwise 0. */
let loaded = 0;

/** Each public member calls this before it uses a private one, which a Proxy or an unbound call would lack. */
let rosterOf: (world: World) => Roster;

/** Any body of a world whose bodies have this type of `data`, and these layers. */
export type BodyIn<Data, Layer extends string = string> = Body<Data, Layer, Data>;

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type,
   @typescript-eslint/no-unused-vars, @typescript-eslint/no-explicit-any --
   The static block defines this member, and `data` is whatever the game puts there. */
export interface World<Data = any, Layer extends string = string> extends MaybeDisposable {}

/**
 * Holds bodies, finds them, and moves them. Queries always see it as it is now, with no step needed.
 * It is freed once neither it nor any of its bodies is referred to. In TypeScript, `new World<Data, 'hero' | 'wall'>()`
 * types the `data` of its bodies and the names of its layers.
 *
 * @example
 * const world = new World();
 * world.add(rect(0, 100, 400, 20));
 * const hero = world.add(box(12, 20), { x: 50, platformer: true });
 * hero.move(5, 500); // lands on the floor, at y = 90
 */
export class World<Data = any, Layer extends string = string> {
  /* eslint-enable */
  /** @internal For consoles, since minifying loses it. */
  static readonly name = 'World';
  /** Calls for thousands of bodies or queries at once, on typed arrays. */
  readonly bulk: Bulk;
  readonly #roster: Roster;
  readonly #snapshots: Snapshots;
  readonly #listeners = new Listeners();

  constructor(settings?: WorldOptions) {
    if (!loaded) {
      putWorldDef(settings);
      check(core.carom_world_create(DEF, OUT));
    }
    this.#roster = new Roster(loaded || int(OUT));
    loaded = 0;
    this.#snapshots = new Snapshots(this.#roster);
    this.bulk = new Bulk(this.#roster);
  }

  static {
    rosterOf = (world) => {
      try {
        return world.#roster;
      } catch {
        return rejectProxy(world);
      }
    };
    if (Symbol.dispose) this.prototype[Symbol.dispose] = this.prototype.dispose;
  }

  /** @internal Vue's `reactive` wraps only what is tagged Object, and a Proxy would lack the private fields. */
  get [Symbol.toStringTag](): string {
    return 'World';
  }

  /** Makes a world from a full snapshot. Find its bodies with `bodyAt` or `bodies`. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- as for the class
  static load<Data = any, Layer extends string = string>(
    bytes: Uint8Array | ArrayBuffer,
  ): World<Data, Layer> {
    const snapshot = snapshotBytes(bytes);
    checkSnapshot(core.carom_world_load(putBytes(snapshot), snapshot.length, OUT), snapshot);
    loaded = int(OUT);
    const world = new World<Data, Layer>();
    world.#snapshots.matchBodies();
    return world;
  }

  /** Frees it now. After that, it and its bodies throw when they are used. */
  dispose(): void {
    rosterOf(this).dispose();
  }

  /** The acceleration of dynamic bodies. It reads back frozen: assign a new one to change it. */
  get gravity(): Readonly<Vec> {
    return readSetting(rosterOf(this), 'gravity');
  }

  set gravity(gravity: Partial<Vec>) {
    configure(rosterOf(this), 'gravity', gravity);
  }

  /** The walls that confine dynamic bodies, or null. It reads back frozen: assign a new one to change it. */
  get bounds(): Readonly<Bounds> | null {
    const bounds = readSetting(rosterOf(this), 'bounds');
    return Object.values(bounds).some(Number.isFinite) ? bounds : null;
  }

  set bounds(bounds: Partial<Bounds> | null) {
    if (bounds === undefined) reject('bounds', bounds, 'an object, or null for none');
    configure(rosterOf(this), 'bounds', bounds);
  }

  /** Whether a body that passes the bounds is put back against the edge, and does not bounce exactly. */
  get clampToBounds(): boolean {
    return readSetting(rosterOf(this), 'clampToBounds');
  }

  set clampToBounds(clamps: boolean) {
    configure(rosterOf(this), 'clampToBounds', clamps);
  }

  /** Adds a body. With no options it is a solid at the origin, which stays put until you move it. */
  add<Own extends Data = Data>(shape: Shape, settings?: BodyOptions<Own, Layer>): Body<Own, Layer, Data> {
    const roster = rosterOf(this);
    shapeArgument(shape, 'shape');
    const given = putBodyDef(roster, settings);
    // A Placed may serve as the options for its own shape.
    const { shape: again = shape, data, parent, scale = 1 } = given as BodyOptions<Data> & Partial<Placed>;
    if (again !== shape) reject('options.shape', again, 'left out, or the same as the first argument');
    roster.checkRoom(1);
    beginCall();
    const status = core.carom_world_add(roster.world, shape._address, DEF, OUT);
    if (status === carom_status.BAD_PARENT) refuse(status, 'dynamic is true');
    if (status) {
      const subject = parent ? `parent is body ${parent.index}, scale is ${scale} and ` : '';
      refuse(status, `${subject}shape is a ${shape.kind}`, FAMILY_CURE);
    }
    const body = roster.register(int(OUT), highInt(OUT), shape);
    body.data = data;
    roster.layers.commit(roster.world);
    return body;
  }

  /** @internal */
  [CHECK_ROOM](count: number, layers: readonly string[]): void {
    const roster = rosterOf(this);
    roster.checkRoom(count);
    roster.layers.begin();
    roster.layers.maskOf(layers, 'layer', true);
  }

  /** All of its bodies in order of index, as a new array. */
  get bodies(): BodyIn<Data, Layer>[] {
    return rosterOf(this)
      .checkLive()
      .bodies.filter((body) => !!body);
  }

  /** The body with this `index`, or null if there is none, as for the -1 of a bulk call. */
  bodyAt(index: number): BodyIn<Data, Layer> | null {
    return rosterOf(this).checkLive().bodies[whole(index, 'index', -1)] ?? null;
  }

  /** Joins two bodies, or one to the world if `b` is null. Only dynamic bodies yield to a joint. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- `data` is whatever the game puts there
  join<Own = any>(
    a: BodyIn<Data, Layer>,
    b: BodyIn<Data, Layer> | null,
    settings: JointOptions<Own>,
  ): Joint<Own> {
    return join(rosterOf(this), a, b, settings) as Joint<Own>;
  }

  /** All of its joints in order of index, as a new array. */
  get joints(): Joint[] {
    const { joints, world } = rosterOf(this);
    check(core.carom_world_joints(world, OUT));
    return joints.readList();
  }

  /** The joint with this `index`, or null if there is none. */
  jointAt(index: number): Joint | null {
    return rosterOf(this).joints.at(whole(index, 'index', -1));
  }

  /** The bodies that hold a point, edges included, newest first. */
  pick(x: number, y: number, filter?: Filter<Layer> | null): BodyIn<Data, Layer>[] {
    const roster = rosterOf(this);
    putPoint(x, y);
    check(core.carom_world_pick(roster.world, FROM, putFilter(roster, filter, true), OUT));
    return roster.readBodies();
  }

  /** The bodies that overlap a shape, newest first. A body never finds itself, or any other with its root. */
  query(placed: Placeable, filter?: Filter<Layer> | null): BodyIn<Data, Layer>[] {
    const roster = rosterOf(this);
    putOne(placed, 'placed');
    const status = core.carom_world_query(roster.world, A, putFilter(roster, filter, true, placed), OUT);
    checkOne(status, placed, 'placed');
    return roster.readBodies();
  }

  /** Every two bodies that overlap and accept each other's layer, once each. Sensors count. */
  pairs(): [BodyIn<Data, Layer>, BodyIn<Data, Layer>][] {
    const { bodies, world } = rosterOf(this);
    check(core.carom_world_pairs(world, OUT));
    const pairs = new Array<[AnyBody, AnyBody]>(listCount() >> 1);
    for (let i = 0, at = listItems(); i < pairs.length; i++, at += 2 * sizeof.carom_body) {
      pairs[i] = [bodies[int(at)] as AnyBody, bodies[int(at + sizeof.carom_body)] as AnyBody];
    }
    return pairs;
  }

  /**
   * The first hit of the ray from `(x, y)` to `(x + dx, y + dy)`, or null.
   *
   * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
   */
  raycast(
    x: number,
    y: number,
    dx: number,
    dy: number,
    filter?: Filter<Layer> | null,
    out?: Partial<Hit>,
  ): BodyHit<BodyIn<Data, Layer>> | null {
    putPoint(x, y);
    putDelta(dx, dy);
    return castRay(this, filter, out);
  }

  /** The first hit of a ray on each body in its way, nearest first. */
  raycastAll(
    x: number,
    y: number,
    dx: number,
    dy: number,
    filter?: Filter<Layer> | null,
  ): BodyHit<BodyIn<Data, Layer>>[] {
    const roster = rosterOf(this);
    putPoint(x, y);
    putDelta(dx, dy);
    const status = core.carom_world_raycast_all(
      roster.world,
      FROM,
      TO,
      putFilter(roster, filter, false),
      OUT,
    );
    check(status);
    return readHits(OUT, roster.bodies);
  }

  /**
   * The first hit of a shape that moves by `(dx, dy)`, or null. Nothing is moved. A body never hits itself,
   * or any other with its root.
   *
   * @param out An object to fill and return, so that the call makes no garbage. `{}` will do.
   */
  sweep(
    placed: Placeable,
    dx: number,
    dy: number,
    filter?: Filter<Layer> | null,
    out?: Partial<Hit>,
  ): BodyHit<BodyIn<Data, Layer>> | null {
    putOne(placed, 'placed');
    putDelta(dx, dy);
    return castShape(this, placed, filter, out);
  }

  /** The first hit of a moving shape on each body in its way, nearest first. */
  sweepAll(
    placed: Placeable,
    dx: number,
    dy: number,
    filter?: Filter<Layer> | null,
  ): BodyHit<BodyIn<Data, Layer>>[] {
    const roster = rosterOf(this);
    putOne(placed, 'placed');
    putDelta(dx, dy);
    const status = core.carom_world_sweep_all(
      roster.world,
      A,
      TO,
      putFilter(roster, filter, false, placed),
      OUT,
    );
    checkOne(status, placed, 'placed');
    return readHits(OUT, roster.bodies);
  }

  /**
   * The body that is nearest to a shape, edge to edge, or null if none is `within` that distance, which may be
   * Infinity. A body never finds itself, or any other with its root.
   */
  nearest(
    placed: Placeable,
    within: number,
    filter?: Filter<Layer> | null,
  ): Nearest<BodyIn<Data, Layer>> | null {
    const roster = rosterOf(this);
    putOne(placed, 'placed');
    if (within !== Infinity) size(within, 'within');
    const status = core.carom_world_nearest(
      roster.world,
      A,
      within,
      putFilter(roster, filter, true, placed),
      OUT,
    );
    checkOne(status, placed, 'placed');
    const body = roster.bodyOf(OUT + carom_nearest.body);
    return (
      body && {
        body,
        distance: double(OUT + carom_nearest.distance),
        point: readVec(OUT + carom_nearest.point),
      }
    );
  }

  /**
   * Moves kinematic and dynamic bodies and runs timers for `dt`, in any unit of time that you keep to. Then it calls the
   * listeners. If any of them throw, the rest still hear every event, and the first error is thrown last.
   *
   * @returns All events since the last step in order, those of moves included.
   */
  step(dt: number): WorldEvent<BodyIn<Data, Layer>>[] {
    const roster = rosterOf(this);
    const events = this.#step(roster, size(dt, 'dt'));
    rethrow(this.#listeners.deliver(events));
    return events;
  }

  #step(roster: Roster, dt: number): WorldEvent<AnyBody>[] {
    this.#listeners.checkIdle();
    check(core.carom_world_step(roster.world, dt, OUT));
    return readEvents(roster);
  }

  /**
   * Adds `elapsed` to the world's clock and takes the steps of `dt` that are due, so that a game runs alike on
   * any display. It takes at most 8, and drops any excess. Events go to the listeners.
   *
   * @param beforeStep Called before each step: the place for input and moves.
   * @returns The fraction of a step that is left over, for drawing between two steps.
   */
  advance(elapsed: number, dt: number, beforeStep?: (dt: number) => void): number {
    const roster = rosterOf(this);
    if (beforeStep !== undefined) callable(beforeStep, 'beforeStep');
    this.#listeners.checkIdle();
    check(core.carom_world_due_steps(roster.world, size(elapsed, 'elapsed'), positive(dt, 'dt'), OUT, TO));
    const fraction = double(TO);
    let thrown: unknown[] = [];
    for (let due = int(OUT); due > 0 && !roster.isDisposed; due--) {
      beforeStep?.(dt);
      if (!roster.isDisposed) thrown = thrown.concat(this.#listeners.deliver(this.#step(roster, dt)));
    }
    rethrow(thrown);
    return fraction;
  }

  /**
   * Calls `listener` with each event of a type, once its step is over. It may do anything but step.
   *
   * @returns A function that unsubscribes it.
   */
  on<Type extends keyof WorldEvents>(
    type: Type,
    listener: (event: WorldEvents<BodyIn<Data, Layer>>[Type]) => void,
  ): () => void {
    rosterOf(this).checkLive();
    return this.#listeners.add(type, listener);
  }

  /** A snapshot of all that decides the future, the same on every machine. It has no `data` and no listeners. */
  save(settings?: SaveOptions): Uint8Array {
    const { light = false } = options(settings, 'options', ['light']);
    rosterOf(this).checkLive();
    return this.#snapshots.save(flag(light, 'light'));
  }

  /**
   * Puts the world back as it was at a snapshot. Body objects that are alive both now and then stay good, and
   * those added since become `removed`. Removed ones come back, with their `data`, only from the very array
   * that `save` returned; after restoring a copy, find them with `bodyAt`.
   */
  restore(bytes: Uint8Array | ArrayBuffer): void {
    rosterOf(this).checkLive();
    this.#snapshots.restore(snapshotBytes(bytes));
  }

  /** 16 hex digits that are equal for worlds in the same state, on any machine. */
  hash(): string {
    check(core.carom_world_hash(rosterOf(this).world, OUT));
    return [highInt(OUT), int(OUT)].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  /** Strokes every body's outline, and every joint, on a 2D canvas context, in its current style and transform. For debugging. */
  draw(context: DrawingContext): void {
    rosterOf(this).checkLive();
    draw(context, this.bodies, this.joints);
  }
}

// These two are split off so that `raycast` and `sweep` are small enough to be inlined, which keeps their number
// arguments from being boxed.

function castRay(world: World, filter?: Filter | null, out?: Partial<Hit>): BodyHit<AnyBody> | null {
  const roster = rosterOf(world);
  checkOut(out);
  check(core.carom_world_raycast(roster.world, FROM, TO, putFilter(roster, filter, false), OUT));
  return foundHit(out, roster.bodies) as BodyHit | null;
}

function castShape(
  world: World,
  placed: Placeable,
  filter?: Filter | null,
  out?: Partial<Hit>,
): BodyHit<AnyBody> | null {
  const roster = rosterOf(world);
  checkOut(out);
  const status = core.carom_world_sweep(roster.world, A, TO, putFilter(roster, filter, false, placed), OUT);
  checkOne(status, placed, 'placed');
  return foundHit(out, roster.bodies) as BodyHit | null;
}

function rethrow(thrown: unknown[]): void {
  if (thrown.length) throw thrown[0];
}
