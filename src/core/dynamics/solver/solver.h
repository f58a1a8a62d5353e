// Finds the impulses that satisfy a system of constraints at once. Sweeps in doubles find the error, and
// solve what is easy. The hard part is left to direct.h if there are joints, and to batches.h, whose result
// is refined in the same way until it is exact enough.
#ifndef CAROM_DYNAMICS_SOLVER_SOLVER_H
#define CAROM_DYNAMICS_SOLVER_SOLVER_H

#include "core/dynamics/solver/batches.h"
#include "core/dynamics/solver/direct.h"

typedef struct carom_solver {
  solver_system system;
  CAROM_ARRAY(solver_body) saved;
  solver_batches batches;
  solver_direct direct;
} carom_solver;

// Empties it, with room for this many constraints and their bodies. False if there is no memory.
bool carom_solver_reset(carom_solver *solver, int32_t count);
void carom_solver_free(carom_solver *solver);

// Adds a constraint whose rows have been written after the system's last.
void carom_add_constraint(solver_system *system, int32_t a, int32_t b, int32_t count, int32_t normals);

// Adds `share` of each impulse to the velocities.
void carom_apply_impulses(const solver_system *system, double share);
void carom_clear_impulses(const solver_system *system);
// Starts from the impulses that are set, but only from as much of them as takes energy out: what stopped a
// fall in the last step would launch the body in this one.
void carom_warm_start(carom_solver *solver);

typedef struct solver_goal {
  double unit;  // a velocity of one pixel a step
  double noise; // one that is only rounding
  int32_t most_rounds;
  double load; // the most pixels that a contact holds off in a step, or 0
} solver_goal;

// Solves the constraints from `first` on. The velocities must include the impulses so far. Gives the error
// that is left, as a velocity, or infinity if there is no memory.
double carom_solve(carom_solver *solver, int32_t first, solver_goal goal);

#endif
