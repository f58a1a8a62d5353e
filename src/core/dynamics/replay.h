// Solids that have been moved or shoved go that way again during the step, so that dynamic bodies feel their
// velocity.
#ifndef CAROM_DYNAMICS_REPLAY_H
#define CAROM_DYNAMICS_REPLAY_H

#include "core/dynamics/state.h"

// Puts a solid that has just been added back where it was at the end of the last step, with a path to where
// it is.
void carom_replay_motion(carom_step *step, int32_t slot);
// False if a dynamic body must take a solid that has moved as standing where it ended.
bool carom_feels_motion(const carom_step *step, int32_t dynamic, int32_t solid);
// Whether a solid gives way to a dynamic body that has no room. A character does, unless a shove is taking it
// into that body.
bool carom_yields(const carom_step *step, const step_body *solid, bool advances);

#endif
