// Finding the contacts at `step->now`, which are added to `step->contacts`.
//
// A gap that is closed is a contact. An open one is left to the continuous phase, which finds the exact
// moment at which it closes, unless it bore a load before or lies in a crowd. There it is a speculative
// contact, which only stops the gap from closing further than shut, and is far less work than a cascade of
// impacts.
//
// Two bodies that lie still in a crowd keep their manifold from step to step. It has the very bits that it
// would have if it were found again, so snapshots need not hold it.
#ifndef CAROM_DYNAMICS_CONTACTS_H
#define CAROM_DYNAMICS_CONTACTS_H

#include "core/dynamics/pairs.h"

static inline bool is_in_crowd(const step_body *a, const step_body *b) { return a->crowded || b->crowded; }

// A quick test, which rules out most pairs.
static inline bool may_touch(const carom_step *step, const step_pair *pair) {
  const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  if (pair->ignored || pair->b == STEP_BOUNDS) return !pair->ignored;
  return is_in_crowd(a, b) ? may_meet(step, a, b, 1, CAROM_SKIN)
                           : is_within_reach(a, b, centre_offset(a, b, step->now), CAROM_SKIN);
}

// All of them, at the start of the step. Gives the number of those between dynamic bodies, which come first.
int32_t carom_find_contacts(carom_step *step);
// Sets those aside for the next step, once they have been solved.
void carom_keep_contacts(carom_step *step);
// Between two dynamic bodies that may touch.
void carom_find_pair_contacts(carom_step *step, int32_t pair);
// Between a dynamic body and all solids, which are taken together so that their seams do not count.
void carom_find_solid_contacts(carom_step *step, int32_t body);

#endif
