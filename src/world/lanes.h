// Four 32-bit numbers at once. The compiler maps the operators to SIMD; these are the steps
// that it cannot.
#ifndef CAROM_WORLD_LANES_H
#define CAROM_WORLD_LANES_H

#include "base/vec.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// A comparison gives -1 in the lanes where it holds. Lanes may be read from any array of their numbers.
typedef int32_t carom_lanes __attribute__((vector_size(16), aligned(4), may_alias));
typedef float carom_float_lanes __attribute__((vector_size(16), aligned(4), may_alias));

#define LANES_SHUFFLE __builtin_shufflevector

CAROM_INLINE carom_lanes lanes_of(int32_t value) { return (carom_lanes){value, value, value, value}; }

// Bit i is the sign of lane i.
CAROM_INLINE uint32_t lanes_signs(carom_lanes a) {
#ifdef __wasm_simd128__
  return wasm_i32x4_bitmask(a);
#elif defined(__SSE__)
  return (uint32_t)__builtin_ia32_movmskps((carom_float_lanes)a);
#else
  const carom_lanes bits = (a >> 31) & (carom_lanes){1, 2, 4, 8};
  return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

CAROM_INLINE carom_lanes lanes_min(carom_lanes a, carom_lanes b) {
#ifdef __wasm_simd128__
  return wasm_i32x4_min(a, b);
#else
  return a ^ ((a ^ b) & (b < a));
#endif
}

CAROM_INLINE carom_lanes lanes_max(carom_lanes a, carom_lanes b) {
#ifdef __wasm_simd128__
  return wasm_i32x4_max(a, b);
#else
  return a ^ ((a ^ b) & (a < b));
#endif
}

CAROM_INLINE void lanes_transpose(carom_lanes rows[4]) {
  const carom_lanes a = LANES_SHUFFLE(rows[0], rows[1], 0, 4, 1, 5);
  const carom_lanes b = LANES_SHUFFLE(rows[0], rows[1], 2, 6, 3, 7);
  const carom_lanes c = LANES_SHUFFLE(rows[2], rows[3], 0, 4, 1, 5);
  const carom_lanes d = LANES_SHUFFLE(rows[2], rows[3], 2, 6, 3, 7);
  rows[0] = LANES_SHUFFLE(a, c, 0, 1, 4, 5);
  rows[1] = LANES_SHUFFLE(a, c, 2, 3, 6, 7);
  rows[2] = LANES_SHUFFLE(b, d, 0, 1, 4, 5);
  rows[3] = LANES_SHUFFLE(b, d, 2, 3, 6, 7);
}

// Left, top, right and bottom times `scale`, each kept within `limit` and rounded to the nearest.
CAROM_INLINE carom_lanes lanes_round_box(carom_box box, double scale, double limit) {
  const carom_duo most = {limit, limit};
  const carom_duo low = duo_min(duo_max(box_low(box) * scale, -most), most);
  const carom_duo high = duo_min(duo_max(box_high(box) * scale, -most), most);
  // Adding this leaves the rounded number in the low 32 bits.
  const double shift = 0x1.8p52;
  enum { LOW = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };
  return LANES_SHUFFLE((carom_lanes)(low + shift), (carom_lanes)(high + shift), LOW, LOW + 2, LOW + 4,
                       LOW + 6);
}

#endif
