// The rule of `clamp_to_bounds`: a body is put back against the edge, and that part of its velocity is
// reversed.
#ifndef CAROM_DYNAMICS_CLAMP_H
#define CAROM_DYNAMICS_CLAMP_H

#include "core/dynamics/state.h"

// A body that turns, is joined, or that others press on, meets the bounds as it would any wall.
static inline bool carom_is_clamped(const carom_step *step, int32_t a, int32_t b) {
  const step_body *body = &step->bodies.items[a];
  return b == STEP_BOUNDS && step->world->settings.clamp_to_bounds && !body->crowded &&
         !(body->flags & (BODY_ROTATES | BODY_JOINTED));
}

// Puts a body inside the bounds, where it is at `since`.
void carom_clamp_position(const carom_step *step, step_body *body);
// The same at the start of a step. One that is far outside and on its way in is left there, and meets no
// bounds.
void carom_clamp_start(const carom_step *step, step_body *body);
// For an impact of a clamped body. It keeps to the edge for the rest of the step.
void carom_clamp_velocity(carom_step *step, const step_contact *contact);

#endif
