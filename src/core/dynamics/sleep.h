// Putting islands to sleep once all of their bodies have been still for a while.
#ifndef CAROM_DYNAMICS_SLEEP_H
#define CAROM_DYNAMICS_SLEEP_H

#include "core/dynamics/state.h"

// Call it with the bodies at the end of their paths. It stores the flags and the counts in the world.
void carom_update_sleep(carom_step *step);

#endif
