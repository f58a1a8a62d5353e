// Finds what already touches at the start of a step, and carries the loads from one step to the next.
#ifndef CAROM_DYNAMICS_STEP_CONTACTS_H
#define CAROM_DYNAMICS_STEP_CONTACTS_H

#include "core/dynamics/step.h"

// Tells each actor of its loads from the last step.
void carom_step_recall_loads(carom_step *step);
void carom_step_find_contacts(carom_step *step);
// Moves an actor out of the solids that it overlaps.
void carom_step_push_out(carom_step *step, int32_t index);
// The contact that an impact belongs to, which is made if there is none. NULL if there is no memory.
step_contact *carom_step_contact_at(carom_step *step, int32_t a, int32_t b, carom_f64x2 normal);
// Fills `step->loads`.
void carom_step_keep_loads(carom_step *step);

#endif
