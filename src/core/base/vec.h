// Scalars and vectors.
#ifndef CAROM_BASE_VEC_H
#define CAROM_BASE_VEC_H

#include "core/base/simd.h"

static inline double clamp(double value, double low, double high) { return min_of(max_of(value, low), high); }
static inline int32_t min_int(int32_t a, int32_t b) { return b < a ? b : a; }
static inline int32_t max_int(int32_t a, int32_t b) { return a < b ? b : a; }

static inline carom_vec vec(double x, double y) { return (carom_vec){x, y}; }
static inline carom_vec vec_add(carom_vec a, carom_vec b) { return vec(a.x + b.x, a.y + b.y); }
static inline carom_vec vec_sub(carom_vec a, carom_vec b) { return vec(a.x - b.x, a.y - b.y); }
static inline carom_vec vec_scale(carom_vec a, double s) { return vec(a.x * s, a.y * s); }
static inline carom_vec vec_negate(carom_vec a) { return vec(-a.x, -a.y); }
static inline carom_vec vec_abs(carom_vec a) { return vec(fabs(a.x), fabs(a.y)); }
static inline carom_vec vec_of(carom_f64x2 lanes) { return vec(lanes[0], lanes[1]); }
static inline carom_vec vec_min(carom_vec a, carom_vec b) {
  return vec_of(f64x2_min(f64x2_of(a), f64x2_of(b)));
}
static inline carom_vec vec_max(carom_vec a, carom_vec b) {
  return vec_of(f64x2_max(f64x2_of(a), f64x2_of(b)));
}
// a + b * s
static inline carom_vec vec_step(carom_vec a, carom_vec b, double s) { return vec_add(a, vec_scale(b, s)); }
static inline double vec_dot(carom_vec a, carom_vec b) { return a.x * b.x + a.y * b.y; }
static inline double vec_cross(carom_vec a, carom_vec b) { return a.x * b.y - a.y * b.x; }
// A quarter turn clockwise on screen: from a face's normal to the direction in which the face runs.
static inline carom_vec vec_perp(carom_vec a) { return vec(-a.y, a.x); }
// `rotation` is a cosine and a sine.
static inline carom_vec vec_turn(carom_vec a, carom_vec rotation) {
  return vec_step(vec_scale(rotation, a.x), vec_perp(rotation), a.y);
}
static inline double vec_length(carom_vec a) { return sqrt(vec_dot(a, a)); }
static inline double vec_manhattan(carom_vec a) { return fabs(a.x) + fabs(a.y); }
static inline bool vec_equal(carom_vec a, carom_vec b) { return a.x == b.x && a.y == b.y; }
static inline bool vec_is_zero(carom_vec a) { return a.x == 0 && a.y == 0; }
// Turns -0 into 0, for results that users compare.
static inline carom_vec vec_canonical(carom_vec a) { return vec(a.x + 0.0, a.y + 0.0); }

static inline double within_limits(double a) { return clamp(a, -CAROM_MAX_NUMBER, CAROM_MAX_NUMBER); }
static inline carom_vec vec_within_limits(carom_vec a) {
  return vec_min(vec_max(a, vec(-CAROM_MAX_NUMBER, -CAROM_MAX_NUMBER)),
                 vec(CAROM_MAX_NUMBER, CAROM_MAX_NUMBER));
}

// Exact along the axes, and right for vectors too short to square. The zero vector gives "up".
carom_vec carom_unit(carom_vec a);

#endif
