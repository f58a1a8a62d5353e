// A step's acceleration all comes at its start, so a bounce early in the step gains a little energy and a
// late one loses some. Left alone, that keeps a damped ball hopping for ever and lets an elastic one wander.
// So the sum is kept within what one step's travel is worth, by trimming the rest of that step's path. The
// rebound speed is untouched.
#ifndef CAROM_DYNAMICS_CONTINUOUS_BOUNCE_TIMING_H
#define CAROM_DYNAMICS_CONTINUOUS_BOUNCE_TIMING_H

#include "core/dynamics/state.h"

// Call it once the two have their new paths. `impulse` is that of the bounce.
void carom_even_out_bounce(carom_step *step, const step_contact *contact, double impulse);

#endif
