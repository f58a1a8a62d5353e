// Who takes part in a step, and where each is going as it begins.
#ifndef CAROM_DYNAMICS_STEP_TRACKS_H
#define CAROM_DYNAMICS_STEP_TRACKS_H

#include "core/dynamics/step.h"

// Sleepers that are about to be launched: in `track_of`, and then as the first mark of their tracks.
enum { ROUSED = -1, KEPT_AWAKE = -2 };

// Gives tracks to the awake bodies, and accelerates them.
void carom_step_launch(carom_step *step);
// For bodies that have none. False if there is no memory.
bool carom_step_add_tracks(carom_step *step, const int32_t *bodies, int32_t count);
// Cuts a path down to STEP_LONGEST_PATH, if it is longer.
carom_f64x2 carom_step_shorten(carom_f64x2 path);

#endif
