// The contact forces that one step leaves for the next to start from.
#ifndef CAROM_DYNAMICS_LOADS_H
#define CAROM_DYNAMICS_LOADS_H

#include "core/world/world.h"

// A contact as the last step left it, from which the next one starts. Any finite numbers are safe.
typedef struct carom_load {
  int32_t a, b;     // indices, perhaps of bodies that are gone; -1 in `b` is any solid, or the bounds
  float push, rub;  // the forces along the normal and across it
  int8_t normal[2]; // times 127
} carom_load;
typedef CAROM_ARRAY(carom_load) carom_loads;

// Their order counts. NULL if there is no memory.
carom_loads *carom_own_loads(carom_world *world);

static inline carom_loads world_loads(const carom_world *world) {
  return world->contacts.data ? *(const carom_loads *)world->contacts.data : (carom_loads){0};
}

#endif
