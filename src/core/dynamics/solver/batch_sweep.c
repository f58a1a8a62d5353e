// Projected Gauss-Seidel with Nesterov's momentum and adaptive restart (O'Donoghue and Candes, 2015). Plain
// sweeps need about n * n rounds to carry a load through n layers, and these about n.
#include "core/dynamics/solver/batches.h"

#include "core/base/tolerances.h"

typedef struct lanes {
  carom_f32x4 a[4], b[4]; // the velocities of the two bodies: x, y, spin and nothing
  carom_f32x4 worst, agreement;
  carom_f32x4 momentum;
} lanes;

static inline void gather(const batch_body *bodies, const int32_t *indices, carom_f32x4 *out) {
#pragma GCC unroll 4
  for (int lane = 0; lane < BATCH_WIDTH; lane++) out[lane] = bodies[indices[lane]].velocity;
  i32x4_transpose((carom_i32x4 *)out);
}

static inline void scatter(batch_body *bodies, const int32_t *indices, carom_f32x4 *velocities) {
  i32x4_transpose((carom_i32x4 *)velocities);
#pragma GCC unroll 4
  for (int lane = 0; lane < BATCH_WIDTH; lane++) bodies[indices[lane]].velocity = velocities[lane];
}

// The impulse that the row has once it is carried further the way that it is going.
static inline carom_f32x4 carried(const lanes *self, batch_row *row) {
  const carom_f32x4 lead = (row->impulse - row->earlier) * self->momentum;
  row->earlier = row->impulse;
  return row->impulse + lead;
}

static inline carom_f32x4 shortfall(const lanes *self, const batch_row *row) {
  return row->target - ((row->of_a[0] * self->a[0] + row->of_a[1] * self->a[1]) + row->of_a[2] * self->a[2]) +
         ((row->of_b[0] * self->b[0] + row->of_b[1] * self->b[1]) + row->of_b[2] * self->b[2]);
}

static inline void set_impulse(lanes *self, batch_row *row, carom_f32x4 from, carom_f32x4 to) {
  const carom_f32x4 change = to - from;
  row->impulse = to;
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    self->a[i] += row->of_a[i] * change;
    self->b[i] -= row->of_b[i] * change;
  }
  self->worst = f32x4_max(self->worst, f32x4_abs(change) * row->weight);
  self->agreement += change * (to - row->earlier);
}

// Solves a row whose bounds are wider by `grip`, and gives its impulse.
static inline carom_f32x4 solve_row(lanes *self, batch_row *row, carom_f32x4 grip) {
  const carom_f32x4 from = carried(self, row), wanted = from - from * row->softness + shortfall(self, row);
  set_impulse(self, row, from, f32x4_min(f32x4_max(wanted, row->low - grip), row->high + grip));
  return row->impulse;
}

// As in solver.c. Points that are too alike for floats are solved one after the other.
static inline void solve_two_points(lanes *self, const batch *both, batch_row *p, batch_row *q) {
  const carom_f32x4 x = carried(self, p), y = carried(self, q), short_x = shortfall(self, p),
                    short_y = shortfall(self, q), k = both->coupling;
  const carom_f32x4 free_y = y + (short_y - k * short_x) * both->inverse_determinant;
  // The second point is tried where it would be with the first free, and each then answers the other.
  const carom_f32x4 tried_y = f32x4_max(free_y, q->low);
  const carom_f32x4 to_x = f32x4_min(f32x4_max(x + short_x - k * (tried_y - y), p->low), p->high);
  const carom_f32x4 to_y = f32x4_min(f32x4_max(y + short_y - k * (to_x - x), q->low), q->high);
  set_impulse(self, p, x, to_x);
  set_impulse(self, q, y, to_y);
}

double carom_sweep_batches(solver_batches *batches) {
  batch_body *bodies = batches->bodies.items;
  lanes self = {.momentum = f32x4_of(batches->momentum)};
  // The velocities are linear in the impulses, so they are carried on alike.
  for (batch_body *body = bodies; body < bodies + batches->bodies.count; body++)
    *body = (batch_body){body->velocity + (body->velocity - body->earlier) * self.momentum, body->velocity};

  for (const batch *next = batches->batches.items, *end = next + batches->batches.count; next < end; next++) {
    batch_row *row = &batches->rows.items[next->first], *const last = row + next->count;
    gather(bodies, next->a, self.a);
    gather(bodies, next->b, self.b);
    carom_f32x4 load;
    if (next->has_two_points) {
      solve_two_points(&self, next, row, row + 1);
      load = row[0].impulse + row[1].impulse * next->second_share;
      row += 2;
    } else {
      load = solve_row(&self, row++, f32x4_of(0));
    }
    for (; row < last; row++) solve_row(&self, row, row->friction * load);
    scatter(bodies, next->a, self.a);
    scatter(bodies, next->b, self.b);
  }

  // With friction, momentum can run away and yet agree with itself. The error began at 1.
  const double error = max_of(max_of(self.worst[0], self.worst[1]), max_of(self.worst[2], self.worst[3]));
  const bool agrees = (self.agreement[0] + self.agreement[1]) + (self.agreement[2] + self.agreement[3]) >= 0;
  batches->streak = agrees && error <= CAROM_ERROR_GROWTH ? batches->streak + 1 : 0;
  batches->momentum = 1 - 1 / (float)max_int(batches->streak, 1);
  return batches->unit * error;
}
