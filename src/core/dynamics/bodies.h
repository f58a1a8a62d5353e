// The bodies that take part in a step, and where each is at any time in it.
#ifndef CAROM_DYNAMICS_BODIES_H
#define CAROM_DYNAMICS_BODIES_H

#include "core/dynamics/state.h"

// Adds the awake dynamic bodies and the solids that have moved, and accelerates the first.
void carom_add_moving_bodies(carom_step *step);
// Adds a body unless it takes part already. Gives its place, or 0 if there is no memory.
int32_t carom_add_body(carom_step *step, int32_t index);
// The place of a solid that has moved, as it stands at the end of that. 0 if there is no memory.
int32_t carom_still_view(carom_step *step, int32_t slot);
// Wakes a sleeper. At the start of the step it is accelerated too.
void carom_wake_body(carom_step *step, int32_t slot);

// Sets its path and turn from its velocity and spin.
void carom_follow_velocity(const carom_step *step, step_body *body);
// The other way round, for a solid.
void carom_take_path_as_velocity(const carom_step *step, step_body *solid);
// Call it before giving a body another path at `step->now`.
void carom_change_path(carom_step *step, step_body *body);
// Brings a body along its path to `time`.
void carom_advance_body(carom_step *step, step_body *body, double time);
// Its position is relative to `origin`. `centre`, which may be NULL, is too.
carom_transform carom_body_transform_at(const carom_step *step, const step_body *body, double time,
                                        carom_vec origin, carom_vec *centre);

#endif
