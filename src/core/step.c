// The whole of a step.
#include "core/base/check.h"
#include "core/character/crowds.h"
#include "core/character/move.h"
#include "core/character/riding.h"
#include "core/character/shove.h"
#include "core/combat/combat.h"
#include "core/dynamics/dynamics.h"
#include "core/world/parts.h"
#include "core/world/sets.h"

// Kinematic bodies, conveyors and knock-backs move things as the game would.
static bool move_by_hand(carom_world *world, double dt) {
  if (dt > 0) carom_free_reshaped(world);
  for (int32_t i = -1; (i = carom_set_next(world, SET_KINEMATIC, i + 1)) >= 0;) {
    const carom_dynamics *own = body_dynamics(world, i);
    carom_shove(world, i, vec_within_limits(vec_scale(own->velocity, dt)), within_limits(own->spin * dt));
  }
  carom_run_conveyors(world, dt);
  carom_slide_knocked_back(world, dt);
  return !world->journal.failed;
}

// False if there is no memory, with the dynamic bodies as they were.
static bool move_dynamic_bodies(carom_world *world, double dt, carom_event_list *out) {
  const int32_t timed_from = world->events.notes.count;
  if (dt == 0) return carom_events_finish(world, timed_from, out) == CAROM_OK;
  if (carom_dynamics_step(world, dt) != CAROM_OK) return false;
  const carom_mark stepped = carom_journal_mark(world);
  if (carom_update_characters(world) && carom_events_finish(world, timed_from, out) == CAROM_OK) return true;
  carom_journal_rewind(world, stepped);
  carom_dynamics_undo(world);
  return false;
}

carom_status carom_world_step(carom_world *world, double dt, carom_event_list *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_size(dt));
  CAROM_TRY(carom_events_prepare(world));
  if (!carom_save_motions(world)) return CAROM_OUT_OF_MEMORY;
  carom_journal_open(world);
  const bool moved = move_by_hand(world, dt);
  if (moved) carom_journal_note_motions(world);
  if (!carom_journal_check(world, moved && move_dynamic_bodies(world, dt, out))) carom_restore_motions(world);
  CAROM_TRY(carom_journal_close(world, true));
  if (dt == 0) return CAROM_OK;
  carom_dynamics_finish(world);
  carom_clear_motions(world);
  carom_run_timers(world, dt);
  carom_age_pressing(world);
  return CAROM_OK;
}
