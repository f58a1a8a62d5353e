// Finding the contacts at `step->now`, which are added to `step->contacts`.
//
// A gap that is closed is a contact. An open one is left to the continuous phase, which finds the exact
// moment at which it closes, unless it bore a load before or lies in a crowd. There it is a speculative
// contact, which only stops the gap from closing further than shut, and is far less work than a cascade of
// impacts.
#ifndef CAROM_DYNAMICS_CONTACTS_H
#define CAROM_DYNAMICS_CONTACTS_H

#include "core/dynamics/state.h"

// Between two dynamic bodies.
void carom_find_pair_contacts(carom_step *step, int32_t pair);
// Between a dynamic body and all solids, which are taken together so that their seams do not count.
void carom_find_solid_contacts(carom_step *step, int32_t body);

#endif
