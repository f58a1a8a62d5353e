// Projected Gauss-Seidel with Nesterov's momentum. Plain sweeps need about n * n rounds to carry a load
// through n layers, and these about n. The momentum is only stable if each round sweeps both ways.
#include "core/dynamics/step_rows.h"

#define MOST_EXTRA_ROUNDS 30

static inline void row_apply(const step_row *row, carom_f64x2 *motions, carom_f64x2 vector) {
  motions[row->a] += vector * row->inverse_a;
  motions[row->b] -= vector * row->inverse_b;
}

void carom_apply_rows(const step_rows *rows, double share, carom_f64x2 *motions) {
  for (step_row *row = rows->items, *end = row + rows->count; row < end; row++) {
    row->previous = row->impulse *= share;
    row_apply(row, motions, row_vector(row, row->impulse));
  }
}

// Gives the largest change of speed.
static double sweep(step_row *row, int32_t count, int32_t stride, carom_f64x2 *motions) {
  double worst = 0;
  for (;; row += stride) {
    const carom_f64x2 relative = motions[row->a] - motions[row->b], old = row->impulse;
    const double free = old[0] + (row->wanted - f64x2_dot(relative, row->normal)) * row->mass;
    const double push = (free + fabs(free)) * 0.5;
    double change = push - old[0];
    carom_f64x2 vector = row->normal * change;
    row->impulse[0] = push;
    if (row->friction > 0) {
      const carom_f64x2 tangent = f64x2_perp(row->normal);
      const double grip = row->friction * push;
      const double rub = clamp(old[1] - f64x2_dot(relative, tangent) * row->mass, -grip, grip);
      row->impulse[1] = rub;
      vector += tangent * (rub - old[1]);
      change = fabs(change) + fabs(rub - old[1]);
    }
    row_apply(row, motions, vector);
    worst = max_of(worst, fabs(change) * (row->inverse_a + row->inverse_b));
    if (--count == 0) return worst;
  }
}

// Carries each impulse further the way that it is going. False if the last sweeps went against that way.
static bool press_on(const step_rows *rows, double momentum) {
  carom_f64x2 agreement = {0, 0}, *motions = rows->motions;
  for (step_row *row = rows->items, *end = row + rows->count; row < end; row++) {
    const carom_f64x2 trend = row->impulse - row->previous, lead = trend * momentum;
    agreement += (trend - row->lead) * trend * (row->inverse_a + row->inverse_b);
    row->previous = row->impulse;
    row->lead = lead;
    row->impulse += lead;
    row_apply(row, motions, row_vector(row, lead));
  }
  return f64x2_sum(agreement) >= 0;
}

void carom_solve_rows(const step_rows *rows, const step_goal *goal) {
  const int32_t count = rows->count;
  for (int32_t round = 1, streak = 0; count > 0; round++) {
    if (count > 1) sweep(rows->items + count - 1, count, -1, rows->motions);
    const double worst = sweep(rows->items, count, 1, rows->motions);
    if (count == 1 || worst <= goal->fine) return;
    if (round >= goal->rounds + (worst > goal->rough ? MOST_EXTRA_ROUNDS : 0)) return;
    streak = press_on(rows, streak / (streak + 3.0)) ? streak + 1 : 0;
  }
}
