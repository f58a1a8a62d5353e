// The fast path for an upright box that slides among upright boxes and full tiles.
#ifndef CAROM_CHARACTER_BOXES_H
#define CAROM_CHARACTER_BOXES_H

#include "carom.h"

// False, with nothing changed, if the move needs the general path. Hits go in the world's list if
// `lists_hits` is set or a body reports them.
bool carom_slide_box(carom_world *world, int32_t index, carom_vec delta, bool lists_hits);

#endif
