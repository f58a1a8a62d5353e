// Dynamic platformer bodies. The velocity of one is relative to its floor, and the ground does not deflect
// it: what a slope, a step or a wall takes from it in the solver is walked afterwards, as far as its rules
// allow.
#ifndef CAROM_DYNAMICS_CHARACTERS_WALKERS_H
#define CAROM_DYNAMICS_CHARACTERS_WALKERS_H

#include "core/dynamics/state.h"

// Call it once the contacts are known.
void carom_start_walkers(carom_step *step);
// Notes that a contact, which is not elastic, has changed the velocity of one of its bodies by this much.
void carom_note_deflection(carom_step *step, const step_contact *contact, int32_t slot, carom_vec change);
// Takes the velocities of their floors off again.
void carom_end_walkers(carom_step *step);
// Once the bodies are in their new places. The journal must be open.
void carom_finish_walks(const carom_step *step);

#endif
