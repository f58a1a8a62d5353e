// A shove puts its solids where they end, carries their riders, and then pushes the characters that they have
// swept into. Dynamic bodies feel it in the next step. For all of these the journal must be open; after a
// failure, undo it.
#ifndef CAROM_CHARACTER_SHOVE_H
#define CAROM_CHARACTER_SHOVE_H

#include "core/world/world.h"

// As carom_body_shove_turning, with no checks.
void carom_shove(carom_world *world, int32_t index, carom_vec delta, double turn);
// Takes along the characters that stood on a dynamic body when it was in that pose.
void carom_carry_from(carom_world *world, int32_t index, carom_vec position, double angle);
// Pushes a character along `normal`, by at most `most`, until it is clear of a dynamic body that a solid has
// driven into it. If it cannot go that far, it is crushed.
void carom_push_character(carom_world *world, int32_t index, int32_t pusher, carom_vec normal, double most);

#endif
