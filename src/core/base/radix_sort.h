// Sorting whole numbers in linear time.
#ifndef CAROM_BASE_RADIX_SORT_H
#define CAROM_BASE_RADIX_SORT_H

#include "carom.h"

// How many bits the numbers up to `most` need.
static inline int32_t bits_for(uint32_t most) { return 32 - __builtin_clz(most | 1); }

// A stable sort by the `bits` bits from `low_bit` up; any above them are 0. `spare` is as long as `keys`.
void carom_sort_keys(uint64_t *keys, uint64_t *spare, int32_t count, int32_t low_bit, int32_t bits);

#endif
