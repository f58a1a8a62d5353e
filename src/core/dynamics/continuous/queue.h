// The impacts that are expected, in order of time: a binary heap.
#ifndef CAROM_DYNAMICS_CONTINUOUS_QUEUE_H
#define CAROM_DYNAMICS_CONTINUOUS_QUEUE_H

#include "core/dynamics/state.h"

void carom_queue_impact(carom_step *step, step_impact impact);
// The queue must not be empty.
step_impact carom_take_first_impact(carom_step *step);

#endif
