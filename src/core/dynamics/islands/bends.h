// A body that slides into a shallow bend follows it with no loss of speed, as it would the curve that the
// faces stand for. The bend turns it as any inelastic contact would, and the energy that this takes is then
// given back.
#ifndef CAROM_DYNAMICS_ISLANDS_BENDS_H
#define CAROM_DYNAMICS_ISLANDS_BENDS_H

#include "core/dynamics/islands/constraints.h"

// Sets `is_bend` in the contacts with solids, and takes the bounce out of those. False if there are none.
bool carom_mark_bends(const step_job *job);
// For a job that has been solved once.
void carom_keep_speed_at_bends(const step_job *job);

#endif
