// The impulses of impacts that happen together, after "Reflections on Simultaneous Impact" (Smith, Kaufman,
// Vouga, Tamstorf and Grinspun, 2012). All points that are closing rebound at once, which keeps a break
// symmetric. That may set others closing, which rebound in the next wave, so a cradle passes its blow.
// Contacts that do not bounce, or that bear a load, hold in every wave, so a ball bounces off a crate as off
// the floor beneath it.
#ifndef CAROM_DYNAMICS_CONTINUOUS_REFLECTIONS_H
#define CAROM_DYNAMICS_CONTINUOUS_REFLECTIONS_H

#include "core/dynamics/islands/constraints.h"

// The job must be loaded. Leaves the new velocities in the solver, and in `hits` the impulse of each contact
// that was hit, or 0. Sets `rebounds` in those that bounced. False if the waves did not die out by
// themselves.
bool carom_reflect(const step_job *job, double *hits);

#endif
