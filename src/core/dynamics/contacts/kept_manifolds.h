// Two bodies that lie still in a crowd keep their manifold from the last step. It has the very bits that it
// would have if it were found again, so snapshots need not hold it.
#ifndef CAROM_DYNAMICS_CONTACTS_KEPT_MANIFOLDS_H
#define CAROM_DYNAMICS_CONTACTS_KEPT_MANIFOLDS_H

#include "core/dynamics/contacts/contacts.h"

// Whether their contact depends on nothing but their shapes, poses and materials, and those have not changed.
static inline bool lie_still(const step_body *a, const step_body *b) {
  return a->is_unmoved && b->is_unmoved && is_in_crowd(a, b) && vec_equal(a->path, b->path) && a->turn == 0 &&
         b->turn == 0 && a->bounce + b->bounce == 0;
}

// Once in each step, before the next.
void carom_start_keeping_manifolds(carom_step *step);
// As carom_find_pair_contacts, for bodies that lie still. Pairs must come in rising order of their bodies.
void carom_find_still_contact(carom_step *step, int32_t index);

#endif
