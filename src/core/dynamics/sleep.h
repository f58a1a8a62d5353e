// Putting islands to sleep once all of their bodies have been still for a while.
#ifndef CAROM_DYNAMICS_SLEEP_H
#define CAROM_DYNAMICS_SLEEP_H

#include "core/dynamics/state.h"

// For an awake body at the end of its path. It stores the count in the world, and is true if that is enough.
bool carom_count_still_steps(carom_step *step, int32_t slot);
// Once all have been counted, and their velocities stored.
void carom_put_islands_to_sleep(carom_step *step);

#endif
