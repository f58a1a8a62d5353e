// Sorting in linear time, by number and by place.
#ifndef CAROM_WORLD_ORDER_H
#define CAROM_WORLD_ORDER_H

#include "world/lanes.h"

// How many bits the numbers up to `most` need.
CAROM_INLINE int32_t bits_for(uint32_t most) { return 32 - __builtin_clz(most | 1); }

// A stable sort by the `bits` bits from `low_bit` up; any above them are 0. `spare` is as long as `keys`.
void carom_sort_keys(uint64_t *keys, uint64_t *spare, int32_t count, int32_t low_bit, int32_t bits);

// A body as the broad phase sees it.
typedef struct carom_entry {
  carom_lanes box; // left, top, right, bottom
  union {
    carom_lanes tags;
    struct {
      int32_t layers, accepts, body;
    };
  };
} carom_entry;

// Each key is the place of an entry in its low 32 bits, and these are sorted so that near boxes come close
// together.
void carom_sort_by_place(const carom_entry *entries, uint64_t *keys, uint64_t *spare, int32_t count);

#endif
