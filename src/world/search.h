// Finding the bodies near a place. These always see the world as it is now, and what they find depends on
// nothing else.
#ifndef CAROM_WORLD_SEARCH_H
#define CAROM_WORLD_SEARCH_H

#include "geometry/pairs.h"
#include "world/world.h"

// Finds the bodies whose bounds `box` touches, or all but touches, on its way along `delta`.
typedef struct carom_search {
  carom_box box;
  carom_vec delta;
  uint32_t layers;
  uint32_t skip;  // bodies with any of these flags are left out
  int32_t seeker; // if not -1, only bodies that meet this one
} carom_search;

// For what a body may meet, sensors included.
CAROM_INLINE carom_search search_around(const carom_world *world, int32_t index, carom_vec delta,
                                        double margin) {
  const carom_core *core = &world->cores[index];
  return (carom_search){box_grow(core_bounds(core), margin), delta, core->collides_with, 0, index};
}

// By its layer and flags alone.
CAROM_INLINE bool search_wants(const carom_search *search, const carom_core *core) {
  return search->layers >> core->layer & 1 && !(core->flags & search->skip);
}

// Replaces the contents of `out`, in rising order of index. False if there is no memory.
bool carom_gather(carom_world *world, const carom_search *search, carom_indices *out);

// This cannot fail, but its order is arbitrary. A visitor must not move bodies or start another search.
typedef void carom_visitor(void *context, int32_t index);
void carom_each_near(carom_world *world, const carom_search *search, carom_visitor *visit, void *context);

// Fills `poses`, and points `out` at them: a label's `obstacle` is then a place in `bodies`. False if there
// is no memory.
bool carom_obstacles_of(const carom_world *world, const carom_indices *bodies, carom_poses *poses,
                        carom_obstacles *out);

// Sees up to CAROM_BATCH pairs at a time, in no lasting order: all whose bounds touch, and some more. It
// copies those that it wants listed to `rest`, and gives their count. If both bodies are in the group, each
// accepts the other's layer.
typedef int32_t carom_sieve(void *context, const int32_t *these, const int32_t *those, int32_t count,
                            carom_pair *rest);

// The pairs with a body in `group` that the sieve lets through, if they meet and neither is a sensor. In each
// a < b, and they are sorted by a and then b. It is fastest when the group is much the same from call to
// call. False if there is no memory.
bool carom_near_pairs(carom_world *world, const carom_indices *group, carom_sieve *sieve, void *context,
                      carom_pairs *out);

// As carom_overlaps answers, but faster. They must not both be obstacles only.
bool carom_bodies_overlap(const carom_world *world, int32_t i, int32_t j);

#endif
