// Turns the uneven time between frames into whole steps.
#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/world/world.h"

#define MOST_STEPS 8

carom_status carom_world_due_steps(carom_world *world, double elapsed, double dt, int32_t *steps,
                                   double *fraction) {
  if (!world || !steps || !fraction) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_size(elapsed));
  CAROM_TRY(carom_check_size(dt));
  if (dt == 0) return CAROM_INVALID_ARGUMENT;
  const double time = world->clock + elapsed, due = max_of(floor(time / dt + CAROM_CLOCK_SLACK), 0);
  *steps = (int32_t)min_of(due, MOST_STEPS);
  world->clock = due > MOST_STEPS ? 0 : time - due * dt;
  *fraction = max_of(world->clock / dt, 0);
  return CAROM_OK;
}
