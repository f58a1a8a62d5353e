// The whole of a step.
#include "core/base/check.h"
#include "core/character/move.h"
#include "core/combat/combat.h"
#include "core/dynamics/dynamics.h"
#include "core/world/sets.h"

static bool find_floors(carom_world *world) {
  if (!carom_dynamics_has_platformers(world)) return true;
  for (int32_t i = -1; (i = carom_set_next(world, SET_DYNAMIC, i + 1)) >= 0;) {
    if ((world->cores[i].flags & (BODY_PLATFORMER | BODY_ASLEEP)) != BODY_PLATFORMER) continue;
    if (!carom_update_floor(world, i)) return false;
  }
  return true;
}

// False if there is no memory.
static bool move_and_report(carom_world *world, double dt, carom_event_list *out) {
  if (carom_slide_knocked_back(world, dt) != CAROM_OK) return false;
  const int32_t timed_from = world->events.notes.count;
  if (carom_dynamics_step(world, dt) != CAROM_OK) return false;
  const carom_mark stepped = carom_journal_mark(world);
  if (find_floors(world) && carom_events_finish(world, timed_from, out) == CAROM_OK) return true;
  carom_journal_rewind(world, stepped);
  carom_dynamics_undo(world);
  return false;
}

carom_status carom_world_step(carom_world *world, double dt, carom_event_list *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_size(dt));
  CAROM_TRY(carom_events_prepare(world));
  carom_journal_open(world);
  carom_journal_check(world, move_and_report(world, dt, out));
  CAROM_TRY(carom_journal_close(world, true));
  carom_run_timers(world, dt);
  return CAROM_OK;
}
