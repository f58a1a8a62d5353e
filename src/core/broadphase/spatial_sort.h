// Orders boxes along a Hilbert curve, so that those that are near each other share nodes of a tree.
#ifndef CAROM_BROADPHASE_SPATIAL_SORT_H
#define CAROM_BROADPHASE_SPATIAL_SORT_H

#include "core/broadphase/entry.h"

// Each key has the place of an entry in its low 32 bits. `spare` is as long as `keys`.
void carom_sort_by_place(const carom_entry *entries, uint64_t *keys, uint64_t *spare, int32_t count);

#endif
