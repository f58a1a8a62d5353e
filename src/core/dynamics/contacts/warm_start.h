// Carrying the forces of contacts from one step to the next.
#ifndef CAROM_DYNAMICS_CONTACTS_WARM_START_H
#define CAROM_DYNAMICS_CONTACTS_WARM_START_H

#include "core/dynamics/state.h"

// Makes a cache the one that the calls below read, and tells each body whether it is held and crowded.
void carom_use_cache(carom_step *step, const carom_contact_cache *cache);
// Goes over from the last step's cache to the one that this step has filled.
void carom_use_next_cache(carom_step *step);
// The contact of these two pieces that faces this way, or NULL.
const carom_cached_contact *carom_find_cached(const carom_step *step, const step_pair *pair, uint32_t key,
                                              carom_vec normal);
// The entry that says that the pair is crushed, or NULL.
const carom_cached_contact *carom_find_crush(const carom_step *step, const step_pair *pair);
// True if the pair was being eased apart in the last step.
bool carom_was_deep(const carom_step *step, const step_pair *pair);
// True if any two of their pieces bore a load this way.
bool carom_bears_load(const carom_step *step, const step_pair *pair, carom_vec normal);
// True if the contact's body was borne by another face, at a shallow angle to this one.
bool carom_turns_from_load(const carom_step *step, const step_contact *contact);

// Gives a contact the impulses that have the same resultant as the cached forces.
void carom_recall_impulses(const carom_step *step, const carom_cached_contact *cached, step_contact *contact);
// Adds a contact to the next cache, if it bears a load or is deep.
void carom_cache_contact(carom_step *step, const step_contact *contact);

#endif
