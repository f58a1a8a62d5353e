// A heap of rigid bodies has many ways to buckle, and the small errors that the solver leaves would set them
// off for ever. So a body that moves through its island no faster than those errors explain is taken to be at
// rest in it.
#ifndef CAROM_NOISE_H
#define CAROM_NOISE_H

#include "core/dynamics/islands/constraints.h"

// Changes the solver's velocities. `error` is what carom_solve gave.
void carom_drop_noise(const step_job *job, double error);

#endif
