import { choice, flag, options } from '../base/checks';
import { buffer } from '../wasm/buffer';
import { FILTER, OUT, core } from '../wasm/core';
import { carom_filter, sizeof } from '../wasm/layout';
import { check } from '../wasm/status';
import { int, listCount, listItems, putBool, putInt } from '../wasm/values';
import { type Body, isBodyIn } from './body';
import type { LayerNames } from './layers';
import type { Roster } from './roster';

/** Narrows down the bodies that a query of a world can find. */
export interface Filter<Layer extends string = string> {
  /** Only bodies on these layers. Without it, all. */
  layers?: LayerNames<Layer | 'default'> | null;
  /** A body to leave out, or several. Those that have been removed are passed over. */
  except?: Body | readonly Body[] | null;
  /** Whether sensors count. They do for `pick`, `query` and `nearest`, and do not for rays and sweeps. */
  sensors?: boolean;
  /**
   * Takes one-way bodies and tiles as solid, or leaves them out. Without it, rays and sweeps treat them as moves
   * do, and other queries find them.
   */
  oneWay?: 'solid' | 'skip';
}

const FILTER_KEYS = ['layers', 'except', 'sensors', 'oneWay'];
/** In the order of a carom_one_way, after its default. */
const ONE_WAY_RULES = ['solid', 'skip'];

/** Writes a carom_filter and gives its address. If `asker` is a body of this world, those that it never meets are left out too. */
export function putFilter(
  roster: Roster,
  filter: Filter | null | undefined,
  withSensors: boolean,
  asker?: unknown,
): number {
  const isSelf = isBodyIn(asker, roster);
  if (filter == null && !isSelf) return 0;
  const {
    layers,
    except,
    oneWay,
    sensors = withSensors,
  } = options(filter ?? undefined, 'filter', FILTER_KEYS);
  const mask = roster.layers.maskOf(layers, 'filter.layers', false);
  const isMany = Array.isArray(except);
  const given = isMany ? except.length : except == null ? 0 : 1;
  if (isSelf) check(core.carom_js_excluded(roster.world, (asker as Body).index, OUT));
  const count = isSelf ? given + listCount() : given;
  const handles = buffer(sizeof.carom_body * count);
  for (let i = 0; i < count; i++) {
    const index =
      i < given
        ? indexUnlessRemoved(isMany ? except[i] : except, roster)
        : int(listItems() + sizeof.int32_t * (i - given));
    roster.putHandle(handles + sizeof.carom_body * i, index);
  }
  putInt(FILTER + carom_filter.layers, mask);
  putInt(FILTER + carom_filter.except, handles);
  putInt(FILTER + carom_filter.except_count, count);
  putBool(FILTER + carom_filter.sensors, flag(sensors, 'filter.sensors'));
  putInt(
    FILTER + carom_filter.one_way,
    oneWay === undefined ? 0 : 1 + choice(oneWay, 'filter.oneWay', ONE_WAY_RULES),
  );
  return FILTER;
}

function indexUnlessRemoved(body: unknown, roster: Roster): number {
  return isBodyIn(body, roster, 'filter.except') && (body as Body).removed
    ? -1
    : roster.indexOf(body, 'filter.except');
}
