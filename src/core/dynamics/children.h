// The children of dynamic bodies. They do not hold their parent back, so to other bodies they are solids,
// which take whatever path it takes.
#ifndef CAROM_DYNAMICS_CHILDREN_H
#define CAROM_DYNAMICS_CHILDREN_H

#include "core/dynamics/state.h"

// Call it when the path of a dynamic body has changed. Adds the children that this moves to `step->group`.
void carom_lead_children(carom_step *step, int32_t parent);
// For all awake bodies. Until the islands are solved, one that is held up is taken to keep its velocity.
void carom_lead_all_children(carom_step *step, bool is_solved);

#endif
