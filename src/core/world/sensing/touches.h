// What a body touches, and the touch and untouch events.
#ifndef CAROM_WORLD_SENSING_TOUCHES_H
#define CAROM_WORLD_SENSING_TOUCHES_H

#include "carom.h"

// Begins a touch at a hit, if its `a` reports them. False if there is no memory.
bool carom_touch_at_hit(carom_world *world, const carom_event *hit);
// Begins or ends the touch that `a` reports with `b`, by where they are. False if there is no memory.
bool carom_settle_touch(carom_world *world, int32_t a, int32_t b, bool can_touch);

#endif
