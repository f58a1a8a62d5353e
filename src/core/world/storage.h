// The arrays that hold bodies.
#ifndef CAROM_WORLD_STORAGE_H
#define CAROM_WORLD_STORAGE_H

#include "carom.h"

// Makes the indices below `count` ready for use, without raising `index_count`.
carom_status carom_reserve_indices(carom_world *world, int32_t count);
// Raises `index_count` to `count`. The new indices are unused, and are not put on the free list.
carom_status carom_extend_indices(carom_world *world, int32_t count);
// Lets go of the shape and parts at an index, whether or not a body was ever complete there.
void carom_clear_index(carom_world *world, int32_t index);

#endif
