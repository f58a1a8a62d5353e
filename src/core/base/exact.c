#include "core/base/exact.h"

#include "core/base/tolerances.h"
#include "core/base/vec.h"

static double upper_half(double value) {
  const double spread = value * (0x1p27 + 1);
  return spread - (spread - value);
}

// Dekker's method: products of 26-bit halves are exact.
double carom_product_error(double a, double b) {
  const double a_high = upper_half(a), a_low = a - a_high, b_high = upper_half(b), b_low = b - b_high;
  return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low;
}

// Keeps a sum as terms of rising size whose bits do not overlap, so the last nonzero one has its sign.
static void add_exactly(double *terms, int count, double value) {
  for (int i = 0; i < count; i++) {
    const double sum = value + terms[i], taken = sum - value;
    terms[i] = (value - (sum - taken)) + (terms[i] - taken);
    value = sum;
  }
  terms[count] = value;
}

static int exact_turn(carom_vec a, carom_vec b, carom_vec c) {
  const double factors[] = {a.x, b.y, -a.y, b.x, b.x, c.y, -b.y, c.x, c.x, a.y, -c.y, a.x};
  double terms[12];
  for (int i = 0; i < 12; i += 2) {
    add_exactly(terms, i, carom_product_error(factors[i], factors[i + 1]));
    add_exactly(terms, i + 1, factors[i] * factors[i + 1]);
  }
  for (int i = 11; i >= 0; i--)
    if (terms[i] != 0) return terms[i] > 0 ? 1 : -1;
  return 0;
}

int carom_turn(carom_vec a, carom_vec b, carom_vec c) {
  const double left = (b.x - a.x) * (c.y - a.y), right = (b.y - a.y) * (c.x - a.x);
  if (fabs(left - right) > CAROM_ROUNDING * (fabs(left) + fabs(right))) return left > right ? 1 : -1;
  return (left == 0 && right == 0) || vec_equal(b, c) ? 0 : exact_turn(a, b, c);
}
