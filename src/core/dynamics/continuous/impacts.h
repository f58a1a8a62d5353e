// What one impact does: to the two bodies that meet, and to all that they touch at that moment.
#ifndef CAROM_DYNAMICS_CONTINUOUS_IMPACTS_H
#define CAROM_DYNAMICS_CONTINUOUS_IMPACTS_H

#include "core/dynamics/state.h"

typedef enum step_outcome {
  IMPACT_CHANGED_NOTHING,
  IMPACT_SETTLED,
  IMPACT_BOUNCED,
  IMPACT_RATTLED // it bounced until it had to be stopped
} step_outcome;

// Resolves the impact of a pair at `step->now`, and leaves the bodies whose paths it changed in
// `step->group`.
step_outcome carom_resolve_impact(carom_step *step, int32_t index);

#endif
