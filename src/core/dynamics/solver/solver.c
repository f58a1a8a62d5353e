#include "core/dynamics/solver/solver.h"

#include "core/base/assertions.h"
#include "core/base/tolerances.h"

// Any system may spend this many visits to constraints, so that small hard ones are solved exactly. A large
// one still gets the least rounds, and goes on to the most while its error is rough.
#define SPARE_VISITS 16000
#define LEAST_ROUNDS 12
#define MOST_DIRECT_PASSES 4

bool carom_solver_reset(carom_solver *solver, int32_t count) {
  solver_system *system = &solver->system;
  if (!CAROM_RESERVE(system->bodies, 2 * count + 1) || !CAROM_RESERVE(system->masses, 2 * count + 1) ||
      !CAROM_RESERVE(solver->saved, 2 * count + 1) || !CAROM_RESERVE(system->constraints, count) ||
      !CAROM_RESERVE(system->rows, MOST_ROWS * count))
    return false;
  system->bodies.items[0] = (solver_body){0};
  system->masses.items[0] = (solver_mass){0};
  solver->batches.first = -1;
  solver->direct.is_planned = false;
  system->bodies.count = 1;
  system->constraints.count = system->rows.count = system->joint_count = 0;
  return true;
}

void carom_solver_free(carom_solver *solver) {
  carom_free(solver->system.bodies.items);
  carom_free(solver->system.masses.items);
  carom_free(solver->system.constraints.items);
  carom_free(solver->system.rows.items);
  carom_free(solver->saved.items);
  carom_free_batches(&solver->batches);
  carom_free_direct(&solver->direct);
}

void carom_add_constraint(solver_system *system, int32_t a, int32_t b, int32_t count, int32_t normals) {
  CAROM_ASSERT(a != b && count <= MOST_ROWS);
  solver_constraint *c = &system->constraints.items[system->constraints.count++];
  *c = (solver_constraint){a, b, system->rows.count, count, normals, 0};
  system->rows.count += count;
  solver_row *rows = rows_of(system, c);
  for (int32_t i = 0; i < count; i++)
    rows[i].response = row_response(system, c, &rows[i], &rows[i]) + rows[i].softness + CAROM_TINY;
  if (normals == 2) c->coupling = row_response(system, c, &rows[0], &rows[1]);
}

void carom_apply_impulses(const solver_system *system, double share) {
  for (int32_t i = 0; i < system->constraints.count; i++) {
    const solver_constraint *c = &system->constraints.items[i];
    const solver_row *rows = rows_of(system, c);
    for (int32_t k = 0; k < c->count; k++) push_bodies(system, c, &rows[k], rows[k].impulse * share);
  }
}

void carom_clear_impulses(const solver_system *system) {
  for (int32_t i = 0; i < system->rows.count; i++) system->rows.items[i].impulse = 0;
}

// The solver minimises a quadratic in the impulses, so the best share of them has a closed form.
void carom_warm_start(carom_solver *solver) {
  const solver_system *system = &solver->system;
  solver_body *bodies = system->bodies.items, *sums = solver->saved.items; // of the impulses on each
  for (int32_t i = 0; i < system->bodies.count; i++) sums[i] = (solver_body){0};
  double needed = 0, given = 0;
  for (int32_t i = 0; i < system->constraints.count; i++) {
    const solver_constraint *c = &system->constraints.items[i];
    carom_vec impulse = {0, 0};
    double on_a = 0, on_b = 0;
    for (const solver_row *row = rows_of(system, c), *end = row + c->count; row < end; row++) {
      impulse = vec_step(impulse, row->direction, row->impulse);
      on_a += row->lever_a * row->impulse;
      on_b += row->lever_b * row->impulse;
      needed += row->impulse * row->target;
      given += row->impulse * row->softness * row->impulse;
    }
    sums[c->a] = (solver_body){vec_add(sums[c->a].velocity, impulse), sums[c->a].spin + on_a};
    sums[c->b] = (solver_body){vec_sub(sums[c->b].velocity, impulse), sums[c->b].spin - on_b};
  }
  for (int32_t i = 1; i < system->bodies.count; i++) {
    const solver_mass mass = system->masses.items[i];
    const solver_body sum = sums[i];
    sums[i] = (solver_body){vec_scale(sum.velocity, mass.inverse_mass), sum.spin * mass.inverse_inertia};
    needed -= vec_dot(sum.velocity, bodies[i].velocity) + sum.spin * bodies[i].spin;
    given += vec_dot(sum.velocity, sums[i].velocity) + sum.spin * sums[i].spin;
  }
  const double share = given > 0 ? clamp(needed / given, 0, 1) : 0;
  for (int32_t i = 1; i < system->bodies.count; i++)
    bodies[i] = (solver_body){vec_step(bodies[i].velocity, sums[i].velocity, share),
                              bodies[i].spin + sums[i].spin * share};
  for (int32_t i = 0; i < system->rows.count && share < 1; i++) system->rows.items[i].impulse *= share;
}

// The two bodies of the constraint in hand. They are copies, so that they can stay in registers.
typedef struct body_pair {
  solver_body a, b;
  solver_mass of_a, of_b;
  double worst; // the largest change so far in the velocity of a row
} body_pair;

static inline void set_impulse(body_pair *self, solver_row *row, double impulse) {
  const double change = impulse - row->impulse;
  row->impulse = impulse;
  self->a = pushed(self->a, self->of_a, row->direction, row->lever_a, change);
  self->b = pushed(self->b, self->of_b, row->direction, row->lever_b, -change);
  self->worst = max_of(self->worst, fabs(change) * row->response);
}

// The linear complementarity problem  K x + b >= 0, x >= 0, x . (K x + b) = 0  for two points, by trying its
// cases. Solving them together keeps a box from rocking.
static inline void solve_two_points(body_pair *self, double coupling, solver_row *p, solver_row *q) {
  const double k11 = p->response, k12 = coupling, k22 = q->response, determinant = k11 * k22 - k12 * k12;
  const carom_vec b = {
      velocity_of_row(p, &self->a, &self->b) - p->target - k11 * p->impulse - k12 * q->impulse,
      velocity_of_row(q, &self->a, &self->b) - q->target - k12 * p->impulse - k22 * q->impulse};
  carom_vec x = vec_scale(vec(k12 * b.y - k22 * b.x, k12 * b.x - k11 * b.y),
                          determinant > CAROM_SINGULAR * k11 * k22 ? 1 / determinant : 0);
  if (!(min_of(x.x, x.y) > 0)) {
    const double first = max_of(-b.x / k11, 0);
    x = k12 * first + b.y >= 0 ? vec(first, 0) : vec(0, max_of(-b.y / k22, 0));
  }
  set_impulse(self, p, min_of(x.x, p->high));
  set_impulse(self, q, min_of(x.y, q->high));
}

// Projected Gauss-Seidel. Gives the largest change that it made to a velocity.
static double sweep(const solver_system *system, int32_t first) {
  solver_body *bodies = system->bodies.items;
  const solver_mass *masses = system->masses.items;
  double worst = 0;
  for (int32_t i = first; i < system->constraints.count; i++) {
    const solver_constraint *c = &system->constraints.items[i];
    solver_row *rows = rows_of(system, c);
    body_pair both = {bodies[c->a], bodies[c->b], masses[c->a], masses[c->b], worst};
    if (c->normals == 2) solve_two_points(&both, c->coupling, &rows[0], &rows[1]);
    for (solver_row *row = rows + (c->normals & 2); row < rows + c->count; row++) {
      const double grip = row->friction * normal_impulse(system, c),
                   wanted = row->impulse + shortfall_of_row(row, &both.a, &both.b) / row->response;
      set_impulse(&both, row, clamp(wanted, row->low - grip, row->high + grip));
    }
    bodies[c->a] = both.a;
    bodies[c->b] = both.b;
    worst = both.worst;
  }
  return worst;
}

// Errors that are left in a heap under load keep it shifting, so it tries for longer to be fine.
static double tolerance_at(solver_goal goal, int32_t round, int32_t spare) {
  const int32_t fine_rounds = goal.load > 0 ? goal.most_rounds / 2 : LEAST_ROUNDS;
  const double fine = clamp(CAROM_SOLVER_FINE_OF_LOAD * goal.load, CAROM_SOLVER_FINE, CAROM_SOLVER_ROUGH);
  const double pixels = round <= spare                ? CAROM_SOLVER_EXACT
                        : round < spare + fine_rounds ? fine
                                                      : CAROM_SOLVER_ROUGH;
  return round < spare + goal.most_rounds ? pixels * goal.unit + goal.noise : INFINITY;
}

// Sweeps are slowest to carry a load along a chain of joints or a tall stack, which are the cheapest to
// factor.
static bool suits_direct(const solver_system *system, int32_t first) {
  const int32_t count = system->constraints.count;
  return first < system->joint_count || (first == 0 && count > LEAST_ROUNDS && count < system->bodies.count);
}

static double iterate(carom_solver *solver, int32_t first, solver_goal goal) {
  const solver_system *system = &solver->system;
  const int32_t count = system->constraints.count - first,
                spare = max_int(SPARE_VISITS / (count + 4 * LEAST_ROUNDS) - LEAST_ROUNDS, 0);
  for (int32_t round = 0, passes = 0;;) {
    double error = sweep(system, first);
    const double tolerance = tolerance_at(goal, ++round, spare);
    // One more costs less than packing batches.
    if (error > tolerance && (count <= BATCH_WIDTH || error < 2 * tolerance)) error = sweep(system, first);
    if (error <= tolerance) return error;

    if (suits_direct(system, first) && passes++ < MOST_DIRECT_PASSES) {
      if (!carom_plan_direct(&solver->direct, system)) return INFINITY;
      if (carom_solve_direct(&solver->direct, system)) continue;
    }
    if (!carom_pack_batches(&solver->batches, system, first)) return INFINITY;
    carom_start_batches(&solver->batches, system, error);
    const double finest = error * CAROM_FLOAT_REFINEMENT;
    // They go well below the tolerance, or a heap at rest would need them again in the next step.
    solver_goal finer = goal;
    finer.load /= 2;
    do error = carom_sweep_batches(&solver->batches);
    while (error > max_of(tolerance_at(finer, ++round, spare), finest));
    carom_finish_batches(&solver->batches, system);
    if (error > finest) return error;
  }
}

// False if there was none.
static bool drop_friction(const solver_system *system) {
  bool any = false;
  for (solver_row *row = system->rows.items; row < system->rows.items + system->rows.count; row++) {
    any |= row->friction > 0 && row->impulse != 0;
    row->friction = 0;
  }
  return any;
}

// Friction that levers on a joint may have no solution, as in Painleve's paradox, and the search for one adds
// energy. Without friction there is always one.
double carom_solve(carom_solver *solver, int32_t first, solver_goal goal) {
  const solver_system *system = &solver->system;
  const double error = iterate(solver, first, goal);
  const bool is_lost = first < system->joint_count && solver->direct.is_planned &&
                       solver->direct.is_affordable && solver->direct.coupled == system->constraints.count &&
                       error > CAROM_SOLVER_LOST * goal.unit + goal.noise;
  if (!is_lost || error == INFINITY || !drop_friction(system)) return error;
  carom_apply_impulses(system, -1);
  carom_clear_impulses(system);
  return iterate(solver, first, goal);
}
