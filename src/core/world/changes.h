// Marking a body as changed, for the broad phase and for whatever else keeps results about it.
#ifndef CAROM_WORLD_CHANGES_H
#define CAROM_WORLD_CHANGES_H

#include "core/world/sets.h"

static inline void mark_stale(carom_world *world, int32_t index) {
  if (world->cores[index].stale) return;
  CAROM_ASSERT(world->stale.count < world->stale.capacity);
  world->cores[index].stale = true;
  world->stale.items[world->stale.count++] = index;
}

static inline void body_changed(carom_world *world, int32_t index) {
  set_add(world, SET_CHANGED_FOR_PAIRS, index);
  set_add(world, SET_CHANGED_FOR_SENSORS, index);
  set_add(world, SET_CHANGED_FOR_CONTACTS, index);
  mark_stale(world, index);
}

#endif
