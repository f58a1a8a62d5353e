// Four neighbouring pixels at a time, in types that the compiler turns into SIMD.
#ifndef STAGE_LANES_H
#define STAGE_LANES_H

#include <math.h>
#include <stdint.h>

enum { LANES = 4 };

// They may lie anywhere in an array of their elements.
typedef float Floats __attribute__((vector_size(16), aligned(4), may_alias));
typedef int32_t Pixels __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint16_t Channels __attribute__((vector_size(16)));

static inline Floats each(float value) { return (Floats){value, value, value, value}; }
static inline Floats centres_from(int x) { return (Floats){0.5F, 1.5F, 2.5F, 3.5F} + (float)x; }

static inline Floats choose(Pixels mask, Floats yes, Floats no) {
  return (Floats)(((Pixels)yes & mask) | ((Pixels)no & ~mask));
}
// Where `a` is NaN, these give `b`.
static inline Floats each_smaller(Floats a, Floats b) { return choose(a < b, a, b); }
static inline Floats each_larger(Floats a, Floats b) { return choose(a > b, a, b); }

static inline Floats each_root(Floats a) {
  return (Floats){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

// For 0 to 65,535. The sum has the answer in its low bits, and is far quicker than a conversion.
static inline Pixels each_rounded(Floats a) { return (Pixels)(a + 0x1p23F) & 0xffff; }

// `share` is how much of `over` shows, from 0 to 256.
static inline Pixels each_mix(Pixels under, int32_t over, Pixels share) {
  Channels below = (Channels)under, above = (Channels)(Pixels){over, over, over, over};
  Channels weight = (Channels)(share | share << 16), rest = 256 - weight;
  Channels red_blue = ((below & 0xff) * rest + (above & 0xff) * weight) >> 8;
  Channels green = ((below >> 8) * rest + (above >> 8) * weight) & 0xff00;
  return (Pixels)(red_blue | green);
}

#endif
