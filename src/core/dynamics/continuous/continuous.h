// The continuous phase: bodies follow their paths, and impacts are resolved in order of time. This alone
// keeps bodies from passing through each other, so that never depends on how far a solver has converged.
#ifndef CAROM_DYNAMICS_CONTINUOUS_CONTINUOUS_H
#define CAROM_DYNAMICS_CONTINUOUS_CONTINUOUS_H

#include "core/dynamics/state.h"

void carom_play_impacts(carom_step *step);

#endif
