// The shapes that a world holds, by the hash of their content. Bodies with equal shapes share one copy.
#ifndef CAROM_WORLD_SHAPE_TABLE_H
#define CAROM_WORLD_SHAPE_TABLE_H

#include "carom.h"

// The body takes a reference to this shape or to an equal one, and lets go of any that it had. The shape may
// be an edited copy. False if there is no memory.
bool carom_give_shape(carom_world *world, int32_t index, const carom_shape *shape);
void carom_drop_shape(carom_world *world, int32_t index);
// The unedited shape with this hash, if some body has it.
const carom_shape *carom_held_shape_of(const carom_world *world, uint64_t hash);

#endif
