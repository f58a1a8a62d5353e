// The impacts that are expected, in order of time.
#ifndef CAROM_DYNAMICS_STEP_QUEUE_H
#define CAROM_DYNAMICS_STEP_QUEUE_H

#include "core/dynamics/step.h"

// Queues an impact with these fields.
void carom_step_expect(carom_step *step, double time, int32_t a, int32_t b, int32_t link, carom_f64x2 normal,
                       carom_f64x2 place);
// Takes the earliest off the queue. It lasts until the next is expected.
const step_impact *carom_step_take_first(carom_step *step);

#endif
