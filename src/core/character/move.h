// Moves, for the other parts of the core.
#ifndef CAROM_CHARACTER_MOVE_H
#define CAROM_CHARACTER_MOVE_H

#include "carom.h"

// Slides a body as carom_body_move does, with no checks. The journal must be open; after a failure, undo it.
carom_status carom_slide(carom_world *world, int32_t index, carom_vec delta);
// Finds out what a platformer body touches. The journal must be open; if this gives false, undo it.
bool carom_update_floor(carom_world *world, int32_t index);

// The general path of a move, which adds its hits to the world's list. True if the body started inside
// something.
bool carom_move_shape(carom_world *world, int32_t index, carom_vec delta, carom_response response);

#endif
