import {
  between,
  choice,
  flag,
  isNumber,
  number,
  options,
  rejectNumber,
  size,
  tileId,
  vector,
  whole,
} from '../base/checks';
import { CaromError, reject, rejectProxy, show } from '../base/errors';
import { readContacts, readHits } from '../collision/hits';
import type { Joint } from '../joints/joint';
import { checkOne, putOne, readPlaced, readPose } from '../shapes/placed';
import { type Shape, adopt, beginCall, shapeArgument } from '../shapes/shape';
import type { BodyContact, BodyHit, Placed, Vec } from '../types';
import { A, DEF, FROM, OUT, TO, core, f64 } from '../wasm/core';
import {
  RESPONSE_NAMES,
  carom_body_state,
  carom_mass,
  carom_move,
  carom_response,
  carom_status,
  carom_vec,
} from '../wasm/layout';
import { check, refuse } from '../wasm/status';
import { bool, double, int, putDelta, putVec, readVec } from '../wasm/values';
import { FAMILY_CURE, FIELDS } from './body-def';
import type { BodyProperties } from './properties';
import { Roster } from './roster';
import type { BodyIn } from './world';

const MOVE_KEYS = ['response', 'dryRun'];

export interface MoveOptions {
  /**
   * What happens at a hit. `'slide'` goes on along the surface, `'stop'` ends there, `'bounce'` reflects all
   * that is left, and `'undo'` cancels the whole move. @default 'slide'
   */
  response?: (typeof RESPONSE_NAMES)[number];
  /** Only finds out what would happen, and changes nothing. @default false */
  dryRun?: boolean;
}

export interface MoveResult<B extends Body = Body> {
  /** The new position. */
  x: number;
  y: number;
  /** In order. Each `time` is a fraction of the whole move. */
  hits: BodyHit<B>[];
  /** It overlapped something, and was pushed out before the move. */
  startedInside: boolean;
}

export interface ImpulseOptions {
  /** Where it acts, in the world. @default the centre of mass */
  at?: Vec;
}

export interface HurtOptions {
  /** How long it cannot be hurt again, in the time of `world.step`. @default 0 */
  invincibleFor?: number;
}

/** A body in whatever world. The core hands out these, and each public signature gives them its own types. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only `any` fits every choice of `Data` and `Layer`
export type AnyBody = Body<any, any, any>;

/** Reads `#roster`, or throws a CaromError for a Proxy or an unbound call. Every member goes through it. */
let rosterOf: (body: Body, name?: string) => Roster;

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type,
   @typescript-eslint/no-unused-vars, @typescript-eslint/no-explicit-any --
   The static block defines these properties, and `data` is whatever the game puts there. */
export interface Body<Data = any, Layer extends string = string, Others = any> extends BodyProperties<
  Layer,
  BodyIn<Others, Layer>
> {}

/**
 * A shape in a world, made by `world.add`. It is a `Placed` too, so any query takes it. Once it is removed,
 * all but `data`, `index` and `removed` throw. `Others` is the type of `data` in the rest of its world.
 */
export class Body<Data = any, Layer extends string = string, Others = any> {
  /* eslint-enable */
  /** @internal For consoles, since minifying loses it. */
  static readonly name = 'Body';
  /** For `world.bulk` and `world.bodyAt`. It counts from 0, and is reused after removal. */
  declare readonly index: number;
  /** Your own. It is not saved in snapshots, and stays readable after removal. */
  data!: Data;
  readonly #roster: Roster;

  /** @internal */
  constructor(roster: Roster, index: number) {
    if (!(roster instanceof Roster))
      throw new CaromError('INVALID_ARGUMENT', 'bodies are made by world.add()');
    this.#roster = roster;
    Object.defineProperty(this, 'index', { value: index, enumerable: true });
  }

  static {
    rosterOf = (body, name) => {
      try {
        return body.#roster;
      } catch {
        return rejectProxy(body, name);
      }
    };
    for (const [name, field] of FIELDS) {
      // The position has faster accessors of its own.
      if (name in this.prototype) continue;
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: Body) {
          const roster = rosterOf(this);
          core.carom_js_get(roster.world, liveIndex(this), OUT);
          return field.read(roster, this.index);
        },
        set(this: Body, value: unknown) {
          const roster = rosterOf(this);
          const { layers } = roster;
          core.carom_js_get(roster.world, liveIndex(this), DEF);
          layers.begin();
          field.write(value, name, roster);
          const status = core.carom_js_set(roster.world, liveIndex(this), DEF);
          if (status) {
            refuse(
              status,
              `${name} is ${value instanceof Body ? `body ${value.index}` : show(value)}`,
              FAMILY_CURE,
            );
          }
          layers.commit(roster.world);
        },
      });
    }
  }

  /** @internal Vue's `reactive` wraps only what is tagged Object, and a Proxy would lack the private fields. */
  get [Symbol.toStringTag](): string {
    return 'Body';
  }

  /** Relative to its parent, if it has one. Setting it teleports: nothing blocks it. @default 0 */
  get x(): number {
    return double(position(this) + carom_vec.x);
  }

  set x(x: number) {
    f64[FROM >> 3] = isNumber(x) ? x : rejectNumber(x, 'x');
    teleport(this, 0);
  }

  /** Relative to its parent, if it has one. Setting it teleports: nothing blocks it. @default 0 */
  get y(): number {
    return double(position(this) + carom_vec.y);
  }

  set y(y: number) {
    f64[FROM >> 3] = isNumber(y) ? y : rejectNumber(y, 'y');
    teleport(this, 1);
  }

  /** Its shape as it was given, without the edits of `setTile` and `setPixel`. Setting it drops those. */
  get shape(): Shape {
    const { shapes, world } = rosterOf(this);
    return (shapes[this.index] = adopt(core.carom_js_shape(world, liveIndex(this)), shapes[this.index]));
  }

  set shape(shape: Shape) {
    beginCall();
    const address = shapeArgument(shape, 'shape')._address;
    check(
      core.carom_js_set_shape(rosterOf(this).world, liveIndex(this), address),
      `shape is a ${shape.kind}`,
    );
    rosterOf(this).shapes[this.index] = shape;
  }

  /** Whether it has left the world: by `remove`, with its parent, or because an older snapshot was restored. */
  get removed(): boolean {
    return rosterOf(this).bodies[this.index] !== this;
  }

  /** Takes it, its children and their joints out of the world. A listener may do this too. A second call throws. */
  remove(): void {
    rosterOf(this).remove(liveIndex(this));
  }

  /**
   * Moves it by `(dx, dy)` as far as solids allow, at any speed, and pushes `pushable` bodies on the way.
   * If it starts inside something, it is pushed out first.
   */
  move(dx: number, dy: number, settings?: MoveOptions): MoveResult<BodyIn<Others, Layer>> {
    putDelta(dx, dy);
    return move(this, settings);
  }

  /**
   * Moves it by `(dx, dy)` and turns it about its origin, whatever is in the way: for lifts, doors and paddles. It
   * carries the platformer bodies that rest on it and pushes other characters aside. Dynamic bodies feel its
   * velocity in the next step. A body with nowhere to go gives a `'crush'` event.
   */
  shove(dx: number, dy: number, turn = 0): void {
    putDelta(dx, dy);
    number(turn, 'turn');
    checkDelta(this, core.carom_js_shove(rosterOf(this).world, liveIndex(this), TO, turn), 'shove');
  }

  /** Whether it would be free of solids, with these changes to its properties. Nothing is changed. */
  fits(changes?: Partial<Placed>): boolean {
    const roster = rosterOf(this);
    const given = options(changes, 'changes', ['shape', 'x', 'y', 'angle', 'scale', 'flipX']);
    const { x = this.x, y = this.y, angle = this.angle, scale = this.scale, flipX = this.flipX } = given;
    const pose = readPlaced(
      { shape: given.shape ?? readPlaced(this, 'body').shape, x, y, angle, scale, flipX },
      'changes',
    );
    putOne(pose);
    checkOne(core.carom_js_fits(roster.world, liveIndex(this), A, OUT), pose, 'body');
    return bool(OUT);
  }

  /** Lets it fall through the one-way floor that it stands on. */
  dropThrough(): void {
    check(core.carom_js_drop_through(rosterOf(this).world, liveIndex(this)));
  }

  /** Adds `(x, y) / mass` to the velocity of a dynamic body, and wakes it. Off its centre, it also spins one that `rotates`. */
  impulse(x: number, y: number, settings?: ImpulseOptions): void {
    const { at } = options(settings, 'options', ['at']);
    const point = at === undefined ? undefined : vector(at, 'at');
    putDelta(x, y, '');
    if (point) putVec(FROM, point);
    const status = core.carom_js_impulse(rosterOf(this).world, liveIndex(this), TO, point ? FROM : 0);
    if (status === carom_status.INVALID_ARGUMENT)
      reject('body.dynamic', false, 'true for an impulse; or use knockBack');
    if (status)
      checkDelta(this, status, 'impulse', `keep its velocity and spin, with mass ${this.mass}, within 1e9`);
  }

  /** Its joints in order of index, as a new array. */
  get joints(): Joint[] {
    const { joints, world } = rosterOf(this);
    check(core.carom_js_joints(world, liveIndex(this), OUT));
    return joints.readList();
  }

  /** The point that it turns about if it `rotates`, in the world. */
  get centerOfMass(): Vec {
    check(core.carom_js_mass(rosterOf(this).world, liveIndex(this), OUT));
    return readVec(OUT + carom_mass.center);
  }

  /**
   * Its place in the world, from before the last step at 0 to now at 1, for drawing between steps. Moves and shoves
   * count as part of the step after them. A teleport has no places in between.
   */
  at(fraction: number): Required<Placed> {
    const { world } = rosterOf(this);
    const { shape } = this;
    check(core.carom_js_interpolate(world, this.index, between(fraction, 'fraction', 0, 1), OUT));
    return { shape, ...readPose() };
  }

  /** All that it touches or overlaps now, as a new array: each solid body, tile and compound part, newest body first. */
  get contacts(): BodyContact<BodyIn<Others, Layer>>[] {
    const { world, bodies } = rosterOf(this);
    check(core.carom_js_contacts(world, liveIndex(this), OUT));
    return readContacts(bodies);
  }

  /** These two never meet, until this is called with false or either is removed. */
  ignore(other: Body, ignored = true): void {
    const roster = rosterOf(this);
    const index = liveIndex(this);
    if (roster.indexOf(other, 'other') === index) reject('other', other, 'another body than this one');
    check(core.carom_js_ignore(roster.world, index, other.index, +flag(ignored, 'ignored')));
  }

  /** Whether a `platformer` body stands on something. */
  get onFloor(): boolean {
    return bool(inspect(this) + carom_body_state.on_floor);
  }

  /** Whether a `platformer` body is against a wall. */
  get onWall(): boolean {
    return bool(inspect(this) + carom_body_state.on_wall);
  }

  /** Whether a `platformer` body is against a ceiling. */
  get onCeiling(): boolean {
    return bool(inspect(this) + carom_body_state.on_ceiling);
  }

  /** The body that it stands on, or null. */
  get floor(): BodyIn<Others, Layer> | null {
    return this.onFloor ? rosterOf(this).bodyOf(OUT + carom_body_state.floor) : null;
  }

  /** The normal of the floor where it stands, or null. It is (0, -1) on the flat. */
  get floorNormal(): Vec | null {
    return this.onFloor ? readVec(OUT + carom_body_state.floor_normal) : null;
  }

  /** The normal of the wall that it is against, or null. It is (-1, 0) for an upright one on its right. */
  get wallNormal(): Vec | null {
    return this.onWall ? readVec(OUT + carom_body_state.wall_normal) : null;
  }

  /** Whether a dynamic body has come to rest, so that steps pass it by until it is disturbed. */
  get asleep(): boolean {
    return bool(inspect(this) + carom_body_state.asleep);
  }

  /** The id in a cell of its tile map. */
  getTile(column: number, row: number): number {
    return cell(this, 'tilemap', whole(column, 'column'), whole(row, 'row'));
  }

  /** Changes a cell of its tile map, where 0 is empty. Only this body changes: the shape itself does not. */
  setTile(column: number, row: number, id: number): void {
    cell(this, 'tilemap', whole(column, 'column'), whole(row, 'row'), tileId(id, 'id'));
  }

  /** Whether a pixel of its mask is solid. */
  getPixel(x: number, y: number): boolean {
    return cell(this, 'pixels', whole(x, 'x'), whole(y, 'y')) > 0;
  }

  /** Changes a pixel of its mask. Only this body changes: the shape itself does not. */
  setPixel(x: number, y: number, solid: boolean): void {
    cell(this, 'pixels', whole(x, 'x'), whole(y, 'y'), +flag(solid, 'solid'));
  }

  /** Takes `damage` from its `life`. While it is `invincible`, this does nothing and gives false. */
  hurt(damage: number, settings?: HurtOptions): boolean {
    const { invincibleFor = 0 } = options(settings, 'options', ['invincibleFor']);
    size(damage, 'damage');
    size(invincibleFor, 'invincibleFor');
    check(core.carom_js_hurt(rosterOf(this).world, liveIndex(this), damage, invincibleFor, OUT));
    return bool(OUT);
  }

  /** Has `world.step` slide it at the velocity `(vx, vy)` for `duration`, never through a wall. */
  knockBack(vx: number, vy: number, duration: number): void {
    putDelta(vx, vy, 'v');
    size(duration, 'duration');
    checkDelta(
      this,
      core.carom_js_knock_back(rosterOf(this).world, liveIndex(this), TO, duration),
      'knockBack',
    );
  }

  /** Whether `hurt` would do nothing now. `world.step` runs the timer. */
  get invincible(): boolean {
    return this.invincibleFor > 0;
  }

  /** How much longer it is invincible. */
  get invincibleFor(): number {
    return double(inspect(this) + carom_body_state.invincible_for);
  }

  /** How much longer it is being knocked back. */
  get knockedBackFor(): number {
    return double(inspect(this) + carom_body_state.knocked_back_for);
  }
}

/** Whether `value` is a body of this world, alive or not. */
export function isBodyIn(value: unknown, roster: Roster, name?: string): boolean {
  return value instanceof Body && rosterOf(value, name) === roster;
}

/** The index of a body that must be alive in this world. */
export function indexIn(value: unknown, roster: Roster, name: string): number {
  if (!(value instanceof Body)) reject(name, value, 'a body, from world.add()');
  if (rosterOf(value, name) === roster) return liveIndex(value, name);
  throw new CaromError(
    'WRONG_WORLD',
    `${name} is body ${value.index} of another world; use one of this world`,
  );
}

/** Writes a carom_placed. */
export function putBody(body: Body, address: number, name: string): void {
  check(core.carom_js_placed(rosterOf(body, name).world, liveIndex(body, name), address));
}

// Split off so that `body.move` is small enough to be inlined, which keeps its number arguments from being boxed.
function move(body: Body, settings?: MoveOptions): MoveResult<AnyBody> {
  const { response, dryRun = false } = options(settings, 'options', MOVE_KEYS);
  const mode = response === undefined ? carom_response.SLIDE : choice(response, 'response', RESPONSE_NAMES);
  const roster = rosterOf(body);
  const status = core.carom_js_move(
    roster.world,
    liveIndex(body),
    TO,
    mode,
    flag(dryRun, 'dryRun') ? 1 : 0,
    OUT,
  );
  checkDelta(body, status, 'move');
  return {
    x: double(OUT + carom_move.position + carom_vec.x),
    y: double(OUT + carom_move.position + carom_vec.y),
    hits: readHits(OUT + carom_move.hits, roster.bodies),
    startedInside: bool(OUT + carom_move.started_inside),
  };
}

/** Reads a cell of a tile map or mask, or with an `id`, sets it. */
function cell(body: Body, kind: string, column: number, row: number, id?: number): number {
  const world = rosterOf(body).world;
  const ownKind = body.shape.kind;
  if (ownKind !== kind) {
    throw new CaromError('WRONG_SHAPE', `this body's shape is from ${ownKind}(), but must be from ${kind}()`);
  }
  const status =
    id === undefined
      ? core.carom_js_get_cell(world, body.index, column, row, OUT)
      : core.carom_js_set_cell(world, body.index, column, row, id);
  if (status === carom_status.INVALID_ARGUMENT) {
    throw new CaromError(
      'INVALID_ARGUMENT',
      `(${column}, ${row}) is outside this body's ${kind}; skip cells past its edges`,
    );
  }
  check(status);
  return int(OUT) >>> 0;
}

function position(body: Body): number {
  core.carom_js_position(rosterOf(body).world, liveIndex(body), OUT);
  return OUT;
}

function teleport(body: Body, axis: number): void {
  check(core.carom_js_set_axis(rosterOf(body).world, liveIndex(body), axis, FROM));
}

/** Leaves the body's carom_body_state at OUT, and gives that address. */
function inspect(body: Body): number {
  check(core.carom_js_inspect(rosterOf(body).world, liveIndex(body), OUT));
  return OUT;
}

/** Like `check`, for a call that was given the vector at TO. */
function checkDelta(body: Body, status: number, call: string, limitCure?: string): void {
  if (!status) return;
  const { x, y } = readVec(TO);
  refuse(status, `${call}(${x}, ${y}) on a ${body.shape.kind}`, limitCure);
}

function liveIndex(body: Body, name = 'this'): number {
  if (!body.removed) return body.index;
  rosterOf(body).checkLive();
  throw new CaromError(
    'STALE_BODY',
    `${name} is a stale body (index ${body.index}): it was removed, or added after the snapshot that was ` +
      'restored; check body.removed first',
  );
}
