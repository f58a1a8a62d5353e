#include "core/character/move.h"

#include "core/base/check.h"
#include "core/character/boxes.h"
#include "core/character/floor.h"
#include "core/character/settle.h"
#include "core/character/slide.h"
#include "core/world/handles.h"
#include "core/world/sensing/catch_up.h"

static void report_hits(carom_world *world, int32_t index) {
  for (int32_t i = 0; i < world->hits.count; i++) {
    const carom_hit *hit = &world->hits.items[i];
    const int32_t bodies[] = {index, (int32_t)hit->body};
    carom_journal_check(world, carom_note_catching_up(world, index, hit));
    for (int side = 0; side < 2; side++) {
      if (!(world->cores[bodies[side]].flags & BODY_REPORTS) ||
          !carom_note_event(world, CAROM_HIT, bodies[side], bodies[!side], hit->point,
                            vec_scale(hit->normal, 1 - 2 * side), hit->time))
        continue;
      carom_event *event = &world->events.notes.items[world->events.notes.count - 1].event;
      event->tile = hit->tile;
      event->part = side ? hit->own_part : hit->part;
    }
  }
}

// Over a gap that is narrower than itself by less than the slack, its floor must be found with no slack.
static bool is_over_narrow_gap(const carom_mover *mover) {
  carom_mover lower = *mover;
  lower.collider.transform.position.y += CAROM_PROBE_LENGTH;
  return carom_mover_free(&lower, CAROM_SETTLE_DEPTH) > CAROM_SETTLE_DEPTH;
}

bool carom_move_shape(carom_world *world, int32_t index, carom_vec delta, carom_response response) {
  const carom_mark mark = carom_journal_mark(world);
  carom_movement movement = carom_movement_in(world);
  carom_mover mover;
  bool started_inside;
  for (;;) {
    carom_mover_begin(&mover, &movement, index);
    mover.lists_hits = true;
    mover.delta = delta;
    started_inside = carom_mover_push_out(&mover);
    carom_mover_walk(&mover, delta, response);
    if (!movement.wedged || movement.slack == 0) break;
    carom_journal_rewind(world, mark);
    movement = carom_movement_in(world);
    movement.slack = 0;
  }
  if (movement.slack == 0 && !is_over_narrow_gap(&mover)) movement.slack = CAROM_FLUSH;
  carom_mover_finish(&mover);
  return started_inside;
}

// True if it started inside something.
static bool move_body(carom_world *world, int32_t index, carom_vec delta, carom_response response,
                      bool lists_hits) {
  world->hits.count = 0;
  const bool done = response == CAROM_SLIDE && carom_slide_box(world, index, delta, lists_hits);
  const bool started_inside = !done && carom_move_shape(world, index, delta, response);
  if (!world->journal.failed) world->cores[index].flags |= BODY_WALKS;
  if (world->hits.count) report_hits(world, index);
  return started_inside;
}

carom_status carom_slide(carom_world *world, int32_t index, carom_vec delta) {
  if (!(world->cores[index].flags & BODY_OBSTACLE_ONLY)) move_body(world, index, delta, CAROM_SLIDE, false);
  return world->journal.failed ? CAROM_OUT_OF_MEMORY : CAROM_OK;
}

bool carom_update_floor(carom_world *world, int32_t index) {
  carom_movement movement = carom_movement_in(world);
  carom_mover mover;
  carom_mover_begin(&mover, &movement, index);
  carom_mover_finish(&mover);
  return !world->journal.failed;
}

static carom_status check_mover(const carom_world *world, int32_t index) {
  return world->cores[index].flags & BODY_OBSTACLE_ONLY ? CAROM_OBSTACLE_ONLY : CAROM_OK;
}

carom_status carom_body_move(carom_world *world, carom_body body, carom_vec delta, carom_response response,
                             bool dry_run, carom_move *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_vec(delta));
  if ((uint32_t)response > CAROM_UNDO) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(check_mover(world, index));
  CAROM_TRY(carom_events_prepare(world));

  carom_journal_open(world);
  const bool started_inside = move_body(world, index, delta, response, true);
  const carom_move move = {
      world->cores[index].position, {world->hits.items, world->hits.count}, started_inside};
  CAROM_TRY(carom_journal_close(world, !dry_run));
  if (out) *out = move;
  return CAROM_OK;
}

carom_status carom_bulk_move(carom_world *world, const int32_t *indices, const carom_vec *deltas,
                             int32_t count) {
  CAROM_TRY(carom_check_indices(world, indices, count));
  if (count && !deltas) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_numbers((const double *)deltas, 2 * (size_t)count));
  for (int32_t i = 0; i < count; i++) CAROM_TRY(check_mover(world, indices[i]));
  CAROM_TRY(carom_events_prepare(world));

  carom_journal_open(world);
  for (int32_t i = 0; i < count && !world->journal.failed; i++)
    move_body(world, indices[i], deltas[i], CAROM_SLIDE, false);
  return carom_journal_close(world, true);
}

carom_status carom_body_drop_through(carom_world *world, carom_body body) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(check_mover(world, index));
  CAROM_TRY(carom_events_prepare(world));

  carom_journal_open(world);
  carom_movement movement = carom_movement_in(world);
  carom_mover mover;
  carom_mover_begin(&mover, &movement, index);
  // It drops only if nothing but one-way platforms holds it up.
  carom_shape_cast floor;
  mover.dropping = true;
  mover.dropping = !carom_mover_sweep(&mover, vec(0, 16 * CAROM_RESTING), &floor) && mover.dropped;
  // Steps know nothing of drops, but they let a body fall once it is part of the way through.
  if (mover.dropping && world->cores[index].flags & BODY_DYNAMIC)
    mover.collider.transform.position.y += 4 * CAROM_SLOP;
  carom_mover_finish(&mover);
  return carom_journal_close(world, true);
}
