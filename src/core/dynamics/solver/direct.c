#include "core/dynamics/solver/direct.h"

#include "core/base/box.h"
#include "core/base/tolerances.h"

// Rows that would pass their bounds are fixed there, and the rest are solved again, this often.
#define MOST_ACTIVE_SETS 6

// A row's entries in J, and their places among the unknowns.
typedef struct jacobian {
  double values[6];
  int32_t places[6], count;
} jacobian;

static void add_side(jacobian *j, const solver_direct *self, const solver_system *system, int32_t body,
                     carom_vec direction, double lever) {
  if (!body) return;
  const double values[] = {direction.x, direction.y,
                           system->masses.items[body].inverse_inertia > 0 ? lever : 0};
  for (int32_t i = 0; i < 3; i++) {
    j->values[j->count] = values[i];
    j->places[j->count++] = 3 * self->places.items[body] + i;
  }
}

static inline void find_jacobian(const solver_direct *self, const solver_system *system,
                                 const solver_constraint *c, const solver_row *row, jacobian *out) {
  out->count = 0;
  add_side(out, self, system, c->a, row->direction, row->lever_a);
  add_side(out, self, system, c->b, vec_negate(row->direction), -row->lever_b);
}

static double moved_by(const jacobian *j, const double *x) {
  double sum = 0;
  for (int32_t i = 0; i < j->count; i++) sum += j->values[i] * x[j->places[i]];
  return sum;
}

// The changes that a row's impulse may have.
static carom_span room_of(const solver_system *system, const solver_constraint *c, const solver_row *row) {
  const double grip = row->friction * normal_impulse(system, c);
  return (carom_span){row->low - grip - row->impulse, row->high + grip - row->impulse};
}

static void choose_rows(const solver_direct *self, const solver_system *system) {
  for (int32_t i = 0; i < system->constraints.count; i++) {
    const solver_constraint *c = &system->constraints.items[i];
    for (int32_t k = c->first; k < c->first + c->count; k++) {
      const solver_row *row = &system->rows.items[k];
      const carom_span room = room_of(system, c, row);
      const double shortfall = row_shortfall(system, c, row);
      const bool is_free = (i < self->coupled || !c->a || !c->b) && (room.low < 0 || shortfall >= 0) &&
                           (room.high > 0 || shortfall <= 0) && room.low < room.high;
      self->rows.items[k] = (direct_row){
          is_free ? 1 / max_of(row->softness, CAROM_JOINT_SOFTNESS * row->response / 2) : 0, 0, shortfall};
    }
  }
}

static void assemble(const solver_direct *self, const solver_system *system) {
  double *x = self->unknowns.items;
  carom_clear_skyline(&self->matrix);
  for (int32_t body = 1; body < system->bodies.count; body++) {
    const solver_mass mass = system->masses.items[body];
    const double diagonal[] = {1 / mass.inverse_mass, 1 / mass.inverse_mass,
                               mass.inverse_inertia > 0 ? 1 / mass.inverse_inertia : 1};
    for (int32_t i = 0, place = 3 * self->places.items[body]; i < 3; i++, place++) {
      skyline_row(&self->matrix, place)[place] = diagonal[i];
      x[place] = 0;
    }
  }
  for (const solver_constraint *c = system->constraints.items;
       c < system->constraints.items + system->constraints.count; c++) {
    for (int32_t k = c->first; k < c->first + c->count; k++) {
      const direct_row *row = &self->rows.items[k];
      if (row->weight == 0 && row->change == 0) continue;
      jacobian j;
      find_jacobian(self, system, c, &system->rows.items[k], &j);
      for (int32_t p = 0; p < j.count; p++) {
        x[j.places[p]] += j.values[p] * (row->weight > 0 ? row->weight * row->shortfall : row->change);
        double *entries = skyline_row(&self->matrix, j.places[p]);
        for (int32_t q = 0; q < j.count && row->weight > 0; q++)
          if (j.places[q] <= j.places[p]) entries[j.places[q]] += row->weight * j.values[p] * j.values[q];
      }
    }
  }
}

// Sets the changes from the unknowns. False if some had to be fixed at a bound.
static bool find_changes(const solver_direct *self, const solver_system *system) {
  bool fits = true;
  for (const solver_constraint *c = system->constraints.items;
       c < system->constraints.items + system->constraints.count; c++) {
    for (int32_t k = c->first; k < c->first + c->count; k++) {
      direct_row *row = &self->rows.items[k];
      if (row->weight == 0) continue;
      jacobian j;
      find_jacobian(self, system, c, &system->rows.items[k], &j);
      const carom_span room = room_of(system, c, &system->rows.items[k]);
      const double wanted = row->weight * (row->shortfall - moved_by(&j, self->unknowns.items));
      row->change = clamp(wanted, room.low, room.high);
      if (row->change != wanted) row->weight = fits = false;
    }
  }
  return fits;
}

// Adds `share` of the changes, and gives the sum of each change times the shortfall that is then left.
static double apply_changes(const solver_direct *self, const solver_system *system, double share) {
  const solver_constraint *first = system->constraints.items, *end = first + system->constraints.count;
  for (const solver_constraint *c = first; c < end && share != 0; c++) {
    for (int32_t k = c->first; k < c->first + c->count; k++) {
      system->rows.items[k].impulse += self->rows.items[k].change * share;
      push_bodies(system, c, &system->rows.items[k], self->rows.items[k].change * share);
    }
  }
  double slope = 0;
  for (const solver_constraint *c = first; c < end; c++)
    for (int32_t k = c->first; k < c->first + c->count; k++)
      slope += self->rows.items[k].change * row_shortfall(system, c, &system->rows.items[k]);
  return slope;
}

bool carom_solve_direct(solver_direct *self, const solver_system *system) {
  if (!self->is_affordable) return false;
  choose_rows(self, system);
  bool fits = false;
  for (int32_t sets = 0; sets < MOST_ACTIVE_SETS && !fits; sets++) {
    assemble(self, system);
    if (!carom_factor_skyline(&self->matrix)) return false;
    carom_solve_skyline(&self->matrix, self->unknowns.items);
    fits = find_changes(self, system);
  }
  // The solver minimises a quadratic, so the best share of the changes has a closed form, and never does
  // harm.
  const double before = apply_changes(self, system, 0);
  if (!(before > 0)) return false;
  const double after = apply_changes(self, system, 1);
  if (after < 0) apply_changes(self, system, before / (before - after) - 1);
  return true;
}
