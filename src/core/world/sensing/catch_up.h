// A move that is stopped by a body which has already moved away hits it where it will be at the end of the
// frame. Played side by side, the mover would get there first and pass into it, so it is held back.
#ifndef CAROM_WORLD_SENSING_CATCH_UP_H
#define CAROM_WORLD_SENSING_CATCH_UP_H

#include "core/world/events.h"

// Notes a hit of a move, after its legs. False if there is no memory.
bool carom_note_catching_up(carom_world *world, int32_t body, const carom_hit *hit);
// Reads such a note into the trails of the mover and its children. False if there is no memory.
bool carom_hold_back(carom_world *world, const carom_note *note);

#endif
