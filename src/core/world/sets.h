// Sets of bodies, as one bit for each index.
#ifndef CAROM_WORLD_SETS_H
#define CAROM_WORLD_SETS_H

#include "core/world/world.h"

static inline bool set_has(const carom_world *world, carom_set set, int32_t index) {
  return world->sets[index >> 6][set] >> (index & 63) & 1;
}

static inline void set_add(carom_world *world, carom_set set, int32_t index) {
  world->sets[index >> 6][set] |= (uint64_t)1 << (index & 63);
}

static inline void set_remove(carom_world *world, carom_set set, int32_t index) {
  world->sets[index >> 6][set] &= ~((uint64_t)1 << (index & 63));
}

// The lowest member that is `from` or more, or -1.
int32_t carom_set_next(const carom_world *world, carom_set set, int32_t from);
// All of the members, rising. False if there is no memory.
bool carom_set_list(const carom_world *world, carom_set set, carom_indices *out);
void carom_set_clear(carom_world *world, carom_set set);

#endif
