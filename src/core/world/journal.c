#include "core/world/journal.h"

#include "core/world/handles.h"
#include "core/world/hooks.h"
#include "core/world/parts.h"

void carom_journal_open(carom_world *world) {
  world->journal.changes.count = 0;
  world->journal.first_note = world->events.notes.count;
  world->journal.failed = world->journal.in_shove = false;
}

bool carom_journal_check(carom_world *world, bool succeeded) {
  if (!succeeded) world->journal.failed = true;
  return succeeded;
}

bool carom_journal_record(carom_world *world, int32_t index) {
  carom_journal *journal = &world->journal;
  const int32_t count = journal->changes.count + 1;
  if (!CAROM_RESERVE(world->motions.list, world->motions.list.count + count) ||
      !CAROM_RESERVE(journal->changes, count))
    return carom_journal_check(world, false);
  const carom_platformer *platformer = body_platformer(world, index);
  carom_change *change = &journal->changes.items[journal->changes.count++];
  change->position = body_local_position(world, index);
  change->floor_normal = platformer->floor_normal;
  change->wall_normal = platformer->wall_normal;
  change->angle = body_frame(world, index)->angle;
  change->floor = platformer->floor;
  change->index = index;
  change->flags = world->cores[index].flags & ~(uint32_t)BODY_SHOVING;
  change->in_shove = journal->in_shove;
  change->strikes = false;
  return true;
}

void carom_note_leg(carom_world *world, int32_t index, const carom_leg *leg) {
  if (!world->sensor_count) return;
  carom_leg own = *leg;
  own.angle = body_frame(world, index)->global_angle - leg->turn;
  if (body_parent(world, index) >= 0) own.cause = CAUSE_CHILD_CALL;
  carom_journal_check(world, carom_note_travel(world, index, &own));
}

void carom_note_strike(carom_world *world, int32_t index, carom_vec normal, carom_vec *rest) {
  if (!carom_journal_record(world, index)) return;
  carom_change *change = &world->journal.changes.items[world->journal.changes.count - 1];
  change->strikes = true;
  change->denied = vec_scale(normal, min_of(vec_dot(*rest, normal), 0));
  *rest = vec_sub(*rest, change->denied);
}

bool carom_note_event(carom_world *world, carom_event_type type, int32_t a, int32_t b, carom_vec point,
                      carom_vec normal, double time) {
  const carom_event event = {vec_canonical(point),  vec_canonical(normal), time, 0,
                             body_handle(world, a), body_handle(world, b), type, .part = -1};
  return carom_journal_check(world, carom_events_note(world, &event));
}

void carom_note_hit(carom_world *world, carom_event_type type, int32_t index, const carom_hit *hit) {
  const int32_t bodies[] = {index, (int32_t)hit->body};
  for (int side = 0; side < 2; side++) {
    if (!(world->cores[bodies[side]].flags & BODY_REPORTS) ||
        !carom_note_event(world, type, bodies[side], bodies[!side], hit->point,
                          vec_scale(hit->normal, 1 - 2 * side), hit->time))
      continue;
    carom_event *event = &world->events.notes.items[world->events.notes.count - 1].event;
    event->tile = hit->tile;
    event->part = side ? hit->own_part : hit->part;
  }
}

carom_mark carom_journal_mark(const carom_world *world) {
  return (carom_mark){world->journal.changes.count, world->events.notes.count, world->hits.count};
}

void carom_journal_rewind(carom_world *world, carom_mark mark) {
  CAROM_ASSERT(mark.changes <= world->journal.changes.count && mark.notes <= world->events.notes.count);
  while (world->journal.changes.count > mark.changes) {
    const carom_change *change = &world->journal.changes.items[--world->journal.changes.count];
    carom_platformer *platformer = world->records[change->index].platformer;
    carom_set_pose(world, change->index, change->position, change->angle);
    uint32_t *flags = &world->cores[change->index].flags;
    *flags = change->flags | (*flags & BODY_SHOVING);
    if (!platformer) continue;
    platformer->floor = change->floor;
    platformer->floor_normal = change->floor_normal;
    platformer->wall_normal = change->wall_normal;
  }
  world->events.notes.count = mark.notes;
  world->hits.count = mark.hits;
}

void carom_journal_undo(carom_world *world) {
  carom_journal_rewind(world, (carom_mark){0, world->journal.first_note, world->hits.count});
}

static inline bool has_moved(const carom_world *world, const carom_change *change) {
  return !vec_equal(body_local_position(world, change->index), change->position) ||
         body_frame(world, change->index)->angle != change->angle;
}

void carom_journal_note_motions(carom_world *world) {
  for (int32_t i = 0; i < world->journal.changes.count; i++) {
    const carom_change *change = &world->journal.changes.items[i];
    if (!(change->flags & BODY_DYNAMIC) && (change->strikes || has_moved(world, change)))
      carom_note_motion(world, change);
  }
}

// Wakes the sleepers that the changes affect, and notes the motions.
static void keep_changes(carom_world *world) {
  carom_journal_note_motions(world);
  for (int32_t i = 0; i < world->journal.changes.count; i++) {
    const carom_change *change = &world->journal.changes.items[i];
    if (!(change->flags & BODY_DYNAMIC || world->sleeper_count) || !has_moved(world, change)) continue;
    if (change->flags & BODY_DYNAMIC) carom_note_placing(world, change->index);
    // The sleepers to wake are those beside the place that it left.
    const carom_vec position = body_local_position(world, change->index);
    const double angle = body_frame(world, change->index)->angle;
    carom_set_pose(world, change->index, change->position, change->angle);
    hook_disturbing(world, change->index);
    carom_set_pose(world, change->index, position, angle);
  }
}

carom_status carom_journal_close(carom_world *world, bool keep) {
  if (keep && !world->journal.failed) {
    keep_changes(world);
  } else {
    carom_journal_undo(world);
  }
  return world->journal.failed ? CAROM_OUT_OF_MEMORY : CAROM_OK;
}
