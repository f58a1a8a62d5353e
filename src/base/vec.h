// Scalars, vectors and upright boxes. Natively a carom_vec is the public struct, which has no operators, so
// its functions hand the work to those of carom_duo.
#ifndef CAROM_BASE_VEC_H
#define CAROM_BASE_VEC_H

#include "base/duo.h"
#include "carom.h"

CAROM_INLINE double clamp(double value, double low, double high) { return min_of(max_of(value, low), high); }
CAROM_INLINE int32_t min_int(int32_t a, int32_t b) { return b < a ? b : a; }
CAROM_INLINE int32_t max_int(int32_t a, int32_t b) { return a < b ? b : a; }

CAROM_INLINE carom_vec vec(double x, double y) { return (carom_vec){x, y}; }
CAROM_INLINE carom_vec vec_of(carom_duo a) { return vec(a[0], a[1]); }
CAROM_INLINE carom_duo duo_of(carom_vec a) { return duo(a.x, a.y); }
CAROM_INLINE carom_vec vec_add(carom_vec a, carom_vec b) { return vec_of(duo_of(a) + duo_of(b)); }
CAROM_INLINE carom_vec vec_sub(carom_vec a, carom_vec b) { return vec_of(duo_of(a) - duo_of(b)); }
CAROM_INLINE carom_vec vec_scale(carom_vec a, double s) { return vec_of(duo_of(a) * s); }
CAROM_INLINE carom_vec vec_negate(carom_vec a) { return vec_of(-duo_of(a)); }
CAROM_INLINE carom_vec vec_abs(carom_vec a) { return vec_of(duo_abs(duo_of(a))); }
// a + b * s
CAROM_INLINE carom_vec vec_step(carom_vec a, carom_vec b, double s) { return vec_add(a, vec_scale(b, s)); }
CAROM_INLINE double vec_dot(carom_vec a, carom_vec b) { return duo_dot(duo_of(a), duo_of(b)); }
CAROM_INLINE double vec_cross(carom_vec a, carom_vec b) { return a.x * b.y - a.y * b.x; }
CAROM_INLINE carom_vec vec_perp(carom_vec a) { return vec_of(duo_perp(duo_of(a))); }
// `rotation` is a cosine and a sine.
CAROM_INLINE carom_vec vec_turn(carom_vec a, carom_vec rotation) {
  return vec_step(vec_scale(rotation, a.x), vec_perp(rotation), a.y);
}
CAROM_INLINE double vec_length(carom_vec a) { return duo_length(duo_of(a)); }
CAROM_INLINE double vec_manhattan(carom_vec a) { return duo_manhattan(duo_of(a)); }
CAROM_INLINE bool vec_equal(carom_vec a, carom_vec b) { return duo_equal(duo_of(a), duo_of(b)); }
CAROM_INLINE bool vec_is_zero(carom_vec a) { return duo_is_zero(duo_of(a)); }
CAROM_INLINE carom_vec vec_tidy(carom_vec a) { return vec_of(duo_tidy(duo_of(a))); }

// Exact along the axes, and right for vectors too short to square. The zero vector gives "up".
carom_vec carom_unit(carom_vec a);
CAROM_INLINE carom_duo duo_unit(carom_duo a) { return duo_of(carom_unit(vec_of(a))); }

CAROM_INLINE carom_duo box_low(carom_box a) { return DUO_IN(a.left); }
CAROM_INLINE carom_duo box_high(carom_box a) { return DUO_IN(a.right); }

CAROM_INLINE carom_box box_between(carom_duo low, carom_duo high) {
  carom_box box;
  DUO_IN(box.left) = low;
  DUO_IN(box.right) = high;
  return box;
}

CAROM_INLINE carom_box box_at(carom_vec p) { return box_between(duo_of(p), duo_of(p)); }
CAROM_INLINE carom_box box_empty(void) {
  return box_between(duo(CAROM_FAR, CAROM_FAR), duo(-CAROM_FAR, -CAROM_FAR));
}
CAROM_INLINE bool box_is_empty(carom_box a) { return a.left > a.right; }
CAROM_INLINE carom_vec box_centre(carom_box a) { return vec_of((box_low(a) + box_high(a)) / 2); }
CAROM_INLINE carom_vec box_size(carom_box a) { return vec_of(box_high(a) - box_low(a)); }

CAROM_INLINE carom_box box_union(carom_box a, carom_box b) {
  return box_between(duo_min(box_low(a), box_low(b)), duo_max(box_high(a), box_high(b)));
}

CAROM_INLINE carom_box box_shift(carom_box a, carom_vec by) {
  return box_between(box_low(a) + duo_of(by), box_high(a) + duo_of(by));
}

CAROM_INLINE carom_box box_grow(carom_box a, double by) {
  return box_between(box_low(a) - by, box_high(a) + by);
}

// All that the box covers while it moves by `delta`.
CAROM_INLINE carom_box box_swept(carom_box a, carom_vec delta) { return box_union(a, box_shift(a, delta)); }

// True also for boxes that only touch.
CAROM_INLINE bool box_meets(carom_box a, carom_box b) {
  return duo_both((box_low(a) <= box_high(b)) & (box_low(b) <= box_high(a)));
}

// The size of the largest coordinate on each axis.
CAROM_INLINE carom_vec box_magnitude(carom_box a) { return vec_of(duo_max(-box_low(a), box_high(a))); }

#endif
