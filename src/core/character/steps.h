// How a platformer body gets round small things: steps at its feet, and corners at its head.
#ifndef CAROM_CHARACTER_STEPS_H
#define CAROM_CHARACTER_STEPS_H

#include "core/character/mover.h"

// Tries to get past what it has hit. If it cannot, it is where it was.
bool carom_mover_get_round(carom_mover *mover, const carom_shape_cast *impact);
// Tries to get past a wall by going up, on for a stride, and down.
bool carom_mover_step_up(carom_mover *mover, int32_t wall);
// Ends a trial that went up to `first`, on to `last` and down. Sensors hear of a way that is no higher than
// it must be.
void carom_mover_accept_climb(carom_mover *mover, const carom_checkpoint *start, carom_vec first,
                              carom_vec last);

#endif
