// The contacts at the start of a step.
#ifndef CAROM_DYNAMICS_CONTACTS_FIRST_CONTACTS_H
#define CAROM_DYNAMICS_CONTACTS_FIRST_CONTACTS_H

#include "core/dynamics/state.h"

// Gives the number of those between dynamic bodies, which come first.
int32_t carom_find_contacts(carom_step *step);

#endif
