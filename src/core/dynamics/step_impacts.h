// What one impact does to the two that meet.
#ifndef CAROM_DYNAMICS_STEP_IMPACTS_H
#define CAROM_DYNAMICS_STEP_IMPACTS_H

#include "core/dynamics/step.h"

// Whether two actors that meet now would rebound, and not settle against each other.
bool carom_step_bounces(const step_actor *a, const step_actor *b, carom_f64x2 normal);
// Changes the velocities and paths of actors that have been brought to the time of their impact.
void carom_step_resolve(carom_step *step, const step_impact *impact);
// Notes a hit for each of the two that reports them.
void carom_step_report(carom_step *step, int32_t a, int32_t b, carom_f64x2 normal, double impulse);

#endif
