// Characters that give way to a dynamic body, when a moving solid is behind that.
#ifndef CAROM_CHARACTER_YIELD_H
#define CAROM_CHARACTER_YIELD_H

#include "core/character/mover.h"
#include "core/world/world.h"

static inline bool carom_is_character(const carom_world *world, int32_t index) {
  const uint32_t flags = world->cores[index].flags;
  return flags & CHARACTER_FLAGS && !(flags & (BODY_DYNAMIC | BODY_KINEMATIC | BODY_OBSTACLE_ONLY)) &&
         body_parent(world, index) < 0;
}

// Pushes a character along `normal`, by at most `most`, until it is clear of the pusher. If it cannot go that
// far, it is crushed. The journal must be open.
void carom_push_character(carom_world *world, int32_t index, int32_t pusher, carom_vec normal, double most);

#endif
