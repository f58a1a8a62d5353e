// Finds the displacements, nearest to those that bodies wish for, that keep them in front of some planes. It
// knows nothing of shapes.
#ifndef CAROM_COLLISION_PLANES_H
#define CAROM_COLLISION_PLANES_H

#include "core/base/memory.h"

typedef struct carom_plane_body {
  carom_vec wish;  // its displacement if no plane were in the way, at a progress of 1
  carom_vec delta; // the answer
  bool is_driven;  // it gets its wish, whatever the planes say
} carom_plane_body;

// normals[0] . delta_0 + normals[1] . delta_1 + gap >= drift * progress
typedef struct carom_plane {
  int32_t bodies[2];
  carom_vec normals[2];
  double gap, drift;
  double blame;   // its weight in the sum of planes that proved the last jam, or 0
  bool is_strict; // even a shortfall that is only rounding jams it
  bool is_active;
} carom_plane;

// An active plane, with its row of the Cholesky factor of their Gram matrix.
typedef struct carom_plane_row {
  int32_t plane;
  int32_t first, base; // its first column that is not 0, and where column 0 would be in `factor`
  double push, rate;   // its multiplier, and how that falls as the plane in hand is pushed
  carom_vec rotation;  // while an earlier row is being released
} carom_plane_row;

// Bodies and planes may be added between solves. Any other change needs a restart. All zero is an empty one.
typedef struct carom_plane_solver {
  CAROM_ARRAY(carom_plane_body) bodies;
  CAROM_ARRAY(carom_plane) planes;
  double progress; // the fraction of the wishes and drifts that is asked for
  double scale;    // the largest displacement that is asked for, which sets the rounding error
  CAROM_ARRAY(carom_plane_row) rows;
  CAROM_ARRAY(double) factor;
} carom_plane_solver;

typedef enum carom_plane_result {
  CAROM_PLANES_SOLVED,
  CAROM_PLANES_JAMMED, // `progress` is lowered to where the planes with a `blame` jam, which may be below 0
  CAROM_PLANES_NO_MEMORY
} carom_plane_result;

void carom_restart_planes(carom_plane_solver *self);
carom_plane_result carom_solve_planes(carom_plane_solver *self);
void carom_free_planes(carom_plane_solver *self);

#endif
