// Undoing overlaps. A shift is added to a path, so it is swept like any move and gives no speed.
#ifndef CAROM_OVERLAPS_H
#define CAROM_OVERLAPS_H

#include "core/dynamics/islands/constraints.h"

// An error is not undone in less of a step than this, which would take too fast a shift.
#define LEAST_TIME_TO_EASE 0.125

// Sets the rows of the contacts so that shifts, in pixels, take none deeper than the paths would.
void carom_hold_overlaps(const step_job *job);
// Finds the shifts that undo the overlaps that the paths would leave, and gives them as the solver's
// velocities, in pixels a step. False if none is needed. `is_exact` says that the solver has found the
// velocities exactly, and so can be trusted with the least overlap.
bool carom_solve_overlaps(const step_job *job, bool is_exact);

#endif
