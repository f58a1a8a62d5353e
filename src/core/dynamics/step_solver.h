// Finds the impulses that keep each island's contacts from closing, and then the shifts that undo overlaps.
#ifndef CAROM_DYNAMICS_STEP_SOLVER_H
#define CAROM_DYNAMICS_STEP_SOLVER_H

#include "core/dynamics/step.h"

// Sets the velocities and paths of the actors that have contacts.
void carom_step_solve(carom_step *step);
step_island *carom_step_island(carom_step *step, int32_t index);

#endif
