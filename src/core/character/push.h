// Pushing. Each body in a row moves as far as the one behind needs it to, or as far as it can.
#ifndef CAROM_CHARACTER_PUSH_H
#define CAROM_CHARACTER_PUSH_H

#include "core/character/mover.h"

bool carom_mover_can_push(const carom_mover *mover, const carom_shape_cast *impact);
// Goes on as carom_mover_go does, pushing the body that it has just hit and any others that yield.
bool carom_mover_push(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact);
// Lets the bodies that have jammed since that change in the journal be pushed again.
void carom_release_held(carom_world *world, int32_t first_change);

#endif
