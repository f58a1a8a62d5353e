// A box in whole numbers, with the id and the layers of what it bounds.
#ifndef CAROM_BROADPHASE_ENTRY_H
#define CAROM_BROADPHASE_ENTRY_H

#include "core/base/simd.h"

typedef struct carom_entry {
  carom_i32x4 box; // left, top, right, bottom
  union {
    carom_i32x4 tags;
    struct {
      int32_t layers, accepts, body; // the first two are its category and mask bits
    };
  };
} carom_entry;

// Left, top, right and bottom times `scale`, each kept within `limit` and rounded to the nearest.
static inline carom_i32x4 quantize_box(carom_box box, double scale, double limit) {
  const carom_f64x2 most = {limit, limit};
  const carom_f64x2 low = f64x2_min(f64x2_max(f64x2(box.left, box.top) * scale, -most), most);
  const carom_f64x2 high = f64x2_min(f64x2_max(f64x2(box.right, box.bottom) * scale, -most), most);
  // Adding this leaves the rounded number in the low 32 bits.
  const double shift = 0x1.8p52;
  return SIMD_SHUFFLE((carom_i32x4)(low + shift), (carom_i32x4)(high + shift), 0, 2, 4, 6);
}

#endif
