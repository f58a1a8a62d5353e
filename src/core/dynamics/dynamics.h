// The part of a step that moves dynamic bodies.
#ifndef CAROM_DYNAMICS_DYNAMICS_H
#define CAROM_DYNAMICS_DYNAMICS_H

#include "carom.h"

// Call carom_events_prepare first. Hits and legs become notes. Failure changes nothing.
carom_status carom_dynamics_step(carom_world *world, double dt);
// False only if no platformer body is awake after the step that has just succeeded.
bool carom_dynamics_has_platformers(const carom_world *world);
// Takes back the step that has just succeeded, except for its notes.
void carom_dynamics_undo(carom_world *world);

#endif
