import { type Body, isBodyIn } from './body';
import { buffer } from '../wasm/buffer';
import { flag, options } from '../base/checks';
import { FILTER, OUT, core, i32, int, u8 } from '../wasm/core';
import type { LayerNames } from './layers';
import type { Roster } from './roster';
import { check } from '../wasm/status';

/** Narrows down the bodies that a query of a world can find. */
export interface Filter {
  /** Only bodies on these layers. Without it, all. */
  layers?: LayerNames | null;
  /** A body to leave out, or several. */
  except?: Body | readonly Body[] | null;
  /** Whether sensors count. They do for `pick` and `query`, and do not for rays and sweeps. */
  sensors?: boolean;
}

const FILTER_KEYS = ['layers', 'except', 'sensors'];

/** Writes a carom_filter and gives its address. If `asker` is a body of this world, its family is left out too. */
export function putFilter(
  roster: Roster,
  filter: Filter | null | undefined,
  withSensors: boolean,
  asker?: unknown,
): number {
  const isSelf = isBodyIn(asker, roster);
  if (filter == null && !isSelf) return 0;
  const { layers, except, sensors = withSensors } = options(filter ?? undefined, 'filter', FILTER_KEYS);
  const mask = roster._layers._mask(layers, 'filter.layers', false);
  const isMany = Array.isArray(except);
  const given = isMany ? except.length : except == null ? 0 : 1;
  if (isSelf) check(core.carom_js_family(roster._world, (asker as Body).index, OUT));
  const count = isSelf ? given + int(OUT + 4) : given;
  const handles = buffer(8 * count);
  for (let i = 0; i < count; i++) {
    const index =
      i < given
        ? roster._indexOf(isMany ? except[i] : except, 'filter.except')
        : int(int(OUT) + 4 * (i - given));
    i32[(handles >> 2) + 2 * i] = index;
    i32[(handles >> 2) + 2 * i + 1] = roster._generations[index];
  }
  i32[FILTER >> 2] = mask;
  i32[(FILTER >> 2) + 1] = handles;
  i32[(FILTER >> 2) + 2] = count;
  u8[FILTER + 12] = flag(sensors, 'filter.sensors') ? 1 : 0;
  return FILTER;
}
