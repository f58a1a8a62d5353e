// A system of constraints between bodies, as rows of linear conditions on their velocities. It knows nothing
// of shapes or of the world.
#ifndef CAROM_DYNAMICS_SOLVER_ROWS_H
#define CAROM_DYNAMICS_SOLVER_ROWS_H

#include "core/base/memory.h"
#include "core/base/vec.h"

typedef struct solver_body {
  carom_vec velocity;
  double spin;
} solver_body;

typedef struct solver_mass {
  double inverse_mass, inverse_inertia;
} solver_mass;

// Its velocity is  direction . (v_a - v_b) + lever_a * w_a - lever_b * w_b.  Its impulse brings that,
// plus softness * impulse, to the target, as far as its bounds allow.
typedef struct solver_row {
  carom_vec direction;
  double lever_a, lever_b;
  double target, impulse;
  double low, high;
  double friction; // both bounds are wider by this times the impulses of the constraint's normal rows
  double response; // the change in that sum for a unit impulse
  double softness;
} solver_row;

#define MOST_ROWS 4

typedef struct solver_constraint {
  int32_t a, b;
  int32_t first, count; // of its rows
  int32_t normals;      // so many of them, at the start, are the points of a contact
  double coupling;      // the response of one such point to the other
} solver_constraint;

// The first body stands for all that cannot be moved, and stays at rest.
typedef struct solver_system {
  CAROM_ARRAY(solver_body) bodies;
  CAROM_ARRAY(solver_mass) masses;
  CAROM_ARRAY(solver_constraint) constraints;
  CAROM_ARRAY(solver_row) rows;
  int32_t joint_count; // so many of the constraints, at the start, are of joints
} solver_system;

static inline solver_row *rows_of(const solver_system *system, const solver_constraint *c) {
  return &system->rows.items[c->first];
}

static inline double velocity_of_row(const solver_row *row, const solver_body *a, const solver_body *b) {
  return vec_dot(row->direction, vec_sub(a->velocity, b->velocity)) + row->lever_a * a->spin -
         row->lever_b * b->spin;
}

static inline double row_velocity(const solver_system *system, const solver_constraint *c,
                                  const solver_row *row) {
  return velocity_of_row(row, &system->bodies.items[c->a], &system->bodies.items[c->b]);
}

static inline double shortfall_of_row(const solver_row *row, const solver_body *a, const solver_body *b) {
  return row->target - velocity_of_row(row, a, b) - row->softness * row->impulse;
}

static inline double row_shortfall(const solver_system *system, const solver_constraint *c,
                                   const solver_row *row) {
  return shortfall_of_row(row, &system->bodies.items[c->a], &system->bodies.items[c->b]);
}

// The change in the velocity of one row of a constraint for a unit impulse in another.
static inline double row_response(const solver_system *system, const solver_constraint *c,
                                  const solver_row *p, const solver_row *q) {
  const solver_mass *a = &system->masses.items[c->a], *b = &system->masses.items[c->b];
  return (a->inverse_mass + b->inverse_mass) * vec_dot(p->direction, q->direction) +
         a->inverse_inertia * p->lever_a * q->lever_a + b->inverse_inertia * p->lever_b * q->lever_b;
}

static inline solver_body pushed(solver_body body, solver_mass mass, carom_vec direction, double lever,
                                 double impulse) {
  return (solver_body){vec_step(body.velocity, direction, impulse * mass.inverse_mass),
                       body.spin + lever * impulse * mass.inverse_inertia};
}

static inline void push_bodies(const solver_system *system, const solver_constraint *c, const solver_row *row,
                               double impulse) {
  solver_body *a = &system->bodies.items[c->a], *b = &system->bodies.items[c->b];
  *a = pushed(*a, system->masses.items[c->a], row->direction, row->lever_a, impulse);
  *b = pushed(*b, system->masses.items[c->b], row->direction, row->lever_b, -impulse);
}

static inline double normal_impulse(const solver_system *system, const solver_constraint *c) {
  const solver_row *rows = rows_of(system, c);
  return c->normals == 2 ? rows[0].impulse + rows[1].impulse : c->normals == 1 ? rows[0].impulse : 0;
}

#endif
