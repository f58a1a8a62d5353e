#include "core/broadphase/spatial_sort.h"

#include "core/base/radix_sort.h"
#include "core/base/vec.h"

// For each axis. Two passes of the radix sort cover this many.
#define MOST_CURVE_BITS 11

// x, y, x, y.
static inline carom_i32x4 centre_of(const carom_entry *entries, uint64_t key) {
  const carom_i32x4 box = entries[(uint32_t)key].box;
  return (box + SIMD_SHUFFLE(box, box, 2, 3, 0, 1)) >> 1;
}

// How far along a Hilbert curve each cell of a square 2^bits wide is.
static inline carom_i32x4 along_curve(carom_i32x4 column, carom_i32x4 row, int32_t bits) {
  typedef uint32_t bit_lanes __attribute__((vector_size(16)));
  bit_lanes x = (bit_lanes)column << (32 - bits), y = (bit_lanes)row << (32 - bits);
  carom_i32x4 distance = i32x4_of(0);
  for (int32_t i = 0; i < bits; i++) {
    const carom_i32x4 right = (carom_i32x4)x >> 31, low = (carom_i32x4)y >> 31;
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
void carom_sort_by_place(const carom_entry *entries, uint64_t *keys, uint64_t *spare, int32_t count) {
  if (count <= 4) return;
  carom_i32x4 least = i32x4_of(INT32_MAX), most = i32x4_of(INT32_MIN);
  for (int32_t i = 0; i < count; i++) {
    const carom_i32x4 centre = centre_of(entries, keys[i]);
    least = i32x4_min(least, centre);
    most = i32x4_max(most, centre);
  }
  const int32_t span = max_int(most[0] - least[0], most[1] - least[1]);
  if (span == 0) return;

  const int32_t bits = min_int(bits_for((uint32_t)count) / 2 + 2, MOST_CURVE_BITS);
  const int32_t shift = max_int(bits_for((uint32_t)span) - bits, 0), last = count - 1;
  for (int32_t i = 0; i < count; i += 4) {
    const int32_t j = min_int(i + 1, last), k = min_int(i + 2, last), l = min_int(i + 3, last);
    const carom_i32x4 a = SIMD_SHUFFLE(centre_of(entries, keys[i]), centre_of(entries, keys[j]), 0, 1, 4, 5);
    const carom_i32x4 b = SIMD_SHUFFLE(centre_of(entries, keys[k]), centre_of(entries, keys[l]), 0, 1, 4, 5);
    const carom_i32x4 x = SIMD_SHUFFLE(a - least, b - least, 0, 2, 4, 6);
    const carom_i32x4 y = SIMD_SHUFFLE(a - least, b - least, 1, 3, 5, 7);
    const carom_i32x4 distance = along_curve(x >> shift, y >> shift, bits);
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
