// Finding the contacts at `step->now`, which are added to `step->contacts`.
//
// A gap that is closed is a contact. An open one is left to the continuous phase, which finds the exact
// moment at which it closes, unless it bore a load before or lies in a crowd. There it is a speculative
// contact, which only stops the gap from closing further than shut, and is far less work than a cascade of
// impacts.
#ifndef CAROM_DYNAMICS_CONTACTS_CONTACTS_H
#define CAROM_DYNAMICS_CONTACTS_CONTACTS_H

#include "core/dynamics/contacts/pieces.h"
#include "core/dynamics/pairs.h"

static inline bool is_in_crowd(const step_body *a, const step_body *b) { return a->crowded || b->crowded; }

// A quick test, which rules out most pairs.
static inline bool may_touch(const carom_step *step, const step_pair *pair) {
  const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  if (pair->ignored || pair->b == STEP_BOUNDS) return !pair->ignored;
  return is_in_crowd(a, b) ? may_meet(step, a, b, 1, CAROM_SKIN)
                           : is_within_reach(a, b, centre_offset(a, b, step->now), CAROM_SKIN);
}

// Starts a contact after the last, which is not yet counted. NULL if there is no memory.
static inline step_contact *start_contact(carom_step *step, int32_t pair, const step_pieces *pieces) {
  if (!STEP_RESERVE(step, contacts, step->contacts.count + 1)) return NULL;
  step_contact *contact = &step->contacts.items[step->contacts.count];
  contact->friction_impulse = contact->rolling_impulse = contact->swing = 0;
  contact->a = step->pairs.items[pair].a;
  contact->b = step->pairs.items[pair].b;
  contact->pair = pair;
  contact->tile = pieces->label_b.tile;
  contact->part_a = pieces->label_a.part;
  contact->part_b = pieces->label_b.part;
  contact->kind = CONTACT_PLAIN;
  contact->was_loaded = contact->is_bend = contact->keeps_energy = contact->rebounds = contact->jammed =
      false;
  return contact;
}

// Between two dynamic bodies that may touch. A gap up to `margin` is a speculative contact even if their
// paths do not close it.
void carom_find_pair_contacts(carom_step *step, int32_t pair, double margin);
// Between a dynamic body and all solids, which are taken together so that their seams do not count.
void carom_find_solid_contacts(carom_step *step, int32_t body);

#endif
