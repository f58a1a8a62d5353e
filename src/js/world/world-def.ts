// The options of a world, which are also its properties, and where each lies in a carom_world_def.
import { flag, number, object, options } from '../base/checks';
import type { Bounds, Vec } from '../types';
import { boundsArgument, putBounds } from '../wasm/bounds';
import { DEF, core } from '../wasm/core';
import { carom_world_def } from '../wasm/layout';
import { check } from '../wasm/status';
import { putBool, putVec } from '../wasm/values';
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

/**
 * Each checks a value, and returns a function that writes it to the definition at DEF. Writing waits until all
 * values have been read, since a getter on one could call the library and overwrite DEF.
 */
const FIELDS: { [K in Key]: (value: WorldOptions[K]) => () => void } = {
  gravity(value) {
    const { x = 0, y = 0 } = options(object(value, 'gravity'), 'gravity', ['x', 'y']);
    const gravity = { x: number(x, 'gravity.x'), y: number(y, 'gravity.y') };
    return () => putVec(DEF + carom_world_def.gravity, gravity);
  },
  bounds(value) {
    const bounds = boundsArgument(value, 'bounds', Infinity);
    return () => putBounds(DEF + carom_world_def.bounds, bounds);
  },
  clampToBounds(value) {
    const clamps = flag(value, 'clampToBounds');
    return () => putBool(DEF + carom_world_def.clamp_to_bounds, clamps);
  },
};

const KEYS = Object.keys(FIELDS) as Key[];

function writerFor<K extends Key>(key: K, value: WorldOptions[K]): () => void {
  return FIELDS[key](value);
}

/** Writes a carom_world_def at DEF, with the core's defaults for what is left out. */
export function putWorldDef(settings: WorldOptions | undefined): void {
  const given = options(settings, 'options', KEYS);
  const writers = KEYS.flatMap((key) => {
    const value = given[key];
    return value === undefined ? [] : writerFor(key, value);
  });
  core.carom_default_world(DEF);
  for (const write of writers) write();
}

export function configure<K extends Key>(roster: Roster, key: K, value: WorldOptions[K]): void {
  const write = writerFor(key, value);
  core.carom_world_settings(roster.world, DEF);
  write();
  check(core.carom_world_configure(roster.world, DEF));
}
