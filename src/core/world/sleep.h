// Waking the dynamic bodies that a change may set moving. None of this can fail.
#ifndef CAROM_WORLD_SLEEP_H
#define CAROM_WORLD_SLEEP_H

#include "core/world/search.h"

// The next step also wakes the sleepers that rest on it, those that rest on them, and so on.
void carom_wake(carom_world *world, int32_t index);
// Visits the bodies beside one and its children, as long as any body sleeps. With an `area`, only those
// beside that.
void carom_each_beside(carom_world *world, int32_t index, const carom_box *area, carom_visitor *visit,
                       void *context);
// Wakes a body, and those beside it.
void carom_wake_around(carom_world *world, int32_t index, const carom_box *area);
void carom_wake_all(carom_world *world);

#endif
