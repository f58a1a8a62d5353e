// The part of a step that runs knock-backs and timers.
#ifndef CAROM_COMBAT_COMBAT_H
#define CAROM_COMBAT_COMBAT_H

#include "carom.h"

// Slides each body that is being knocked back. The journal of moves must be open, and tells of a failure.
void carom_slide_knocked_back(carom_world *world, double dt);
void carom_run_timers(carom_world *world, double dt);

#endif
