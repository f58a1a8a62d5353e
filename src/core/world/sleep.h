// Waking the dynamic bodies that a change may set moving. None of this can fail.
#ifndef CAROM_WORLD_SLEEP_H
#define CAROM_WORLD_SLEEP_H

#include "carom.h"

// The next step also wakes the sleepers that it touches, those that touch them, and so on.
void carom_wake(carom_world *world, int32_t index);
// Wakes a body, and those beside it or its children.
void carom_wake_around(carom_world *world, int32_t index);
void carom_wake_all(carom_world *world);

#endif
