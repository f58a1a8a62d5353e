#include "world/order.h"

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

CAROM_NOINLINE void carom_sort_keys(uint64_t *keys, uint64_t *spare, int32_t count, int32_t low_bit,
                                    int32_t bits) {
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

// x, y, x, y.
CAROM_INLINE carom_lanes centre_of(const carom_entry *entries, uint64_t key) {
  const carom_lanes box = entries[(uint32_t)key].box;
  return (box + LANES_SHUFFLE(box, box, 2, 3, 0, 1)) >> 1;
}

// How far along a Hilbert curve each cell of a square 2^bits wide is.
CAROM_INLINE carom_lanes along_curve(carom_lanes column, carom_lanes row, int32_t bits) {
  typedef uint32_t bit_lanes __attribute__((vector_size(16)));
  bit_lanes x = (bit_lanes)column << (32 - bits), y = (bit_lanes)row << (32 - bits);
  carom_lanes distance = lanes_of(0);
  for (int32_t i = 0; i < bits; i++) {
    const carom_lanes right = (carom_lanes)x >> 31, low = (carom_lanes)y >> 31;
    const bit_lanes differ = x ^ y;
    distance = (distance << 2) - right - right - (right ^ low);
    // In the two upper quarters the curve is mirrored in a diagonal.
    x ^= (differ ^ (bit_lanes)right) & ~(bit_lanes)low;
    y = (x ^ differ) << 1;
    x <<= 1;
  }
  return distance;
}

// The curve is only fine enough for an even spread. Where boxes crowd into one cell, they get a curve of
// their own, so that any spread is sorted as well as an even one.
CAROM_NOINLINE void carom_sort_by_place(const carom_entry *entries, uint64_t *keys, uint64_t *spare,
                                        int32_t count) {
  if (count <= 4) return;
  carom_lanes least = lanes_of(INT32_MAX), most = lanes_of(INT32_MIN);
  for (int32_t i = 0; i < count; i++) {
    const carom_lanes centre = centre_of(entries, keys[i]);
    least = lanes_min(least, centre);
    most = lanes_max(most, centre);
  }
  const int32_t span = max_int(most[0] - least[0], most[1] - least[1]);
  if (span == 0) return;

  const int32_t bits = min_int(bits_for((uint32_t)count) / 2 + 2, MOST_DIGIT_BITS);
  const int32_t shift = max_int(bits_for((uint32_t)span) - bits, 0), last = count - 1;
  for (int32_t i = 0; i < count; i += 4) {
    const int32_t j = min_int(i + 1, last), k = min_int(i + 2, last), l = min_int(i + 3, last);
    const carom_lanes a = LANES_SHUFFLE(centre_of(entries, keys[i]), centre_of(entries, keys[j]), 0, 1, 4, 5);
    const carom_lanes b = LANES_SHUFFLE(centre_of(entries, keys[k]), centre_of(entries, keys[l]), 0, 1, 4, 5);
    const carom_lanes x = LANES_SHUFFLE(a - least, b - least, 0, 2, 4, 6);
    const carom_lanes y = LANES_SHUFFLE(a - least, b - least, 1, 3, 5, 7);
    const carom_lanes distance = along_curve(x >> shift, y >> shift, bits);
    keys[i] = (uint64_t)distance[0] << 32 | (uint32_t)keys[i];
    keys[j] = (uint64_t)distance[1] << 32 | (uint32_t)keys[j];
    keys[k] = (uint64_t)distance[2] << 32 | (uint32_t)keys[k];
    keys[l] = (uint64_t)distance[3] << 32 | (uint32_t)keys[l];
  }
  carom_sort_keys(keys, spare, count, 32, 2 * bits);

  enum { CROWD = 8 };
  for (int32_t i = 0; i + CROWD <= count; i++) {
    const uint64_t cell = keys[i] >> 32;
    if (keys[i + CROWD - 1] >> 32 != cell) continue;
    int32_t end = i + CROWD;
    while (end < count && keys[end] >> 32 == cell) end++;
    carom_sort_by_place(entries, keys + i, spare, end - i);
    i = end - 1;
  }
}
