// The options of a body, which are also its properties, and where each lies in a carom_body_def.
import { between, flag, number, options, positive, size } from '../base/checks';
import { reject } from '../base/errors';
import { DEF, OUT, core } from '../wasm/core';
import { MAX_NUMBER, UNSET, carom_body_def, carom_mass } from '../wasm/layout';
import { check } from '../wasm/status';
import { bool, double, int, putBool, putDouble, putInt } from '../wasm/values';
import type { LayerNames } from './layers';
import type { BodyOptions, PlatformerOptions } from './properties';
import type { Roster } from './roster';

/** One option: `read` takes it from the definition at OUT, and `write` checks it and puts it in the one at DEF. */
export interface Field {
  read(roster: Roster, index: number): unknown;
  write(value: unknown, name: string, roster: Roster): void;
}

function numberAt(offset: number, checked: (value: unknown, name: string) => number): Field {
  return {
    read: () => double(OUT + offset),
    write(value, name) {
      putDouble(DEF + offset, checked(value, name));
    },
  };
}

function flagAt(offset: number): Field {
  return {
    read: () => bool(OUT + offset),
    write(value, name) {
      putBool(DEF + offset, flag(value, name));
    },
  };
}

export const FAMILY_CURE =
  'keep parents within 32 deep, and the product of their scales above 0 and within 1e9';

const PLATFORMER_FIELDS = Object.entries({
  maxSlope: numberAt(carom_body_def.max_slope, (value, name) => between(value, name, 0, Math.PI / 2)),
  snap: numberAt(carom_body_def.snap, size),
  stepHeight: numberAt(carom_body_def.step_height, size),
  cornerCorrection: numberAt(carom_body_def.corner_correction, size),
}) as [keyof PlatformerOptions, Field][];

const PLATFORMER_KEYS = PLATFORMER_FIELDS.map(([key]) => key);

const platformer: Field = {
  read: (roster, index) =>
    bool(OUT + carom_body_def.platformer) &&
    Object.freeze(
      Object.fromEntries(PLATFORMER_FIELDS.map(([key, field]) => [key, field.read(roster, index)])),
    ),
  write(value, name, roster) {
    const isFlag = typeof value === 'boolean';
    if (!isFlag && typeof value !== 'object')
      reject(name, value, `true, false or { ${PLATFORMER_KEYS.join(', ')} }`);
    const given = options(isFlag ? undefined : (value as PlatformerOptions), name, PLATFORMER_KEYS);
    for (const [key, field] of PLATFORMER_FIELDS) {
      const setting = given[key];
      core.carom_default_body(OUT);
      field.write(setting === undefined ? field.read(roster, -1) : setting, `${name}.${key}`, roster);
    }
    putBool(DEF + carom_body_def.platformer, value !== false);
  },
};

const parent: Field = {
  read: (roster) => roster.bodyOf(OUT + carom_body_def.parent),
  write(value, name, roster) {
    roster.putHandle(DEF + carom_body_def.parent, value === null ? -1 : roster.indexOf(value, name));
  },
};

const layer: Field = {
  read: (roster) => roster.layers.nameOf(int(OUT + carom_body_def.layer)),
  write(value, name, roster) {
    putInt(DEF + carom_body_def.layer, roster.layers.numberOf(value, name, true));
  },
};

const collidesWith: Field = {
  read: (roster) => roster.layers.namesIn(int(OUT + carom_body_def.collides_with)),
  write(value, name, roster) {
    if (value === undefined) reject(name, value, 'an array of layer names, or null for all');
    putInt(DEF + carom_body_def.collides_with, roster.layers.maskOf(value as LayerNames | null, name, true));
  },
};

const friction: Field = {
  read() {
    const value = double(OUT + carom_body_def.friction);
    return value === UNSET ? null : value;
  },
  write(value, name) {
    putDouble(DEF + carom_body_def.friction, value === null ? UNSET : size(value, name));
  },
};

/** A mass times the square of a length. */
const MAX_INERTIA = MAX_NUMBER ** 3;

const inertia: Field = {
  read(roster, index) {
    check(core.carom_js_mass(roster.world, index, OUT));
    return double(OUT + carom_mass.inertia);
  },
  write(value, name) {
    if (value !== null && !(typeof value === 'number' && value > 0 && value < Infinity))
      reject(name, value, 'more than 0, or null for that of its shape and mass');
    if (value !== null && (value < 1 / MAX_INERTIA || value > MAX_INERTIA))
      reject(name, value, 'within the limits of 1e-27 and 1e27', 'LIMIT');
    putDouble(DEF + carom_body_def.inertia, value ?? 0);
  },
};

/** A body is moved by forces or by its velocity alone, and cannot be both. */
function exclusiveFlagAt(offset: number, otherOffset: number, otherName: string): Field {
  return {
    ...flagAt(offset),
    write(value, name) {
      if (flag(value, name) && bool(DEF + otherOffset))
        reject(name, value, `false while ${otherName} is true`);
      putBool(DEF + offset, value === true);
    },
  };
}

export const FIELDS = new Map<string, Field>(
  Object.entries({
    x: numberAt(carom_body_def.x, number),
    y: numberAt(carom_body_def.y, number),
    angle: numberAt(carom_body_def.angle, number),
    scale: numberAt(carom_body_def.scale, positive),
    vx: numberAt(carom_body_def.vx, number),
    vy: numberAt(carom_body_def.vy, number),
    ax: numberAt(carom_body_def.ax, number),
    ay: numberAt(carom_body_def.ay, number),
    mass: numberAt(carom_body_def.mass, (value, name) =>
      positive(value, name) < 1e-9
        ? reject(name, value, 'at least the limit of 1e-9', 'LIMIT')
        : (value as number),
    ),
    bounce: numberAt(carom_body_def.bounce, size),
    friction,
    inertia,
    spin: numberAt(carom_body_def.spin, number),
    torque: numberAt(carom_body_def.torque, number),
    spinDrag: numberAt(carom_body_def.spin_drag, size),
    rollingFriction: numberAt(carom_body_def.rolling_friction, size),
    surfaceSpeed: numberAt(carom_body_def.surface_speed, number),
    drag: numberAt(carom_body_def.drag, size),
    gravityScale: numberAt(carom_body_def.gravity_scale, number),
    maxSpeed: numberAt(carom_body_def.max_speed, (value, name) =>
      value === Infinity ? value : size(value, name),
    ),
    life: numberAt(carom_body_def.life, number),
    flipX: flagAt(carom_body_def.flip_x),
    sensor: flagAt(carom_body_def.sensor),
    oneWay: flagAt(carom_body_def.one_way),
    pushable: flagAt(carom_body_def.pushable),
    dynamic: exclusiveFlagAt(carom_body_def.dynamic, carom_body_def.kinematic, 'kinematic'),
    kinematic: exclusiveFlagAt(carom_body_def.kinematic, carom_body_def.dynamic, 'dynamic'),
    rotates: flagAt(carom_body_def.rotates),
    canSleep: flagAt(carom_body_def.can_sleep),
    reportHits: flagAt(carom_body_def.report_hits),
    reportTouches: flagAt(carom_body_def.report_touches),
    perTile: flagAt(carom_body_def.per_tile),
    platformer,
    parent,
    layer,
    collidesWith,
  }),
);

const OPTION_KEYS = [...FIELDS.keys(), 'data', 'shape'];

/** Writes a carom_body_def at DEF. */
export function putBodyDef(roster: Roster, settings: BodyOptions | undefined): BodyOptions {
  const given: Record<string, unknown> = options(settings, 'options', OPTION_KEYS);
  roster.layers.begin();
  core.carom_default_body(DEF);
  // First, so that the order of the keys cannot change how new layers are numbered.
  if (given.layer !== undefined) layer.write(given.layer, 'layer', roster);
  // An instance of a class may have getters, which are not among its keys.
  const isPlain = Object.getPrototypeOf(given) === Object.prototype;
  for (const key of isPlain ? Object.keys(given) : OPTION_KEYS) {
    const value = given[key];
    if (value !== undefined) FIELDS.get(key)?.write(value, key, roster);
  }
  return given;
}
