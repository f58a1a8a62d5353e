// Solving an island that has joints.
#ifndef CAROM_DYNAMICS_JOINTS_SOLVE_H
#define CAROM_DYNAMICS_JOINTS_SOLVE_H

#include "core/dynamics/islands/constraints.h"

// Loads the job and solves it for its velocities. Gives the error that is left, as carom_solve does.
double carom_solve_jointed(step_job *job, int32_t most_rounds);

#endif
