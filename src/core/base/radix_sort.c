#include "core/base/radix_sort.h"

#include "core/base/assertions.h"
#include "core/base/vec.h"

#include <string.h>

#define MOST_DIGIT_BITS 11

static void insertion_sort(uint64_t *keys, int32_t count, int32_t low_bit) {
  for (int32_t i = 1; i < count; i++) {
    const uint64_t key = keys[i];
    int32_t hole = i;
    for (; hole > 0 && keys[hole - 1] >> low_bit > key >> low_bit; hole--) keys[hole] = keys[hole - 1];
    keys[hole] = key;
  }
}

void carom_sort_keys(uint64_t *keys, uint64_t *spare, int32_t count, int32_t low_bit, int32_t bits) {
  CAROM_ASSERT(bits > 0 && low_bit + bits <= 64);
  if (count <= 16) {
    insertion_sort(keys, count, low_bit);
    return;
  }
  const int32_t widest = min_int(bits_for((uint32_t)count) + 1, MOST_DIGIT_BITS);
  const int32_t passes = (bits + widest - 1) / widest, width = (bits + passes - 1) / passes;
  const uint32_t last_digit = (1U << width) - 1;
  uint64_t *from = keys, *to = spare;
  for (int32_t shift = low_bit; shift < low_bit + bits; shift += width) {
    uint32_t starts[1 << MOST_DIGIT_BITS];
    memset(starts, 0, sizeof *starts << width);
    for (int32_t i = 0; i < count; i++) starts[(uint32_t)(from[i] >> shift) & last_digit]++;
    for (uint32_t digit = 0, total = 0; digit <= last_digit; digit++) {
      const uint32_t size = starts[digit];
      starts[digit] = total;
      total += size;
    }
    for (int32_t i = 0; i < count; i++) to[starts[(uint32_t)(from[i] >> shift) & last_digit]++] = from[i];
    uint64_t *const sorted = to;
    to = from;
    from = sorted;
  }
  if (from != keys) memcpy(keys, from, sizeof *keys * (size_t)count);
}
