// Scalars, vectors and upright boxes.
#ifndef CAROM_BASE_VEC_H
#define CAROM_BASE_VEC_H

#include "base/constants.h"
#include "carom.h"

#include <math.h>

#ifdef __wasm_simd128__
// The same as below. Engines turn a choice between doubles into a branch, but these into one instruction.
typedef double carom_two_doubles __attribute__((vector_size(16)));
CAROM_INLINE double min_of(double a, double b) {
  return __builtin_wasm_pmin_f64x2((carom_two_doubles){a, a}, (carom_two_doubles){b, b})[0];
}
CAROM_INLINE double max_of(double a, double b) {
  return __builtin_wasm_pmax_f64x2((carom_two_doubles){a, a}, (carom_two_doubles){b, b})[0];
}
#else
CAROM_INLINE double min_of(double a, double b) { return b < a ? b : a; }
CAROM_INLINE double max_of(double a, double b) { return a < b ? b : a; }
#endif
CAROM_INLINE double clamp(double value, double low, double high) { return min_of(max_of(value, low), high); }
CAROM_INLINE int32_t min_int(int32_t a, int32_t b) { return b < a ? b : a; }
CAROM_INLINE int32_t max_int(int32_t a, int32_t b) { return a < b ? b : a; }

CAROM_INLINE carom_vec vec(double x, double y) { return (carom_vec){x, y}; }
CAROM_INLINE carom_vec vec_add(carom_vec a, carom_vec b) { return vec(a.x + b.x, a.y + b.y); }
CAROM_INLINE carom_vec vec_sub(carom_vec a, carom_vec b) { return vec(a.x - b.x, a.y - b.y); }
CAROM_INLINE carom_vec vec_scale(carom_vec a, double s) { return vec(a.x * s, a.y * s); }
CAROM_INLINE carom_vec vec_negate(carom_vec a) { return vec(-a.x, -a.y); }
CAROM_INLINE carom_vec vec_abs(carom_vec a) { return vec(fabs(a.x), fabs(a.y)); }
// a + b * s
CAROM_INLINE carom_vec vec_step(carom_vec a, carom_vec b, double s) { return vec_add(a, vec_scale(b, s)); }
CAROM_INLINE double vec_dot(carom_vec a, carom_vec b) { return a.x * b.x + a.y * b.y; }
CAROM_INLINE double vec_cross(carom_vec a, carom_vec b) { return a.x * b.y - a.y * b.x; }
// A quarter turn clockwise on screen: from a face's normal to the direction in which the face runs.
CAROM_INLINE carom_vec vec_perp(carom_vec a) { return vec(-a.y, a.x); }
CAROM_INLINE double vec_length(carom_vec a) { return sqrt(vec_dot(a, a)); }
CAROM_INLINE double vec_manhattan(carom_vec a) { return fabs(a.x) + fabs(a.y); }
CAROM_INLINE bool vec_equal(carom_vec a, carom_vec b) { return a.x == b.x && a.y == b.y; }
CAROM_INLINE bool vec_is_zero(carom_vec a) { return a.x == 0 && a.y == 0; }
// Turns -0 into 0, for results that users compare.
CAROM_INLINE carom_vec vec_tidy(carom_vec a) { return vec(a.x + 0.0, a.y + 0.0); }

// Exact along the axes, and right for vectors too short to square. The zero vector gives "up".
carom_vec carom_unit(carom_vec a);

CAROM_INLINE carom_box box_at(carom_vec p) { return (carom_box){p.x, p.y, p.x, p.y}; }
CAROM_INLINE carom_box box_empty(void) { return (carom_box){CAROM_FAR, CAROM_FAR, -CAROM_FAR, -CAROM_FAR}; }
CAROM_INLINE bool box_is_empty(carom_box a) { return a.left > a.right; }
CAROM_INLINE carom_vec box_centre(carom_box a) { return vec((a.left + a.right) / 2, (a.top + a.bottom) / 2); }
CAROM_INLINE carom_vec box_size(carom_box a) { return vec(a.right - a.left, a.bottom - a.top); }

CAROM_INLINE carom_box box_union(carom_box a, carom_box b) {
  return (carom_box){min_of(a.left, b.left), min_of(a.top, b.top), max_of(a.right, b.right),
                     max_of(a.bottom, b.bottom)};
}

CAROM_INLINE carom_box box_shift(carom_box a, carom_vec by) {
  return (carom_box){a.left + by.x, a.top + by.y, a.right + by.x, a.bottom + by.y};
}

CAROM_INLINE carom_box box_grow(carom_box a, double by) {
  return (carom_box){a.left - by, a.top - by, a.right + by, a.bottom + by};
}

// All that the box covers while it moves by `delta`.
CAROM_INLINE carom_box box_swept(carom_box a, carom_vec delta) { return box_union(a, box_shift(a, delta)); }

// True also for boxes that only touch.
CAROM_INLINE bool box_meets(carom_box a, carom_box b) {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

// The size of the largest coordinate on each axis.
CAROM_INLINE carom_vec box_magnitude(carom_box a) {
  return vec(max_of(-a.left, a.right), max_of(-a.top, a.bottom));
}

#endif
