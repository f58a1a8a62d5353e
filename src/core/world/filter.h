// What the public queries share: filters, and the order of results.
#ifndef CAROM_WORLD_FILTER_H
#define CAROM_WORLD_FILTER_H

#include "core/world/search.h"

// Checks `world` and the filter, and starts a search with its rules but no box. Unless this fails, close the
// filter before returning to the user.
carom_status carom_open_filter(carom_world *world, const carom_filter *filter, bool sensors_by_default,
                               carom_search *out);
void carom_close_filter(carom_world *world, const carom_filter *filter);

static inline carom_one_way filter_one_way(const carom_filter *filter) {
  return filter ? filter->one_way : CAROM_USUAL_ONE_WAY;
}

static inline bool is_newer(const carom_world *world, int32_t a, int32_t b) {
  return world->records[a].order > world->records[b].order;
}

// Of `world->found`. False if there is no memory.
bool carom_sort_newest_first(carom_world *world);

#endif
