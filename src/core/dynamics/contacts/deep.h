// Bodies that are deep in each other, because they were put there or crushed. Their pieces would each push a
// different way, so they get one contact along the way out of the whole, and are eased along that over some
// steps.
#ifndef CAROM_DYNAMICS_CONTACTS_DEEP_H
#define CAROM_DYNAMICS_CONTACTS_DEEP_H

#include "core/dynamics/state.h"

// For two dynamic bodies. False if they turn out only to touch.
bool carom_mark_deep_pair(carom_step *step, int32_t index);
// The same for the pairs in `step->deep`, of one body and solids. Its way out is that from all solids at
// once.
bool carom_mark_deep_solids(carom_step *step, int32_t body);
// Marks the pairs that were crushed in the last step, and still overlap.
void carom_mark_crushed_pairs(carom_step *step, int32_t body);
void carom_add_deep_contact(carom_step *step, int32_t index);

#endif
