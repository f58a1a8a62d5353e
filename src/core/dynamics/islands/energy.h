// Keeps the energy of a body at the contacts with solids that should take none:
// - A shallow bend, which it follows as it would the curve that the faces stand for.
// - An elastic rebound with no friction, if it tumbles or is sliding on something. bounce_timing.h cannot
//   trim such a path, which the next impact or the floor would undo.
// They are solved as any others. What that took or added is then made good by scaling the body's velocity,
// or with joints, those of the whole job.
#ifndef CAROM_DYNAMICS_ISLANDS_ENERGY_H
#define CAROM_DYNAMICS_ISLANDS_ENERGY_H

#include "core/dynamics/islands/constraints.h"

// Sets `is_bend` and `keeps_energy` in the contacts with solids, and takes the bounce out of the bends.
void carom_mark_lossless_contacts(step_job *job);
// For a job that has been solved once, and whose bodies are still as they were.
void carom_note_energy_taken(const step_job *job);
// Once the bodies have their new velocities and paths. The paths stay.
void carom_restore_energy(const step_job *job);

#endif
