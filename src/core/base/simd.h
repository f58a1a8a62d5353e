// SIMD lanes, for doing one test on several things at once. The compiler maps the operators to instructions;
// these are the steps that it cannot. Each lane gives the bits that it would alone. Points and directions are
// always carom_vec.
#ifndef CAROM_BASE_SIMD_H
#define CAROM_BASE_SIMD_H

#include "carom.h"

#include <math.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// ---- Two doubles ---------------------------------------------------------------------------------

typedef double carom_f64x2 __attribute__((vector_size(16), aligned(8), may_alias));

static inline carom_f64x2 f64x2(double first, double second) { return (carom_f64x2){first, second}; }
static inline carom_f64x2 f64x2_of(carom_vec a) { return f64x2(a.x, a.y); }

#ifdef __wasm_simd128__
static inline carom_f64x2 f64x2_abs(carom_f64x2 a) { return __builtin_wasm_abs_f64x2(a); }
static inline carom_f64x2 f64x2_min(carom_f64x2 a, carom_f64x2 b) { return __builtin_wasm_pmin_f64x2(a, b); }
static inline carom_f64x2 f64x2_max(carom_f64x2 a, carom_f64x2 b) { return __builtin_wasm_pmax_f64x2(a, b); }
// Engines turn a choice between doubles into a branch, but these into one instruction.
static inline double min_of(double a, double b) { return f64x2_min(f64x2(a, a), f64x2(b, b))[0]; }
static inline double max_of(double a, double b) { return f64x2_max(f64x2(a, a), f64x2(b, b))[0]; }
#else
static inline double min_of(double a, double b) { return b < a ? b : a; }
static inline double max_of(double a, double b) { return a < b ? b : a; }
static inline carom_f64x2 f64x2_abs(carom_f64x2 a) { return f64x2(fabs(a[0]), fabs(a[1])); }
static inline carom_f64x2 f64x2_min(carom_f64x2 a, carom_f64x2 b) {
  return f64x2(min_of(a[0], b[0]), min_of(a[1], b[1]));
}
static inline carom_f64x2 f64x2_max(carom_f64x2 a, carom_f64x2 b) {
  return f64x2(max_of(a[0], b[0]), max_of(a[1], b[1]));
}
#endif

static inline carom_f64x2 f64x2_swap(carom_f64x2 a) { return __builtin_shufflevector(a, a, 1, 0); }
static inline double f64x2_sum(carom_f64x2 a) { return a[0] + a[1]; }

// ---- Four 32-bit numbers -------------------------------------------------------------------------

// A comparison gives -1 in the lanes where it holds. Lanes may be read from any array of their numbers.
typedef int32_t carom_i32x4 __attribute__((vector_size(16), aligned(4), may_alias));
typedef float carom_f32x4 __attribute__((vector_size(16), aligned(4), may_alias));

#define SIMD_SHUFFLE __builtin_shufflevector

static inline carom_i32x4 i32x4_of(int32_t value) { return (carom_i32x4){value, value, value, value}; }

static inline carom_f32x4 f32x4_of(float value) { return (carom_f32x4){value, value, value, value}; }

// `a` in the lanes where a comparison holds, and `b` in the others.
static inline carom_f32x4 f32x4_select(carom_i32x4 holds, carom_f32x4 a, carom_f32x4 b) {
  return (carom_f32x4)((holds & (carom_i32x4)a) | (~holds & (carom_i32x4)b));
}

static inline carom_f64x2 f64x2_select(carom_i32x4 holds, carom_f64x2 a, carom_f64x2 b) {
  return (carom_f64x2)f32x4_select(holds, (carom_f32x4)a, (carom_f32x4)b);
}

static inline carom_f32x4 f32x4_min(carom_f32x4 a, carom_f32x4 b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_pmin_f32x4(a, b);
#elif defined(__SSE__)
  return __builtin_ia32_minps(b, a);
#else
  return f32x4_select(b < a, b, a);
#endif
}

static inline carom_f32x4 f32x4_max(carom_f32x4 a, carom_f32x4 b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_pmax_f32x4(a, b);
#elif defined(__SSE__)
  return __builtin_ia32_maxps(b, a);
#else
  return f32x4_select(a < b, b, a);
#endif
}

static inline carom_f32x4 f32x4_abs(carom_f32x4 a) { return (carom_f32x4)((carom_i32x4)a & INT32_MAX); }

// Bit i is the sign of lane i.
static inline uint32_t i32x4_signs(carom_i32x4 a) {
#ifdef __wasm_simd128__
  return wasm_i32x4_bitmask(a);
#elif defined(__SSE__)
  return (uint32_t)__builtin_ia32_movmskps((carom_f32x4)a);
#else
  const carom_i32x4 bits = (a >> 31) & (carom_i32x4){1, 2, 4, 8};
  return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

static inline carom_i32x4 i32x4_min(carom_i32x4 a, carom_i32x4 b) {
#ifdef __wasm_simd128__
  return wasm_i32x4_min(a, b);
#else
  return a ^ ((a ^ b) & (b < a));
#endif
}

static inline carom_i32x4 i32x4_max(carom_i32x4 a, carom_i32x4 b) {
#ifdef __wasm_simd128__
  return wasm_i32x4_max(a, b);
#else
  return a ^ ((a ^ b) & (a < b));
#endif
}

static inline void i32x4_transpose(carom_i32x4 rows[4]) {
  const carom_i32x4 a = SIMD_SHUFFLE(rows[0], rows[1], 0, 4, 1, 5);
  const carom_i32x4 b = SIMD_SHUFFLE(rows[0], rows[1], 2, 6, 3, 7);
  const carom_i32x4 c = SIMD_SHUFFLE(rows[2], rows[3], 0, 4, 1, 5);
  const carom_i32x4 d = SIMD_SHUFFLE(rows[2], rows[3], 2, 6, 3, 7);
  rows[0] = SIMD_SHUFFLE(a, c, 0, 1, 4, 5);
  rows[1] = SIMD_SHUFFLE(a, c, 2, 3, 6, 7);
  rows[2] = SIMD_SHUFFLE(b, d, 0, 1, 4, 5);
  rows[3] = SIMD_SHUFFLE(b, d, 2, 3, 6, 7);
}

#endif
