// Moves, for the other parts of the core.
#ifndef CAROM_MOTION_MOVE_H
#define CAROM_MOTION_MOVE_H

#include "motion/journal.h"

// Slides a body as carom_body_move does, with no checks. The journal must be open; after a failure, undo it.
carom_status carom_slide(carom_world *world, int32_t index, carom_vec delta);
// Finds out what a platformer body touches. The journal must be open; if this gives false, undo it.
bool carom_sense(carom_world *world, int32_t index);

#endif
