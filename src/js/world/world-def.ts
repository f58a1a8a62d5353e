// The options of a world, which are also its properties, and where each lies in a carom_world_def.
import { object, options, vector } from '../base/checks';
import type { Bounds, Vec } from '../types';
import { boundsArgument, putBounds, readBounds } from '../wasm/bounds';
import { DEF, OUT, core } from '../wasm/core';
import { fieldAt, flagAt } from '../wasm/fields';
import { carom_world_def } from '../wasm/layout';
import { check } from '../wasm/status';
import { putVec, readVec } from '../wasm/values';
import type { Roster } from './roster';

export interface WorldOptions {
  /** The acceleration of dynamic bodies. @default { x: 0, y: 0 } */
  gravity?: Partial<Vec>;
  /** The walls that confine dynamic bodies, and no others. A side that is left out is open. @default null */
  bounds?: Partial<Bounds> | null;
  /** A body that passes the bounds is put back against the edge, with its velocity reversed. @default false */
  clampToBounds?: boolean;
}

type Key = keyof WorldOptions;

function gravityArgument(value: unknown, name: string): Vec {
  const { x = 0, y = 0 } = options(object(value as Partial<Vec>, name), name, ['x', 'y']);
  return vector({ x, y }, name);
}

const FIELDS = {
  gravity: fieldAt(carom_world_def.gravity, gravityArgument, readVec, putVec),
  bounds: fieldAt(
    carom_world_def.bounds,
    (value, name) => boundsArgument(value as Bounds, name, Infinity),
    readBounds,
    putBounds,
  ),
  clampToBounds: flagAt(carom_world_def.clamp_to_bounds),
};

const KEYS = Object.keys(FIELDS) as Key[];

/** Writes a carom_world_def at DEF, with the core's defaults for what is left out. */
export function putWorldDef(settings: WorldOptions | undefined): void {
  const given = options(settings, 'options', KEYS);
  const writers = KEYS.flatMap((key) => {
    const value = given[key];
    return value === undefined ? [] : FIELDS[key].check(value, key);
  });
  core.carom_default_world(DEF);
  for (const write of writers) write(DEF);
}

export function readSetting<K extends Key>(roster: Roster, key: K) {
  core.carom_world_settings(roster.world, OUT);
  return FIELDS[key].read(OUT) as ReturnType<(typeof FIELDS)[K]['read']>;
}

export function configure(roster: Roster, key: Key, value: unknown): void {
  const write = FIELDS[key].check(value, key);
  core.carom_world_settings(roster.world, DEF);
  write(DEF);
  check(core.carom_world_configure(roster.world, DEF));
}
