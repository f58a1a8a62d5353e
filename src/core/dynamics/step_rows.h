// Solves for the impulses of a set of contacts, knowing nothing of shapes or bodies.
#ifndef CAROM_DYNAMICS_STEP_ROWS_H
#define CAROM_DYNAMICS_STEP_ROWS_H

#include "core/dynamics/step_simd.h"

// One contact. Its impulses are a pair: along the normal, and across it.
typedef struct step_row {
  carom_f64x2 normal;
  carom_f64x2 impulse, previous, lead; // the last two are the solver's own, and start as `impulse` and 0
  double wanted;                       // the least speed apart
  double mass, inverse_a, inverse_b;
  double friction;
  int32_t a, b;                 // places in `motions`
  struct step_contact *contact; // for the caller
} step_row;

typedef struct step_rows {
  step_row *items;
  int32_t count;
  carom_f64x2 *motions; // the velocities, which include the impulses so far
} step_rows;

// When to stop: once no contact's speed changes by more than `fine` in a round, or after `rounds`. While some
// changes by more than `rough`, it goes on for a while longer.
typedef struct step_goal {
  double fine, rough;
  int32_t rounds;
} step_goal;

static inline carom_f64x2 row_vector(const step_row *row, carom_f64x2 impulse) {
  return row->normal * impulse[0] + f64x2_perp(row->normal) * impulse[1];
}

// Cuts each impulse to a share of itself, and adds what it does to `motions`.
void carom_apply_rows(const step_rows *rows, double share, carom_f64x2 *motions);
void carom_solve_rows(const step_rows *rows, const step_goal *goal);

#endif
