// A shove first carries the riders, then pushes the characters in its way, and last moves the shoved body
// itself. Dynamic bodies feel it in the next step.
#ifndef CAROM_CHARACTER_SHOVE_H
#define CAROM_CHARACTER_SHOVE_H

#include "carom.h"

// As carom_body_shove_turning, with no checks. The journal must be open; after a failure, undo it.
void carom_shove(carom_world *world, int32_t index, carom_vec delta, double turn);

#endif
