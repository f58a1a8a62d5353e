// Undoing overlaps. A shift is added to a path, so it is swept like any move and gives no speed.
#ifndef CAROM_OVERLAPS_H
#define CAROM_OVERLAPS_H

#include "core/dynamics/constraints.h"

// Finds the shifts that undo the overlaps that the paths would leave, and gives them as the solver's
// velocities, in pixels a step. False if none is needed. `is_exact` says that the solver has found the
// velocities exactly, and so can be trusted with the least overlap.
bool carom_solve_overlaps(const step_job *job, bool is_exact);

#endif
