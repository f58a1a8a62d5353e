// How each character or dynamic body stood before it was last turned, scaled, mirrored or given another
// shape. That is kept while it has BODY_RESHAPED, which is until it has been freed from what the change made
// it overlap.
#ifndef CAROM_WORLD_FORMERS_H
#define CAROM_WORLD_FORMERS_H

#include "core/world/world.h"

// Makes room for this body's. False if there is no memory.
bool carom_reserve_former(carom_world *world, int32_t index);
// Call this before the change, and carom_keep_former after it. The result holds a reference to the shape, or
// has no shape if none need be kept.
carom_placed carom_take_former(const carom_world *world, int32_t index);
// Takes over that reference. The position is relative to the body.
void carom_keep_former(carom_world *world, int32_t index, const carom_placed *former);
// After a teleport by `jump`. A short one, such as puts the feet back after a change of height, leaves the
// former shape where it is.
void carom_leave_former(carom_world *world, int32_t index, carom_vec jump);
void carom_forget_former(carom_world *world, int32_t index);

// With the body at `position`.
carom_collider carom_former_collider(const carom_world *world, int32_t index, carom_vec position);

#endif
