// Sine, cosine, arctangent, exp and log from their power series, with only + - * /, which every machine
// rounds alike.
#include "core/base/trig.h"

#include "core/base/constants.h"
#include "core/base/exact.h"
#include "core/base/tolerances.h"
#include "core/base/vec.h"

#include <string.h>

#define QUARTER_TURN (CAROM_PI / 2)
#define QUARTER_TURN_TAIL 6.123233995736766e-17
// The upper part has 21 spare bits, so its product with any exponent is exact.
#define LN2_UPPER 0x1.62e42feep-1
#define LN2_TAIL 1.9082149292705877e-10

// The sum of x^i / (first + i * stride)!, up to the term in 1 / 18!.
static double factorial_series(double x, int first, int stride) {
  static const double inverse_factorials[] = {1.0 / 2,
                                              1.0 / 6,
                                              1.0 / 24,
                                              1.0 / 120,
                                              1.0 / 720,
                                              1.0 / 5040,
                                              1.0 / 40320,
                                              1.0 / 362880,
                                              1.0 / 3628800,
                                              1.0 / 39916800,
                                              1.0 / 479001600,
                                              1.0 / 6227020800,
                                              1.0 / 87178291200,
                                              1.0 / 1307674368000,
                                              1.0 / 20922789888000,
                                              1.0 / 355687428096000,
                                              1.0 / 6402373705728000};
  double sum = 0;
#pragma GCC unroll 9
  for (int n = 18 - (18 - first) % stride; n >= first; n -= stride) sum = sum * x + inverse_factorials[n - 2];
  return sum;
}

// x/3 + x^2/5 + x^3/7 + ..., for |x| under 0.18.
static double odd_series(double x) {
  double sum = 0;
  for (int n = 45; n >= 3; n -= 2) sum = (sum + 1.0 / n) * x;
  return sum;
}

carom_vec carom_rotation(double angle) {
  if (!(fabs(angle) <= 1e15)) return vec(NAN, NAN);
  const double quarters = floor(angle / QUARTER_TURN + 0.5);
  double rest = angle - quarters * QUARTER_TURN;
  // Within an ulp of a right angle, that is the angle that was meant.
  if (fabs(rest) <= fabs(angle) * CAROM_EPSILON && fabs(angle) <= CAROM_MAX_NUMBER)
    rest = 0;
  else if (quarters != 0)
    rest = rest - carom_product_error(quarters, QUARTER_TURN) - quarters * QUARTER_TURN_TAIL;
  const double square = -rest * rest;
  carom_vec rotation =
      vec(1 + square * factorial_series(square, 2, 2), rest + rest * square * factorial_series(square, 3, 2));
  const int64_t quadrant = (int64_t)quarters & 3;
  if (quadrant & 1) rotation = vec_perp(rotation);
  return vec_canonical(quadrant & 2 ? vec_negate(rotation) : rotation);
}

double carom_sin(double angle) { return carom_rotation(angle).y; }
double carom_cos(double angle) { return carom_rotation(angle).x; }

double carom_atan2(double y, double x) {
  if (isnan(x) || isnan(y)) return NAN;
  const double small = min_of(fabs(x), fabs(y)), large = max_of(fabs(x), fabs(y));
  double ratio = small == 0 ? 0 : small == large ? 1 : small / large, angle = 0;
  if (ratio > 0.4142) {
    ratio = (ratio - 1) / (ratio + 1);
    angle = QUARTER_TURN / 2;
  }
  angle += ratio + ratio * odd_series(-ratio * ratio);
  if (fabs(y) > fabs(x)) angle = QUARTER_TURN - (angle - QUARTER_TURN_TAIL);
  if (signbit(x) && fabs(y) <= fabs(x))
    angle = CAROM_PI - (angle - 2 * QUARTER_TURN_TAIL);
  else if (signbit(x))
    angle = CAROM_PI - angle;
  return copysign(angle, y);
}

static double power_of_two(int exponent) {
  const uint64_t bits = (uint64_t)(exponent + 1023) << 52;
  double power;
  memcpy(&power, &bits, sizeof power);
  return power;
}

double carom_exp(double x) {
  if (isnan(x)) return NAN;
  x = clamp(x, -750, 750);
  const double doublings = floor(x / LN2_UPPER + 0.5);
  const double rest = x - doublings * LN2_UPPER - doublings * LN2_TAIL;
  const int half = (int)doublings / 2;
  // Two factors, because one may not fit a double.
  return (1 + (rest + rest * rest * factorial_series(rest, 2, 1))) * power_of_two(half) *
         power_of_two((int)doublings - half);
}

double carom_log(double x) {
  if (!(x > 0)) return x == 0 ? -INFINITY : NAN;
  if (isinf(x)) return x;
  const int lift = x < 1 ? 64 : -64; // keeps subnormal and huge numbers in the range of power_of_two
  x *= power_of_two(lift);
  const double centred = x * 1.4142135623730951;
  uint64_t bits;
  memcpy(&bits, &centred, sizeof bits);
  const int exponent = (int)(bits >> 52) - 1023;
  const double excess = x * power_of_two(-exponent) - 1, ratio = excess / (2 + excess);
  const double doublings = exponent - lift;
  return doublings * LN2_UPPER +
         (excess - (ratio * (excess - 2 * odd_series(ratio * ratio)) - doublings * LN2_TAIL));
}
