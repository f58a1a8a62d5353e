// The options of a body, which are also its properties, and where each lies in a carom_body_def.
import { between, flag, number, options, positive, size } from '../base/checks';
import { DEF, OUT, core, double, f64, i32, int, u8 } from '../wasm/core';
import { reject } from '../base/errors';
import type { LayerNames } from './layers';
import type { BodyOptions, PlatformerOptions } from './properties';
import type { Roster } from './roster';

/** Reads from the definition at OUT. Checks and writes to the one at DEF. */
export interface Field {
  _read(roster: Roster): unknown;
  _write(value: unknown, name: string, roster: Roster): void;
}

function numberAt(offset: number, checked: (value: unknown, name: string) => number): Field {
  return {
    _read: () => double(OUT + offset),
    _write(value, name) {
      f64[(DEF + offset) >> 3] = checked(value, name);
    },
  };
}

function flagAt(offset: number): Field {
  return {
    _read: () => u8[OUT + offset] > 0,
    _write(value, name) {
      u8[DEF + offset] = +flag(value, name);
    },
  };
}

export const FAMILY_CURE =
  'keep parents within 32 deep, and the product of their scales above 0 and within 1e9';

const PARENT = 144;
const LAYER = 152;
const COLLIDES_WITH = 156;
const PLATFORMER = 164;

const PLATFORMER_FIELDS = Object.entries({
  maxSlope: numberAt(112, (value, name) => between(value, name, 0, Math.PI / 2)),
  snap: numberAt(120, size),
  stepHeight: numberAt(128, size),
}) as [keyof PlatformerOptions, Field][];

const PLATFORMER_KEYS = PLATFORMER_FIELDS.map(([key]) => key);

const platformer: Field = {
  _read: (roster) =>
    u8[OUT + PLATFORMER] > 0 &&
    Object.freeze(Object.fromEntries(PLATFORMER_FIELDS.map(([key, field]) => [key, field._read(roster)]))),
  _write(value, name, roster) {
    const isFlag = typeof value === 'boolean';
    if (!isFlag && typeof value !== 'object')
      reject(name, value, `true, false or { ${PLATFORMER_KEYS.join(', ')} }`);
    const given = options(isFlag ? undefined : (value as PlatformerOptions), name, PLATFORMER_KEYS);
    for (const [key, field] of PLATFORMER_FIELDS) {
      const setting = given[key];
      core.carom_default_body(OUT);
      field._write(setting === undefined ? field._read(roster) : setting, `${name}.${key}`, roster);
    }
    u8[DEF + PLATFORMER] = +(value !== false);
  },
};

const parent: Field = {
  _read: (roster) => roster._bodyOf(OUT + PARENT),
  _write(value, name, roster) {
    const index = value === null ? 0 : roster._indexOf(value, name);
    i32[(DEF + PARENT) >> 2] = index;
    i32[((DEF + PARENT) >> 2) + 1] = value === null ? 0 : roster._generations[index];
  },
};

const layer: Field = {
  _read: (roster) => roster._layers._name(int(OUT + LAYER)),
  _write(value, name, roster) {
    i32[(DEF + LAYER) >> 2] = roster._layers._number(value, name, true);
  },
};

const collidesWith: Field = {
  _read: (roster) => roster._layers._namesIn(int(OUT + COLLIDES_WITH)),
  _write(value, name, roster) {
    if (value === undefined) reject(name, value, 'an array of layer names, or null for all');
    i32[(DEF + COLLIDES_WITH) >> 2] = roster._layers._mask(value as LayerNames | null, name, true);
  },
};

export const FIELDS = new Map<string, Field>(
  Object.entries({
    x: numberAt(0, number),
    y: numberAt(8, number),
    angle: numberAt(16, number),
    scale: numberAt(24, positive),
    vx: numberAt(32, number),
    vy: numberAt(40, number),
    ax: numberAt(48, number),
    ay: numberAt(56, number),
    mass: numberAt(64, (value, name) =>
      positive(value, name) < 1e-9
        ? reject(name, value, 'at least the limit of 1e-9', 'LIMIT')
        : (value as number),
    ),
    bounce: numberAt(72, size),
    friction: numberAt(80, size),
    drag: numberAt(88, size),
    gravityScale: numberAt(96, number),
    maxSpeed: numberAt(104, (value, name) => (value === Infinity ? value : size(value, name))),
    life: numberAt(136, number),
    flipX: flagAt(160),
    sensor: flagAt(161),
    oneWay: flagAt(162),
    pushable: flagAt(163),
    dynamic: flagAt(165),
    canSleep: flagAt(166),
    reportHits: flagAt(167),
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
  roster._layers._begin();
  core.carom_default_body(DEF);
  // First, so that the order of the keys cannot change how new layers are numbered.
  if (given.layer !== undefined) layer._write(given.layer, 'layer', roster);
  // An instance of a class may have getters, which are not among its keys.
  const isPlain = Object.getPrototypeOf(given) === Object.prototype;
  for (const key of isPlain ? Object.keys(given) : OPTION_KEYS) {
    const value = given[key];
    if (value !== undefined) FIELDS.get(key)?._write(value, key, roster);
  }
  return given;
}
