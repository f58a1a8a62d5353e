// A leg is one straight part of a move. These sweep a mover along one, and take it as far as it can go.
#ifndef CAROM_CHARACTER_LEGS_H
#define CAROM_CHARACTER_LEGS_H

#include "core/character/mover.h"

// In the impact, `label.obstacle` is the index of the body. One that it is in already is moved until it just
// touches, and stays there until the obstacles are dropped.
bool carom_mover_sweep(carom_mover *mover, carom_vec leg, carom_shape_cast *out);
// Goes along `leg` as far as it can, in no time and unseen by sensors. Gives the fraction that it went.
double carom_mover_shift(carom_mover *mover, carom_vec leg, bool *hit, carom_shape_cast *out);
// Where `velocity`, which is in pixels for a whole move, takes it by the time `until`.
carom_vec carom_mover_aim(const carom_mover *mover, carom_vec velocity, double until);
// Goes at `velocity` until that time or a hit. The impact's time is a fraction of the whole move.
bool carom_mover_go(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *out);

#endif
