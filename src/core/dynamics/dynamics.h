// The part of a step that moves dynamic bodies.
#ifndef CAROM_DYNAMICS_DYNAMICS_H
#define CAROM_DYNAMICS_DYNAMICS_H

#include "carom.h"

// Call carom_events_prepare first. Hits, crushes and legs become notes. Failure changes nothing.
carom_status carom_dynamics_step(carom_world *world, double dt);
// Takes back the step that has just succeeded, except for its notes.
void carom_dynamics_undo(carom_world *world);
// What that step leaves for characters: carries the riders, pushes those that were in the way, and walks the
// dynamic ones on. The journal must be open; if this gives false, undo it.
bool carom_update_characters(carom_world *world);
// What cannot be taken back: wakes the sleepers beside children, and updates the joints. This cannot fail.
void carom_dynamics_finish(carom_world *world);
// For a world whose bodies have been replaced.
void carom_forget_last_step(carom_world *world);

#endif
