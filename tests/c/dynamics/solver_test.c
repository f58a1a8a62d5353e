#include "core/dynamics/solver/solver.h"
#include "support/check.h"

// A corner of the body on a wall, with sliding and rolling friction.
static void add_corner(solver_system *system, carom_vec normal, carom_vec arm) {
  solver_row *rows = &system->rows.items[system->rows.count];
  rows[0] = (solver_row){normal, vec_cross(arm, normal), .high = INFINITY};
  rows[1] = (solver_row){vec_perp(normal), vec_dot(arm, normal), .friction = 0.5};
  rows[2] = (solver_row){.lever_a = vec_length(arm), .friction = 0.1};
  carom_add_constraint(system, 1, 0, 3, 1);
}

// Friction with such a lever makes the momentum of the sweeps unstable.
TEST(a_body_of_little_inertia_gains_no_energy_in_a_corner_with_friction) {
  const solver_mass mass = {1, 0.5};
  const carom_vec velocity = {-3, -1};
  carom_solver solver = {0};
  CHECK(carom_solver_reset(&solver, 2));
  solver_system *system = &solver.system;
  system->masses.items[1] = mass;
  system->bodies.items[system->bodies.count++] = (solver_body){velocity, 0};
  add_corner(system, vec(0, -1), vec(-6, 6));
  add_corner(system, carom_unit(vec(1, -1)), vec(-3, 5));
  carom_solve(&solver, 0, (solver_goal){1, 0, 64, 0});
  const solver_body after = system->bodies.items[1];
  carom_solver_free(&solver);
  CHECK(vec_dot(after.velocity, after.velocity) + after.spin * after.spin / mass.inverse_inertia <=
        vec_dot(velocity, velocity));
}
