#include "core/character/shove.h"

#include "core/base/check.h"
#include "core/base/sort.h"
#include "core/character/floor.h"
#include "core/character/lead.h"
#include "core/character/push.h"
#include "core/character/riding.h"
#include "core/collision/overlap.h"
#include "core/world/family.h"
#include "core/world/handles.h"
#include "core/world/parts.h"
#include "core/world/search.h"

// A body and its solid children do the shoving. The step replays that for the dynamic bodies, unless it is
// one.
static carom_group *open_shove(carom_world *world, int32_t top, uint32_t skips) {
  carom_group *group = carom_open_group(world, (carom_push_rules){BODY_PUSHABLE, .skips = skips});
  if (!group) return NULL;
  for (int32_t i = top; i >= 0; i = carom_next_in_family(world, top, i))
    if (!(world->cores[i].flags & BODY_SENSOR) && carom_journal_check(world, CAROM_PUSH(group->solids, i)))
      world->cores[i].flags |= BODY_SHOVING;
  // Children come in no lasting order.
  carom_sort(group->solids.items, group->solids.count, NULL, NULL);
  group->motion = (carom_sweep_motion){0};
  return group;
}

static void close_shove(carom_group *group) {
  for (int32_t i = 0; i < group->solids.count; i++)
    group->world->cores[group->solids.items[i]].flags &= ~(uint32_t)BODY_SHOVING;
  carom_finish_group(group);
}

static void carry(carom_group *group, carom_push_rules rules) {
  for (carom_member *rider = group->members.items + 1; rider < group->members.items + group->members.count;
       rider++)
    rider->wish = rider->lead = carom_lead_of(group, rider->index, &rider->wish);
  carom_carry_riders(group, rules);
}

// A ledge that sinks faster than a body drops through it must not come out below it, and catch it again.
static bool is_outrun(const carom_group *group, const carom_member *member) {
  if (!(group->world->cores[member->index].flags & BODY_PASSING) || member->lead.y <= 0) return false;
  carom_mover mover;
  carom_mover_begin(&mover, group->world, group->rules, member->index);
  carom_mover_use_bodies(&mover, group->solids.items, group->solids.count);
  const bool stays_in = carom_mover_is_in(&mover, &mover.obstacles);
  mover_set_position(&mover, vec_add(mover.start, member->lead));
  return !stays_in && carom_mover_is_in(&mover, &mover.obstacles);
}

static void join_those_in_the_way(carom_group *group) {
  carom_world *world = group->world;
  const carom_sweep_motion *motion = &group->motion;
  for (int32_t i = 0; i < group->solids.count; i++) {
    const int32_t solid = group->solids.items[i];
    const double reach =
        carom_turning_reach(world, solid, vec_add(motion->pivot, motion->shift), motion->turn);
    carom_search search = search_around(world, solid, vec_negate(motion->shift), reach + CAROM_SKIN);
    search.skip = BODY_SENSOR | BODY_SHOVING | group->rules.skips;
    carom_journal_check(world, carom_gather(world, &search, &group->neighbours));
    for (int32_t k = 0; k < group->neighbours.count && !world->journal.failed; k++) {
      if (!carom_gives_way(world, group->neighbours.items[k], group->rules)) continue;
      const int32_t slot = carom_join_group(group, group->neighbours.items[k]);
      carom_member *member = &group->members.items[slot];
      if (slot && is_outrun(group, member)) member->wish = vec(0, member->lead.y);
    }
  }
}

static bool was_crushed(const carom_world *world, int32_t index, int32_t first_note) {
  for (int32_t i = first_note; i < world->events.notes.count; i++) {
    const carom_note *note = &world->events.notes.items[i];
    if (note->traveller < 0 && note->event.type == CAROM_CRUSH && (int32_t)note->event.a == index)
      return true;
  }
  return false;
}

static void note_crush(const carom_group *group, const carom_member *member, const carom_shape_cast *hit,
                       int32_t first_note) {
  carom_world *world = group->world;
  const carom_vec rest = vec(carom_snap_coordinate(member->lead.x * group->left),
                             carom_snap_coordinate(member->lead.y * group->left));
  const double depth = vec_dot(rest, hit->normal);
  // A dynamic body may sink in by a little, and a ledge passes through.
  if (hit->label.one_way || (world->cores[hit->label.obstacle].flags & BODY_DYNAMIC && depth <= CAROM_SLOP) ||
      !carom_journal_record(world, member->index))
    return;
  world->cores[member->index].flags |= BODY_CRUSHED;
  // The shove had got as far as this when the body could go no further.
  const double time =
      clamp(1 - depth / max_of(vec_dot(group->motion.shift, hit->normal), max_of(depth, CAROM_TINY)), 0, 1);
  if (!was_crushed(world, member->index, first_note))
    carom_note_event(world, CAROM_CRUSH, member->index, hit->label.obstacle, vec_sub(hit->point, rest),
                     hit->normal, group->since + (group->until - group->since) * time);
}

// Nothing stops the solids, so they go through the members that they have jammed. False if they touch none.
static bool crush_jammed(carom_group *group, bool reports, int32_t first_note) {
  bool any = false;
  // If the solver gave up, none is to blame more than another.
  for (int is_blamed = 1; is_blamed >= 0 && !any; is_blamed--) {
    for (int32_t i = 0; i < group->solver.planes.count; i++) {
      const carom_shape_cast *hit = &group->casts.items[i];
      carom_member *member = &group->members.items[group->solver.planes.items[i].bodies[0]];
      if ((group->solver.planes.items[i].blame > 0) < is_blamed || member->is_crushed ||
          hit->label.obstacle < 0 || !(group->world->cores[hit->label.obstacle].flags & BODY_SHOVING))
        continue;
      any = member->is_crushed = member->has_moved = true;
      if (reports) note_crush(group, member, hit, first_note);
    }
  }
  return any;
}

static void push_ahead(carom_group *group, bool reports, int32_t first_note) {
  while (group->members.count > 1 && !carom_push_group(group) && !group->world->journal.failed &&
         crush_jammed(group, reports, first_note))
    continue;
  close_shove(group);
}

// One part of a shove, in which it turns by little. The times are parts of the whole shove.
static void shove_stage(carom_world *world, int32_t index, carom_leg leg, double angle, int32_t first_note) {
  carom_group *group = carom_journal_record(world, index)
                           ? open_shove(world, index, ~world->cores[index].flags & BODY_DYNAMIC)
                           : NULL;
  if (!group) return;
  carom_board_riders(group);
  carom_set_pose(world, index, body_local_position(world, index), angle);
  carom_place_body(world, index, leg.to);
  world->cores[index].flags &= ~(uint32_t)BODY_WALKS;
  group->motion = (carom_sweep_motion){leg.from, vec_sub(leg.to, leg.from), leg.turn, false};
  group->since = leg.since;
  group->until = leg.until;
  carry(group, group->rules);
  group->rules.yields = BODY_CHARACTER | BODY_DYNAMIC;
  join_those_in_the_way(group);
  push_ahead(group, true, first_note);
  carom_note_leg(world, index, &leg);
}

// Past the second, whole turns sweep nothing new.
static double swept_part(double turn) {
  const double turns = floor(fabs(turn) / (2 * CAROM_PI));
  return turns < 2 ? turn : copysign(clamp(fabs(turn) - (turns - 1) * 2 * CAROM_PI, 0, 4 * CAROM_PI), turn);
}

void carom_shove(carom_world *world, int32_t index, carom_vec delta, double turn) {
  if (!carom_journal_check(world, turn == 0 || carom_own_frame(world, index))) return;
  const int32_t parent = body_parent(world, index), first_note = world->events.notes.count;
  const double mirror = parent < 0 ? 1 : body_transform(world, parent).mirror, swept = swept_part(turn);
  const double end_angle = within_limits(body_frame(world, index)->angle + mirror * turn);
  const carom_vec start = world->cores[index].position;
  const int32_t count = max_int((int32_t)ceil(fabs(swept) / CAROM_SHOVE_TURN), 1);
  delta = carom_limit_step(start, delta);
  world->journal.in_shove = true;
  for (int32_t i = 0; i < count && !world->journal.failed; i++) {
    const double until = (i + 1.0) / count;
    const carom_leg leg = {world->cores[index].position, vec_step(start, delta, until), (double)i / count,
                           until, .turn = swept / count};
    shove_stage(world, index, leg, within_limits(end_angle - mirror * swept * (1 - until)), first_note);
  }
  if (world->cores[index].flags & BODY_PLATFORMER) carom_update_floor(world, index);
  world->journal.in_shove = false;
}

void carom_carry_from(carom_world *world, int32_t index, carom_vec position, double angle) {
  carom_group *group = open_shove(world, index, BODY_DYNAMIC);
  if (!group) return;
  const carom_vec end = world->cores[index].position;
  const double end_angle = body_frame(world, index)->angle;
  carom_set_pose(world, index, position, angle);
  carom_board_riders(group);
  carom_set_pose(world, index, end, end_angle);
  group->motion = (carom_sweep_motion){position, vec_sub(end, position), end_angle - angle, true};
  // The step has moved the dynamic bodies that could give way.
  carry(group, (carom_push_rules){BODY_PUSHABLE, .resists = BODY_DYNAMIC});
  // It may have risen under one that follows another floor.
  group->rules.yields |= BODY_PLATFORMER;
  join_those_in_the_way(group);
  push_ahead(group, false, 0);
}

void carom_push_character(carom_world *world, int32_t index, int32_t pusher, carom_vec normal, double most) {
  carom_group *group = open_shove(world, pusher, BODY_DYNAMIC);
  if (!group) return;
  group->rules.yields = BODY_CHARACTER;
  group->motion.shift = vec_scale(normal, most + CAROM_SKIN);
  group->since = 1;
  carom_join_group(group, index);
  push_ahead(group, true, world->events.notes.count);
}

carom_status carom_body_shove_turning(carom_world *world, carom_body body, carom_vec delta, double turn) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_vec(delta));
  CAROM_TRY(carom_check_numbers(&turn, 1));
  CAROM_TRY(carom_events_prepare(world));
  carom_journal_open(world);
  carom_shove(world, index, delta, turn);
  return carom_journal_close(world, true);
}

carom_status carom_body_shove(carom_world *world, carom_body body, carom_vec delta) {
  return carom_body_shove_turning(world, body, delta, 0);
}
