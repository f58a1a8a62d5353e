// Pushable characters are equals, and their pushes cancel: one that presses against another holds its ground
// against all of them. Otherwise each move in a crowd would shift the whole crowd, and it would never come to
// rest.
#ifndef CAROM_CHARACTER_CROWDS_H
#define CAROM_CHARACTER_CROWDS_H

#include "core/world/world.h"

// The flags of the bodies that a move of this one does not push.
static inline uint32_t resisting_flags(const carom_core *core) {
  return core->flags & BODY_PUSHABLE ? BODY_PRESSES | BODY_PRESSED : 0;
}

// After a move of a pushable body, whose hits are in the world's list.
void carom_note_pressing(carom_world *world, int32_t index);
// After a step. A body that is no longer moved gives way again.
void carom_age_pressing(carom_world *world);

#endif
