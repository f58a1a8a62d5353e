#include "core/dynamics/solver/skyline.h"

#include "core/base/tolerances.h"
#include "core/base/vec.h"

#include <string.h>

bool carom_shape_skyline(carom_skyline *self) {
  if (!CAROM_RESERVE(self->base, self->first.count)) return false;
  self->values.count = 0;
  for (int32_t row = 0; row < self->first.count; row++) {
    self->base.items[row] = self->values.count - self->first.items[row];
    self->values.count += row + 1 - self->first.items[row];
  }
  return CAROM_RESERVE(self->values, self->values.count);
}

void carom_clear_skyline(const carom_skyline *self) {
  memset(self->values.items, 0, (size_t)self->values.count * sizeof(double));
}

static inline double less_products(double value, const double *p, const double *q, int32_t from, int32_t to) {
  for (int32_t k = from; k < to; k++) value -= p[k] * q[k];
  return value;
}

// The diagonal is kept as its inverse.
bool carom_factor_skyline(const carom_skyline *self) {
  const int32_t *first = self->first.items;
  for (int32_t i = 0; i < self->first.count; i++) {
    double *row = skyline_row(self, i);
    for (int32_t j = first[i]; j < i; j++) {
      const double *above = skyline_row(self, j);
      row[j] = less_products(row[j], row, above, max_int(first[i], first[j]), j) * above[j];
    }
    const double pivot = less_products(row[i], row, row, first[i], i);
    if (!(pivot > row[i] * CAROM_ROUNDING)) return false;
    row[i] = 1 / sqrt(pivot);
  }
  return true;
}

void carom_solve_skyline(const carom_skyline *self, double *x) {
  for (int32_t i = 0; i < self->first.count; i++)
    x[i] = less_products(x[i], skyline_row(self, i), x, self->first.items[i], i) * skyline_row(self, i)[i];
  for (int32_t i = self->first.count - 1; i >= 0; i--) {
    const double *row = skyline_row(self, i);
    x[i] *= row[i];
    for (int32_t k = self->first.items[i]; k < i; k++) x[k] -= row[k] * x[i];
  }
}

void carom_free_skyline(carom_skyline *self) {
  carom_free(self->first.items);
  carom_free(self->base.items);
  carom_free(self->values.items);
}
