// A vector as one SIMD value, for the loops of a step. It gives the same bits as a carom_vec, in half the
// instructions, and is passed in a register. x is [0] and y is [1].
#ifndef CAROM_MOTION_DUO_H
#define CAROM_MOTION_DUO_H

#include "base/vec.h"

CAROM_INLINE double duo_dot(carom_duo a, carom_duo b) { return duo_sum(a * b); }
CAROM_INLINE carom_duo duo_perp(carom_duo a) { return duo(-a[1], a[0]); }
CAROM_INLINE double duo_cross(carom_duo a, carom_duo b) { return duo_dot(duo_perp(a), b); }
CAROM_INLINE double duo_length(carom_duo a) { return sqrt(duo_dot(a, a)); }
CAROM_INLINE double duo_manhattan(carom_duo a) { return duo_sum(duo_abs(a)); }
CAROM_INLINE bool duo_is_zero(carom_duo a) { return duo_equal(a, duo(0, 0)); }
CAROM_INLINE carom_duo duo_tidy(carom_duo a) { return a + 0.0; }
CAROM_INLINE carom_duo duo_unit(carom_duo a) { return duo_of(carom_unit(vec_of(a))); }

CAROM_INLINE carom_duo duo_within_limits(carom_duo a) {
  const carom_duo limit = {CAROM_MAX_NUMBER, CAROM_MAX_NUMBER};
  return duo_min(duo_max(a, -limit), limit);
}

// An upright box by its corners.
typedef struct carom_duo_box {
  carom_duo low, high;
} carom_duo_box;

CAROM_INLINE carom_duo_box duo_box_in(const carom_box *a) {
  return (carom_duo_box){DUO_IN(a->left), DUO_IN(a->right)};
}

#endif
