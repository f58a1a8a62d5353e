// Islands: the dynamic bodies that contacts and joints connect. Each is solved by itself, and sleeps as a
// whole.
#ifndef CAROM_DYNAMICS_ISLANDS_ISLANDS_H
#define CAROM_DYNAMICS_ISLANDS_ISLANDS_H

#include "core/dynamics/state.h"

// Finds the contacts at the start of the step, and solves each island for the velocities and paths that keep
// them from closing.
void carom_solve_islands(carom_step *step);
step_island *carom_island_of(carom_step *step, int32_t body);

#endif
