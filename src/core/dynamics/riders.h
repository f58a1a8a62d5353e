// Dynamic platformer bodies on moving solids. Such a body is carried in any direction, with no need of
// friction, so for the length of a step the velocity of its floor is added to its own.
#ifndef CAROM_DYNAMICS_RIDERS_H
#define CAROM_DYNAMICS_RIDERS_H

#include "core/dynamics/state.h"

// Call it once the contacts are known.
void carom_mount_riders(carom_step *step);
void carom_dismount_riders(carom_step *step);

#endif
