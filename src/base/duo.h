// Two doubles as one SIMD value, for arithmetic on both at once. Each half gives the bits that it would
// alone.
#ifndef CAROM_BASE_DUO_H
#define CAROM_BASE_DUO_H

#include "base/constants.h"

#include <math.h>
#include <stdbool.h>

typedef double carom_duo __attribute__((vector_size(16), aligned(8), may_alias));
typedef __typeof__((carom_duo){0} < (carom_duo){0}) carom_duo_test;

// Two doubles in memory, such as a carom_vec, read or written in one go.
#define DUO_IN(first) (*(carom_duo *)&(first))

CAROM_INLINE carom_duo duo(double x, double y) { return (carom_duo){x, y}; }

#ifdef __wasm_simd128__
CAROM_INLINE carom_duo duo_abs(carom_duo a) { return __builtin_wasm_abs_f64x2(a); }
CAROM_INLINE carom_duo duo_min(carom_duo a, carom_duo b) { return __builtin_wasm_pmin_f64x2(a, b); }
CAROM_INLINE carom_duo duo_max(carom_duo a, carom_duo b) { return __builtin_wasm_pmax_f64x2(a, b); }
CAROM_INLINE bool duo_both(carom_duo_test a) { return __builtin_wasm_all_true_i64x2(a); }
// Engines turn a choice between doubles into a branch, but these into one instruction.
CAROM_INLINE double min_of(double a, double b) { return duo_min(duo(a, a), duo(b, b))[0]; }
CAROM_INLINE double max_of(double a, double b) { return duo_max(duo(a, a), duo(b, b))[0]; }
#else
CAROM_INLINE double min_of(double a, double b) { return b < a ? b : a; }
CAROM_INLINE double max_of(double a, double b) { return a < b ? b : a; }
CAROM_INLINE carom_duo duo_abs(carom_duo a) { return duo(fabs(a[0]), fabs(a[1])); }
CAROM_INLINE carom_duo duo_min(carom_duo a, carom_duo b) {
  return duo(min_of(a[0], b[0]), min_of(a[1], b[1]));
}
CAROM_INLINE carom_duo duo_max(carom_duo a, carom_duo b) {
  return duo(max_of(a[0], b[0]), max_of(a[1], b[1]));
}
CAROM_INLINE bool duo_both(carom_duo_test a) { return a[0] & a[1]; }
#endif

CAROM_INLINE bool duo_equal(carom_duo a, carom_duo b) { return duo_both(a == b); }
CAROM_INLINE bool duo_at_most(carom_duo a, carom_duo b) { return duo_both(a <= b); }
CAROM_INLINE carom_duo duo_swap(carom_duo a) { return __builtin_shufflevector(a, a, 1, 0); }
CAROM_INLINE double duo_sum(carom_duo a) { return a[0] + a[1]; }
// The sum, in both halves.
CAROM_INLINE carom_duo duo_sums(carom_duo a) { return a + duo_swap(a); }

// ---- As vectors ----------------------------------------------------------------------------------

CAROM_INLINE double duo_dot(carom_duo a, carom_duo b) { return duo_sum(a * b); }
// A quarter turn clockwise on screen: from a face's normal to the direction in which the face runs.
CAROM_INLINE carom_duo duo_perp(carom_duo a) { return duo(-a[1], a[0]); }
CAROM_INLINE double duo_length(carom_duo a) { return sqrt(duo_dot(a, a)); }
CAROM_INLINE double duo_manhattan(carom_duo a) { return duo_sum(duo_abs(a)); }
CAROM_INLINE bool duo_is_zero(carom_duo a) { return duo_equal(a, duo(0, 0)); }
// Turns -0 into 0, for results that users compare.
CAROM_INLINE carom_duo duo_tidy(carom_duo a) { return a + 0.0; }

#endif
