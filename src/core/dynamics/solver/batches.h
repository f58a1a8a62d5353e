// Solves for a correction to a system's impulses, in floats, four constraints at a time. The constraints are
// coloured so that none in a batch share a body, as in Box2D v3.
//
// Velocities are multiplied by the root of the mass, each row is scaled to a length of 1, and the error is
// the unit. So no mass is left in the equations, and floats serve for any size of number.
#ifndef CAROM_DYNAMICS_SOLVER_BATCHES_H
#define CAROM_DYNAMICS_SOLVER_BATCHES_H

#include "core/dynamics/solver/rows.h"

#define BATCH_WIDTH 4

typedef struct batch_row {
  carom_f32x4 of_a[3], of_b[3]; // the Jacobian: x, y and spin
  carom_f32x4 target, low, high, friction, softness;
  carom_f32x4 weight; // from its impulse to its velocity
  carom_f32x4 impulse, earlier;
} batch_row;

typedef struct batch {
  int32_t a[BATCH_WIDTH], b[BATCH_WIDTH], constraints[BATCH_WIDTH]; // an empty lane has 0, 0 and -1
  int32_t first, count, room;                                       // of its rows
  bool has_two_points;
  carom_f32x4 coupling, inverse_determinant, second_share; // only for two points
} batch;

typedef struct batch_body {
  carom_f32x4 velocity, earlier; // x, y and spin
} batch_body;

typedef struct batch_scale {
  double linear, angular; // the roots of a body's inverse mass and inertia
  uint32_t colours;       // one bit for each that its constraints have
} batch_scale;

typedef struct solver_batches {
  CAROM_ARRAY(batch) batches;
  CAROM_ARRAY(batch_row) rows;
  CAROM_ARRAY(batch_body) bodies;
  CAROM_ARRAY(batch_scale) scales;
  CAROM_ARRAY(uint8_t) groups; // by constraint
  int32_t first;               // of the constraints that are packed, or -1 if they are stale
  double unit;
  float momentum; // for the next sweep
  int32_t streak; // of sweeps that went the same way
} solver_batches;

// Takes the constraints from `first` on, unless it has them. They may have lost rows at their ends since.
// False if there is no memory.
bool carom_pack_batches(solver_batches *self, const solver_system *system, int32_t first);
// Starts a correction from the system's velocities and impulses, whose error is about `error`.
void carom_start_batches(solver_batches *self, const solver_system *system, double error);
// One round. Gives the largest change that it made to a velocity.
double carom_sweep_batches(solver_batches *batches);
// Adds the correction to the system.
void carom_finish_batches(const solver_batches *self, const solver_system *system);
void carom_free_batches(solver_batches *self);

#endif
