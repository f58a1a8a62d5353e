// Characters that stand on dynamic bodies. One is moved by the game and not by the step, so it is no obstacle
// to its floor, but a weight that is fixed to it. Afterwards it is carried along.
#ifndef CAROM_DYNAMICS_CHARACTERS_RIDERS_H
#define CAROM_DYNAMICS_CHARACTERS_RIDERS_H

#include "core/dynamics/state.h"

// Call it once the pairs are known, and before their contacts are.
void carom_mount_riders(carom_step *step);
// Gives each floor the velocity of its own centre again.
void carom_dismount_riders(carom_step *step);
// Once the bodies are in their new places. The journal must be open.
void carom_carry_step_riders(const carom_step *step);

#endif
