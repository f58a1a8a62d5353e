// The contacts at the start of a step. Two bodies that lie still in a crowd keep their manifold from the last
// one. It has the very bits that it would have if it were found again, so snapshots need not hold it.
#ifndef CAROM_DYNAMICS_FIRST_CONTACTS_H
#define CAROM_DYNAMICS_FIRST_CONTACTS_H

#include "core/dynamics/state.h"

// Gives the number of those between dynamic bodies, which come first.
int32_t carom_find_contacts(carom_step *step);
// Sets them aside for the next step, once they have been solved.
void carom_keep_contacts(carom_step *step);

#endif
