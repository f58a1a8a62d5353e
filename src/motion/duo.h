// A vector as one SIMD value, for the loops of a step. It gives the same bits as a carom_vec, in half the
// instructions, and is passed in a register. x is [0] and y is [1].
#ifndef CAROM_MOTION_DUO_H
#define CAROM_MOTION_DUO_H

#include "base/vec.h"

typedef double carom_duo __attribute__((vector_size(16), aligned(8), may_alias));

CAROM_INLINE carom_duo duo(double x, double y) { return (carom_duo){x, y}; }
CAROM_INLINE carom_duo duo_of(carom_vec a) { return duo(a.x, a.y); }
CAROM_INLINE carom_vec vec_of(carom_duo a) { return vec(a[0], a[1]); }

// A carom_vec in memory, read or written in one go.
#define DUO_IN(vector) (*(carom_duo *)&(vector))

#ifdef __wasm_simd128__
CAROM_INLINE carom_duo duo_abs(carom_duo a) { return __builtin_wasm_abs_f64x2(a); }
CAROM_INLINE carom_duo duo_min(carom_duo a, carom_duo b) { return __builtin_wasm_pmin_f64x2(a, b); }
CAROM_INLINE carom_duo duo_max(carom_duo a, carom_duo b) { return __builtin_wasm_pmax_f64x2(a, b); }
CAROM_INLINE bool duo_equal(carom_duo a, carom_duo b) { return __builtin_wasm_all_true_i64x2(a == b); }
CAROM_INLINE bool duo_at_most(carom_duo a, carom_duo b) { return __builtin_wasm_all_true_i64x2(a <= b); }
#else
CAROM_INLINE carom_duo duo_abs(carom_duo a) { return duo(fabs(a[0]), fabs(a[1])); }
CAROM_INLINE carom_duo duo_min(carom_duo a, carom_duo b) {
  return duo(min_of(a[0], b[0]), min_of(a[1], b[1]));
}
CAROM_INLINE carom_duo duo_max(carom_duo a, carom_duo b) {
  return duo(max_of(a[0], b[0]), max_of(a[1], b[1]));
}
CAROM_INLINE bool duo_equal(carom_duo a, carom_duo b) { return a[0] == b[0] && a[1] == b[1]; }
CAROM_INLINE bool duo_at_most(carom_duo a, carom_duo b) { return a[0] <= b[0] && a[1] <= b[1]; }
#endif

CAROM_INLINE double duo_sum(carom_duo a) { return a[0] + a[1]; }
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
