// Who may meet whom in a step.
#ifndef CAROM_DYNAMICS_STEP_LINKS_H
#define CAROM_DYNAMICS_STEP_LINKS_H

#include "core/collision/piece_pairs.h"
#include "core/dynamics/step.h"

void carom_step_link(carom_step *step);
// Call it when an actor's place or path has changed. Its track follows, and gets more reach and links if need
// be.
void carom_step_cover_path(carom_step *step, int32_t index);
// The solids that an actor is linked to, if they may be within `margin` of the rest of its path. A label's
// `obstacle` is a place in `step->solids`.
carom_obstacles carom_step_solids(carom_step *step, int32_t index, double margin);

#endif
