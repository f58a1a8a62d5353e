// The turn of a shove. As the shoved body sees it, each passenger goes round an arc, and turns the other way.
// For a small turn the arc is a straight leg, which is swept like any other, and the passenger's own turn
// leaves only a shallow overlap.
#ifndef CAROM_CHARACTER_TURNING_H
#define CAROM_CHARACTER_TURNING_H

#include "core/character/mover.h"

// Radians. At a distance of 1,000 px, the leg then strays from the arc by 0.12 px.
#define LARGEST_TURN (1.0 / 32)

// How far such a turn about `pivot` may take any point of a body.
double carom_turning_reach(const carom_world *world, int32_t index, carom_vec pivot, double turn);
// Sets the `swing` of each passenger, once the first `solids` of them have turned about `pivot`.
void carom_swing_passengers(carom_movement *movement, int32_t solids, carom_vec pivot, double turn);

#endif
