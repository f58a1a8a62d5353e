// Carries the actors along their paths, from one impact to the next.
#ifndef CAROM_DYNAMICS_STEP_FLIGHT_H
#define CAROM_DYNAMICS_STEP_FLIGHT_H

#include "core/dynamics/step.h"

// Plays all of the impacts.
void carom_step_fly(carom_step *step);
// Brings a dynamic actor to the end of a leg of its way, which undoes all that was foreseen for it.
void carom_step_arrive(carom_step *step, step_actor *actor, carom_f64x2 place, double time);

#endif
