// Moves, for the other parts of the core.
#ifndef CAROM_CHARACTER_MOVE_H
#define CAROM_CHARACTER_MOVE_H

#include "carom.h"

// For these three the journal must be open; after a failure, undo it.

// Slides a body as carom_body_move does, with no checks, and lists its hits in the world.
void carom_slide(carom_world *world, int32_t index, carom_vec delta);
// Frees the dynamic bodies that have grown, turned or changed into a solid.
void carom_free_reshaped(carom_world *world);
// Walks a dynamic platformer body sideways, and finds out what it touches. True if it went all the way. With
// `stood_at`, it first goes back on to the floor that it had there.
bool carom_walk_on(carom_world *world, int32_t index, double distance, const carom_vec *stood_at);

// The general path of a move, which tests compare with the fast one. It adds its hits to the world's list.
// True if the body started inside something.
bool carom_move_shape(carom_world *world, int32_t index, carom_vec delta, carom_response response);

#endif
