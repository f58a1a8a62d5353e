// The whole of a step. It is here because combat is the last of the parts that a step runs.
#include "combat/combat.h"
#include "motion/dynamics.h"
#include "motion/move.h"

static carom_status move_and_report(carom_world *world, double dt, carom_event_list *out) {
  CAROM_TRY(carom_slide_knocked_back(world, dt));
  const int32_t timed_from = world->events.notes.count;
  CAROM_TRY(carom_dynamics_step(world, dt));
  const carom_status status = carom_events_finish(world, timed_from, out);
  if (status != CAROM_OK) carom_dynamics_undo(world);
  return status;
}

carom_status carom_world_step(carom_world *world, double dt, carom_event_list *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_size(dt));
  CAROM_TRY(carom_events_prepare(world));
  carom_journal_open(world);
  const carom_status status = move_and_report(world, dt, out);
  if (status != CAROM_OK) {
    carom_journal_undo(world);
    world->events.notes.count = 0;
    return status;
  }
  carom_journal_keep(world);
  carom_run_timers(world, dt);
  return CAROM_OK;
}
