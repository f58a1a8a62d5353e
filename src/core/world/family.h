// Parents and children, and the global poses that follow from them.
#ifndef CAROM_WORLD_FAMILY_H
#define CAROM_WORLD_FAMILY_H

#include "core/world/changes.h"

// Visits `top` and all below it, parents first: start from `top`, and stop at -1. Siblings come in no
// lasting order.
int32_t carom_next_in_family(const carom_world *world, int32_t top, int32_t index);
// The same as a list. False if there is no memory.
bool carom_list_family(const carom_world *world, int32_t top, carom_indices *out);

// Whether a body may have this parent and scale, as far as its ancestors and descendants are concerned.
carom_status carom_check_family(const carom_world *world, int32_t index, int32_t parent, double scale);
// Both bodies must have frames. The parent may be -1.
void carom_set_parent(carom_world *world, int32_t index, int32_t parent);
// Works out the global pose, extent and root of a body and of all below it.
void carom_derive_family(carom_world *world, int32_t top);

void carom_place_family(carom_world *world, int32_t index, carom_vec position);

// As body_place, with an angle too. A body whose angle changes must have a frame.
void carom_set_pose(carom_world *world, int32_t index, carom_vec position, double angle);

// Puts a body at `position`, relative to its parent, and brings its children along. It calls no hook and
// cannot fail. A teleport is body_teleport, in hooks.h.
static inline void body_place(carom_world *world, int32_t index, carom_vec position) {
  if (world->cores[index].flags & BODY_IN_FAMILY) {
    carom_place_family(world, index, position);
  } else {
    world->cores[index].position = position;
    body_changed(world, index);
  }
}

#endif
