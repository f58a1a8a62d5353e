// The steps from which adding, changing and removing a body are made.
#ifndef CAROM_WORLD_STORAGE_H
#define CAROM_WORLD_STORAGE_H

#include "world/world.h"

// Makes the indices below `count` ready for use, without raising `index_count`.
carom_status carom_reserve_indices(carom_world *world, int32_t count);
// Lets go of the shape and parts at an index, whether or not a body was ever complete there.
void carom_clear_index(carom_world *world, int32_t index);
void carom_drop_shape(carom_world *world, int32_t index);

// Whether a body may have this parent and scale, as far as its ancestors and descendants are concerned.
carom_status carom_check_family(const carom_world *world, int32_t index, int32_t parent, double scale);
// Both bodies must have frames. The parent may be -1.
void carom_set_parent(carom_world *world, int32_t index, int32_t parent);
// Works out the global pose, extent and root of a body and of all below it.
void carom_derive_family(carom_world *world, int32_t top);

#endif
