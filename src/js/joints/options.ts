import type { Vec } from '../types';

export interface Motor {
  /** In radians or pixels for each unit of time. */
  speed: number;
  /** The most force, or torque, that it may use. @default Infinity */
  maxForce?: number;
}

export interface Spring {
  /** In cycles for each unit of time. */
  frequency: number;
  /** 1 just stops it from swinging. @default 0 */
  dampingRatio?: number;
}

interface CommonOptions<Data> {
  /** Whether the two bodies still meet. @default false */
  collide?: boolean;
  /** Past this force it is removed, with a `'break'` event. @default Infinity */
  breakForce?: number;
  /** Your own. */
  data?: Data;
}

interface Anchored {
  /** Where they are joined, in the world. @default the origin of `a` */
  at?: Vec;
}

interface Driven extends Anchored {
  /** The least angle of a hinge, or distance of a slider or wheel, counted from now. @default -Infinity */
  min?: number;
  /** The greatest. @default Infinity */
  max?: number;
  /** It turns a hinge or a wheel, and slides a slider. @default null */
  motor?: Readonly<Motor> | null;
  /** It pulls back to the angle or distance of now. @default null */
  spring?: Readonly<Spring> | null;
}

interface Spanning {
  /** A point on `a`, in the world. @default its origin */
  from?: Vec;
  /** A point on `b`, in the world. It is required if `b` is null. @default its origin */
  to?: Vec;
  /** @default how far apart those are now */
  length?: number;
}

/** What `world.join` takes. Points and axes are in the world, at the time of joining. */
export type JointOptions<Data = unknown> = CommonOptions<Data> &
  (
    | ({ type: 'hinge' } & Driven)
    | ({ type: 'slider'; axis: Vec } & Driven)
    | ({ type: 'wheel'; axis?: Vec } & Driven)
    | ({ type: 'weld' } & Anchored)
    | ({ type: 'rod' | 'rope' } & Spanning)
    | ({ type: 'spring' } & Spanning & Spring)
    | ({ type: 'drag'; target?: Vec; maxForce?: number } & Anchored)
  );

export type JointType = JointOptions['type'];

/** The options that are also read-write properties. One that its type lacks reads as undefined. */
export interface JointProperties {
  collide: boolean;
  breakForce: number;
  /** Of a hinge, slider or wheel. */
  min: number;
  /** Of a hinge, slider or wheel. */
  max: number;
  /** Of a hinge, slider or wheel. It reads back frozen: assign a new one to change it. */
  motor: Readonly<Motor> | null;
  /** Of a hinge, slider or wheel. It reads back frozen: assign a new one to change it. */
  spring: Readonly<Spring> | null;
  /** Of a rod, rope or spring. */
  length: number;
  /** Of a spring. */
  frequency: number;
  /** Of a spring. */
  dampingRatio: number;
  /** Of a drag. It reads back frozen: assign a new one to change it. */
  target: Readonly<Vec>;
  /** Of a drag. */
  maxForce: number;
}
