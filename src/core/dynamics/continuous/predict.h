// When a pair of bodies will next meet, if they keep to their paths.
#ifndef CAROM_DYNAMICS_CONTINUOUS_PREDICT_H
#define CAROM_DYNAMICS_CONTINUOUS_PREDICT_H

#include "core/dynamics/state.h"

// The time of their next impact, or infinity if there is none in this step.
double carom_predict_impact(carom_step *step, int32_t index);

#endif
