#include "core/character/move.h"

#include "core/base/check.h"
#include "core/character/boxes.h"
#include "core/character/crowds.h"
#include "core/character/floor.h"
#include "core/character/freeing.h"
#include "core/character/legs.h"
#include "core/character/slide.h"
#include "core/world/formers.h"
#include "core/world/handles.h"
#include "core/world/sensing/catch_up.h"
#include "core/world/sets.h"

static void report_hits(carom_world *world, int32_t index) {
  for (int32_t i = 0; i < world->hits.count; i++) {
    const carom_hit *hit = &world->hits.items[i];
    carom_journal_check(world, carom_note_catching_up(world, index, hit));
    carom_note_hit(world, CAROM_HIT, index, hit);
  }
}

static carom_push_rules rules_of_move(const carom_world *world, int32_t index) {
  return (carom_push_rules){BODY_PUSHABLE, .resists = resisting_flags(&world->cores[index])};
}

static void note_strikes(const carom_mover *mover) {
  carom_world *world = mover->world;
  carom_vec rest = vec_sub(vec_add(mover->start, mover->delta), mover_position(mover));
  for (int32_t i = 0; i < world->hits.count; i++) {
    const carom_hit *hit = &world->hits.items[i];
    if (world->cores[(int32_t)hit->body].flags & BODY_DYNAMIC &&
        !carom_mover_bears_on(mover, (int32_t)hit->body, hit->normal))
      carom_note_strike(world, mover->index, hit->normal, &rest);
  }
}

bool carom_move_shape(carom_world *world, int32_t index, carom_vec delta, carom_response response) {
  carom_mover mover;
  carom_mover_begin(&mover, world, rules_of_move(world, index), index);
  mover.lists_hits = true;
  mover.delta = delta;
  const bool started_inside = carom_mover_free(&mover);
  carom_mover_walk(&mover, delta, response);
  carom_mover_finish(&mover);
  note_strikes(&mover);
  return started_inside;
}

// True if it started inside something.
static bool move_body(carom_world *world, int32_t index, carom_vec delta, carom_response response,
                      bool lists_hits) {
  world->hits.count = 0;
  const bool is_pushable = world->cores[index].flags & BODY_PUSHABLE;
  const bool done =
      response == CAROM_SLIDE && carom_slide_box(world, index, delta, lists_hits || is_pushable);
  const bool started_inside = !done && carom_move_shape(world, index, delta, response);
  if (!world->journal.failed) world->cores[index].flags |= BODY_WALKS;
  if (!world->journal.failed && is_pushable) carom_note_pressing(world, index);
  if (world->hits.count) report_hits(world, index);
  return started_inside;
}

void carom_slide(carom_world *world, int32_t index, carom_vec delta) {
  world->hits.count = 0;
  if (!(world->cores[index].flags & BODY_OBSTACLE_ONLY)) move_body(world, index, delta, CAROM_SLIDE, true);
}

void carom_free_reshaped(carom_world *world) {
  for (int32_t i = -1; (i = carom_set_next(world, SET_RESHAPED, i + 1)) >= 0;) {
    uint32_t *flags = &world->cores[i].flags;
    if (!(*flags & BODY_RESHAPED)) carom_forget_former(world, i);
    if (!(*flags & BODY_RESHAPED && *flags & BODY_DYNAMIC)) continue;
    carom_mover mover;
    carom_mover_begin_alone(&mover, world, i);
    if (mover.allowances.count) carom_mover_free(&mover);
    if (!mover.allowances.count && carom_journal_record(world, i)) *flags &= ~(uint32_t)BODY_RESHAPED;
  }
}

bool carom_walk_on(carom_world *world, int32_t index, double distance, const carom_vec *stood_at) {
  carom_mover mover;
  carom_mover_begin(&mover, world, rules_of_move(world, index), index);
  mover.is_carried = true;
  const double goal = mover.start.x + distance;
  if (stood_at) carom_mover_keep_to_floor(&mover, stood_at);
  if (distance != 0) carom_mover_walk(&mover, vec(distance, 0), CAROM_SLIDE);
  carom_mover_finish(&mover);
  return fabs(mover_position(&mover).x - goal) <= CAROM_RESTING;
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
  CAROM_TRY(carom_check_bulk_input(world, indices, deltas, count));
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
  carom_mover mover;
  carom_mover_begin(&mover, world, rules_of_move(world, index), index);
  carom_shape_cast floor;
  // A dynamic body may rest a little above its floor.
  const bool is_dynamic = world->cores[index].flags & BODY_DYNAMIC;
  const carom_vec start = mover_position(&mover);
  if (is_dynamic && carom_mover_sweep(&mover, vec(0, CAROM_TOUCH_GAP), &floor))
    mover.collider.transform.position.y += floor.time * CAROM_TOUCH_GAP;
  // It drops only if nothing but one-way platforms holds it up.
  mover.dropping = true;
  mover.dropping = !carom_mover_sweep(&mover, vec(0, CAROM_DROP_PROBE), &floor) && mover.dropped;
  // A step lets a body fall once it is part of the way through.
  if (is_dynamic)
    mover_set_position(&mover,
                       mover.dropping ? vec_add(mover_position(&mover), vec(0, CAROM_DROP_DEPTH)) : start);
  carom_mover_finish(&mover);
  return carom_journal_close(world, true);
}
