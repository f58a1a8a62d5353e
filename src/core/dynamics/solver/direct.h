// Solves all rows that are not at a bound at once, whatever the ratio of their masses. With W the inverse of
// each row's softness and r its shortfall, the velocities change by x, and the impulses by d:
//   (M + J' W J) x = J' W r        d = W (r - J x)
// That matrix has a block for each body, and is as sparse as the graph of the bodies, loops and hubs
// included.
#ifndef CAROM_DYNAMICS_SOLVER_DIRECT_H
#define CAROM_DYNAMICS_SOLVER_DIRECT_H

#include "core/dynamics/solver/rows.h"
#include "core/dynamics/solver/skyline.h"

typedef struct direct_row {
  double weight; // W, or 0 if the change is fixed
  double change, shortfall;
} direct_row;

typedef struct solver_direct {
  carom_skyline matrix;
  CAROM_ARRAY(int32_t) places;                    // by body: its place in the matrix
  CAROM_ARRAY(int32_t) order, starts, neighbours; // the graph
  CAROM_ARRAY(direct_row) rows;
  CAROM_ARRAY(double) unknowns;
  int32_t coupled; // contacts between bodies from this constraint on are left as they are
  bool is_planned, is_affordable;
} solver_direct;

// Orders the bodies, unless that has been done. False if there is no memory.
bool carom_plan_direct(solver_direct *self, const solver_system *system);
// Brings the system nearer to its solution. False if that would be too much work, or has failed.
bool carom_solve_direct(solver_direct *self, const solver_system *system);
void carom_free_direct(solver_direct *self);

#endif
