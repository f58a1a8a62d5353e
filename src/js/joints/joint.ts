import { CaromError, reject, rejectProxy } from '../base/errors';
import type { Vec } from '../types';
import { DEF, OUT, core } from '../wasm/core';
import { JOINT_TYPE_NAMES, carom_joint_state } from '../wasm/layout';
import { check } from '../wasm/status';
import { double, int, readVec } from '../wasm/values';
import type { Body } from '../world/body';
import { Roster } from '../world/roster';
import type { JointProperties, JointType } from './options';
import { FIELDS, SETTINGS_OF, type Setting, checkLimits } from './settings';

/** Reads `#roster`, or throws a CaromError for a Proxy or an unbound call. Every member goes through it. */
let rosterOf: (joint: Joint) => Roster;

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type,
   @typescript-eslint/no-unused-vars, @typescript-eslint/no-explicit-any --
   The static block defines these properties, and `data` is whatever the game puts there. */
export interface Joint<Data = any> extends JointProperties {}

/** What joins two bodies, made by `world.join`. Once it is removed, all but `data`, `index` and `removed` throw. */
export class Joint<Data = any> {
  /* eslint-enable */
  /** @internal For consoles, since minifying loses it. */
  static readonly name = 'Joint';
  /** For `world.jointAt`. It counts from 0, and is reused after removal. */
  declare readonly index: number;
  /** Your own. It is not saved in snapshots, and stays readable after removal. */
  data!: Data;
  readonly #roster: Roster;

  /** @internal */
  constructor(roster: Roster, index: number) {
    if (!(roster instanceof Roster))
      throw new CaromError('INVALID_ARGUMENT', 'joints are made by world.join()');
    this.#roster = roster;
    Object.defineProperty(this, 'index', { value: index, enumerable: true });
  }

  static {
    rosterOf = (joint) => {
      try {
        return joint.#roster;
      } catch {
        return rejectProxy(joint);
      }
    };
    for (const name of Object.keys(FIELDS) as Setting[]) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: Joint) {
          if (!SETTINGS_OF[typeOf(this)].includes(name)) return undefined;
          core.carom_js_joint_get(rosterOf(this).world, this.index, OUT);
          return FIELDS[name].read(OUT);
        },
        set(this: Joint, value: unknown) {
          const type = typeOf(this);
          if (!SETTINGS_OF[type].includes(name))
            reject(
              name,
              value,
              `left alone, since a ${type} has only ${SETTINGS_OF[type].join(', ')}`,
              'UNKNOWN_OPTION',
            );
          const write = FIELDS[name].check(value, name);
          const { world } = rosterOf(this);
          core.carom_js_joint_get(world, liveIndex(this), DEF);
          write(DEF);
          checkLimits(DEF, name);
          check(core.carom_js_joint_set(world, this.index, DEF));
        },
      });
    }
  }

  /** @internal Vue's `reactive` wraps only what is tagged Object, and a Proxy would lack the private fields. */
  get [Symbol.toStringTag](): string {
    return 'Joint';
  }

  get type(): JointType {
    return typeOf(this);
  }

  get a(): Body {
    return rosterOf(this).bodyOf(inspect(this) + carom_joint_state.a) as Body;
  }

  /** The other body, or null for the world. */
  get b(): Body | null {
    return rosterOf(this).bodyOf(inspect(this) + carom_joint_state.b);
  }

  /** Where it is fixed to `a`, in the world. */
  get anchorA(): Vec {
    return readVec(inspect(this) + carom_joint_state.anchor_a);
  }

  /** Where it is fixed to `b`, in the world. For a drag, this is the target. */
  get anchorB(): Vec {
    return readVec(inspect(this) + carom_joint_state.anchor_b);
  }

  /** How far `a` has turned relative to `b` since they were joined. It is never wrapped. */
  get angle(): number {
    return double(inspect(this) + carom_joint_state.angle);
  }

  /** How far a slider or wheel has gone along its axis. For any other type, how far apart its anchors are. */
  get distance(): number {
    return double(inspect(this) + carom_joint_state.distance);
  }

  /** The size of the force between its bodies, in the last step in which they were awake. */
  get force(): number {
    return double(inspect(this) + carom_joint_state.force);
  }

  /** Whether it has left the world: by `remove`, by breaking, with a body, or because an older snapshot was restored. */
  get removed(): boolean {
    return !rosterOf(this).joints.has(this);
  }

  /** Takes it out of the world, and wakes its bodies. A second call throws. */
  remove(): void {
    check(core.carom_js_joint_remove(rosterOf(this).world, liveIndex(this)));
  }
}

/** Leaves the joint's carom_joint_state at OUT, and gives that address. */
function inspect(joint: Joint): number {
  check(core.carom_js_joint_inspect(rosterOf(joint).world, liveIndex(joint), OUT));
  return OUT;
}

function typeOf(joint: Joint): JointType {
  return JOINT_TYPE_NAMES[int(inspect(joint) + carom_joint_state.type)];
}

function liveIndex(joint: Joint): number {
  if (!joint.removed) return joint.index;
  rosterOf(joint).checkLive();
  throw new CaromError(
    'STALE_JOINT',
    `this is a stale joint (index ${joint.index}): it was removed or broken, or made after the snapshot that was ` +
      'restored; check joint.removed first',
  );
}
