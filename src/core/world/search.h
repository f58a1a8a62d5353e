// Finding the bodies near a place. These always see the world as it is now, and what they find depends on
// nothing else.
#ifndef CAROM_WORLD_SEARCH_H
#define CAROM_WORLD_SEARCH_H

#include "core/collision/piece_pairs.h"
#include "core/world/world.h"

// Finds the bodies whose bounds `box` touches, or all but touches, on its way along `delta`.
typedef struct carom_search {
  carom_box box;
  carom_vec delta;
  uint32_t layers;
  uint32_t skip;  // bodies with any of these flags are left out
  int32_t seeker; // if not -1, only bodies that meet this one
} carom_search;

// For what a body may meet, sensors included.
static inline carom_search search_around(const carom_world *world, int32_t index, carom_vec delta,
                                         double margin) {
  const carom_core *core = &world->cores[index];
  return (carom_search){box_grow(core_bounds(core), margin), delta, core->collides_with, 0, index};
}

// By its layer and flags alone.
static inline bool search_wants(const carom_search *search, const carom_core *core) {
  return search->layers >> core->layer & 1 && !(core->flags & search->skip);
}

// Replaces the contents of `out`, in rising order of index. False if there is no memory.
bool carom_gather(carom_world *world, const carom_search *search, carom_indices *out);

// This cannot fail, but its order is arbitrary. A visitor must not move bodies or start another search.
typedef void carom_visitor(void *context, int32_t index);
void carom_each_near(carom_world *world, const carom_search *search, carom_visitor *visit, void *context);

// Fills `colliders`, and points `out` at them: a label's `obstacle` is then a place in `bodies`. False if
// there is no memory.
bool carom_obstacles_of(const carom_world *world, const carom_indices *bodies, carom_colliders *colliders,
                        carom_obstacles *out);

#endif
