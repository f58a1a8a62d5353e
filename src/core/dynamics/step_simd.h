// The step keeps x and y in two SIMD lanes.
#ifndef CAROM_DYNAMICS_STEP_SIMD_H
#define CAROM_DYNAMICS_STEP_SIMD_H

#include "core/base/box.h"

typedef __typeof__((carom_f64x2){0} < (carom_f64x2){0}) carom_f64x2_mask;

// Two doubles in memory, such as a carom_vec, read or written in one go.
#define F64X2_AT(first) (*(carom_f64x2 *)&(first))

static inline carom_vec vec_of(carom_f64x2 a) { return vec(a[0], a[1]); }
static inline bool f64x2_both(carom_f64x2_mask a) { return a[0] & a[1]; }
static inline bool f64x2_equal(carom_f64x2 a, carom_f64x2 b) { return f64x2_both(a == b); }
static inline bool f64x2_at_most(carom_f64x2 a, carom_f64x2 b) { return f64x2_both(a <= b); }
static inline carom_f64x2 f64x2_sums(carom_f64x2 a) { return a + f64x2_swap(a); }
static inline double f64x2_dot(carom_f64x2 a, carom_f64x2 b) { return f64x2_sum(a * b); }
static inline carom_f64x2 f64x2_perp(carom_f64x2 a) { return f64x2(-a[1], a[0]); }
static inline double f64x2_length(carom_f64x2 a) { return sqrt(f64x2_dot(a, a)); }
static inline double f64x2_manhattan(carom_f64x2 a) { return f64x2_sum(f64x2_abs(a)); }
static inline bool f64x2_is_zero(carom_f64x2 a) { return f64x2_equal(a, f64x2(0, 0)); }
static inline carom_f64x2 f64x2_canonical(carom_f64x2 a) { return a + 0.0; }
static inline carom_f64x2 f64x2_unit(carom_f64x2 a) { return f64x2_of(carom_unit(vec_of(a))); }
static inline carom_f64x2 step_box_low(carom_box a) { return f64x2(a.left, a.top); }
static inline carom_f64x2 step_box_high(carom_box a) { return f64x2(a.right, a.bottom); }
static inline carom_box step_box_between(carom_f64x2 low, carom_f64x2 high) {
  return box_between(vec_of(low), vec_of(high));
}

#endif
