// Waking the sleepers that a step disturbs.
#ifndef CAROM_DYNAMICS_WAKING_H
#define CAROM_DYNAMICS_WAKING_H

#include "core/dynamics/state.h"

// Wakes a sleeper, the sleepers beside it or joined to it, those beside them and so on, and finds their
// pairs.
void carom_wake_cluster(carom_step *step, int32_t slot);
// The same for the sleepers that moving bodies are joined to, touch or are about to hit, so that those are
// solved with their own contacts.
void carom_wake_ahead(carom_step *step);

#endif
