#include "core/world/filter.h"

#include "core/base/radix_sort.h"
#include "core/world/broad_phase.h"
#include "core/world/handles.h"

carom_status carom_open_filter(carom_world *world, const carom_filter *filter, bool sensors_by_default,
                               carom_search *out) {
  if (!world) return CAROM_INVALID_ARGUMENT;
  const carom_filter rules =
      filter ? *filter : (carom_filter){.layers = UINT32_MAX, .sensors = sensors_by_default};
  if (rules.except_count < 0 || (!rules.except && rules.except_count > 0)) return CAROM_INVALID_ARGUMENT;
  if ((uint32_t)rules.one_way > CAROM_SKIP_ONE_WAY) return CAROM_INVALID_ARGUMENT;
  for (int32_t i = 0; i < rules.except_count; i++)
    if (body_index(world, rules.except[i]) >= 0)
      world->cores[(uint32_t)rules.except[i]].flags |= BODY_EXCEPTED;
  out->delta = vec(0, 0);
  out->layers = rules.layers;
  out->skip = BODY_EXCEPTED | (rules.sensors ? 0 : BODY_SENSOR);
  out->seeker = -1;
  if (rules.one_way == CAROM_SKIP_ONE_WAY) out->skip |= BODY_ONE_WAY;
  return CAROM_OK;
}

void carom_close_filter(carom_world *world, const carom_filter *filter) {
  for (int32_t i = 0; filter && i < filter->except_count; i++)
    if (body_index(world, filter->except[i]) >= 0)
      world->cores[(uint32_t)filter->except[i]].flags &= ~(uint32_t)BODY_EXCEPTED;
}

bool carom_sort_newest_first(carom_world *world) {
  enum { INDEX_BITS = 20 };
  int32_t *found = world->found.items;
  const int32_t count = world->found.count;
  if (count < 2) return true;
  if (!CAROM_RESERVE(world->keys, count) || !CAROM_RESERVE(world->broad_phase->spare, count)) return false;
  uint64_t *keys = world->keys.items, all = 1;
  for (int32_t i = 0; i < count; i++)
    all |= keys[i] = world->records[found[i]].order << INDEX_BITS | (uint32_t)found[i];
  carom_sort_keys(keys, world->broad_phase->spare.items, count, 0, 64 - __builtin_clzll(all));
  for (int32_t i = 0; i < count; i++) found[i] = (int32_t)(keys[count - 1 - i] & ((1 << INDEX_BITS) - 1));
  return true;
}
