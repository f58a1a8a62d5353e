// Cholesky's method for a symmetric positive definite matrix whose rows are stored from their first entry
// that is not 0 to the diagonal. All that fills in stays within that skyline, so a chain takes linear time.
#ifndef CAROM_DYNAMICS_SOLVER_SKYLINE_H
#define CAROM_DYNAMICS_SOLVER_SKYLINE_H

#include "core/base/memory.h"

typedef struct carom_skyline {
  CAROM_ARRAY(int32_t) first; // by row: its first column
  CAROM_ARRAY(int32_t) base;  // by row: where its column 0 would be in `values`
  CAROM_ARRAY(double) values;
} carom_skyline;

static inline double *skyline_row(const carom_skyline *self, int32_t row) {
  return self->values.items + self->base.items[row];
}

// Lays out the rows, given `first`. False if there is no memory.
bool carom_shape_skyline(carom_skyline *self);
void carom_clear_skyline(const carom_skyline *self);
// False if rounding has left it singular.
bool carom_factor_skyline(const carom_skyline *self);
// Replaces a right-hand side with its solution.
void carom_solve_skyline(const carom_skyline *self, double *x);
void carom_free_skyline(carom_skyline *self);

#endif
