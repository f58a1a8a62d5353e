import type { Body } from './body';
import type { LayerNames } from './layers';

export interface PlatformerOptions {
  /** The steepest slope that is a floor, in radians. @default Math.PI / 4 */
  maxSlope?: number;
  /** How far it follows a floor that drops away, in pixels. @default 4 */
  snap?: number;
  /** The highest step that it walks up, in pixels. @default 0 */
  stepHeight?: number;
  /** A head that clips a corner by up to this many pixels is slid round it. @default 0 */
  cornerCorrection?: number;
}

/** The options of `world.add` that are also read-write properties of the body. */
export interface BodyProperties<Layer extends string = string, Parent = Body> {
  /** Radians, clockwise on screen, relative to its parent. @default 0 */
  angle: number;
  /** More than 0, and the same on both axes. @default 1 */
  scale: number;
  /** Mirrors it left to right about its origin. @default false */
  flipX: boolean;
  /**
   * The body that it is attached to. Its position, angle and scale are then relative, and setting this keeps
   * those numbers. Bodies with one root never meet, and children are removed with their parent. @default null
   */
  parent: Parent | null;
  /** Any name. A world has up to 32 layers. @default 'default' */
  layer: Layer | 'default';
  /** The layers that it accepts, or null for all. Two bodies meet if each accepts the other. @default null */
  collidesWith: LayerNames<Layer | 'default'> | null;
  /** It blocks nothing, and gives `'enter'` and `'leave'` events. @default false */
  sensor: boolean;
  /** It stops only what comes down on it from above. @default false */
  oneWay: boolean;
  /** A body that moves into it pushes it along. @default false */
  pushable: boolean;
  /** Turns on floors, slopes, snapping and steps. It reads back as false or as frozen settings. @default false */
  platformer: boolean | Readonly<PlatformerOptions>;
  /** What `hurt` takes from. Nothing happens by itself when it runs out. @default 1 */
  life: number;
  /** `world.step` moves it. A dynamic body has no parent. @default false */
  dynamic: boolean;
  /** `world.step` shoves it by its velocity and spin, whatever is in the way. @default false */
  kinematic: boolean;
  /** Contacts and joints turn this dynamic body, about its centre of mass. @default false */
  rotates: boolean;
  /** Radians for each unit of time, clockwise on screen. @default 0 */
  spin: number;
  /** Each step adds `torque / inertia * dt` to the spin of a body that `rotates`. @default 0 */
  torque: number;
  /** Each step multiplies the spin of a body that `rotates` by `exp(-spinDrag * dt)`. @default 0 */
  spinDrag: number;
  /** The moment of inertia about its centre of mass. Set null for that of its shape and mass, which is the default. */
  get inertia(): number;
  set inertia(value: number | null);
  /** Resists rolling with a torque of this, times the normal force and the distance to the contact. @default 0 */
  rollingFriction: number;
  /** Its surface runs clockwise at this speed, as a conveyor's belt: on top, to the right. @default 0 */
  surfaceSpeed: number;
  /** Velocity, in pixels for each unit of time. @default 0 */
  vx: number;
  /** Velocity, in pixels for each unit of time. @default 0 */
  vy: number;
  /** Acceleration, on top of gravity. @default 0 */
  ax: number;
  /** Acceleration, on top of gravity. @default 0 */
  ay: number;
  /** At least 1e-9. @default 1 */
  mass: number;
  /** The share of its speed that it keeps in an impact. Between two bodies, the larger counts. @default 0 */
  bounce: number;
  /**
   * How much it grips what it slides along. Between two bodies it is the geometric mean, or that of the one that
   * has any. If neither has, it is 0, or 0.5 if either `rotates`. @default null
   */
  friction: number | null;
  /** Each step multiplies its velocity by `exp(-drag * dt)`. @default 0 */
  drag: number;
  /** Multiplies the world's gravity. @default 1 */
  gravityScale: number;
  /** The cap on its speed. @default Infinity */
  maxSpeed: number;
  /** Steps may pass it by while it is at rest. @default true */
  canSleep: boolean;
  /** Its impacts give `'hit'` events. @default false */
  reportHits: boolean;
  /** It gives `'touch'` and `'untouch'` events, for each body that it touches. @default false */
  reportTouches: boolean;
  /** A sensor that is a tile map gives its events for each cell, with its `tile`. @default false */
  perTile: boolean;
}

/** What `world.add` takes. Each is also a property of the body. */
export interface BodyOptions<Data = unknown, Layer extends string = string> extends Partial<
  Omit<BodyProperties<Layer>, 'inertia'>
> {
  /** The moment of inertia about its centre of mass, or null for that of its shape and mass. @default null */
  inertia?: number | null;
  /** Relative to its parent, if it has one. @default 0 */
  x?: number;
  /** Relative to its parent, if it has one. @default 0 */
  y?: number;
  /** Your own, for getting from a body back to your game's object. */
  data?: Data;
}
