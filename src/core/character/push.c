#include "core/character/push.h"

#include "core/character/floor.h"
#include "core/character/freeing.h"
#include "core/character/legs.h"
#include "core/character/lines.h"
#include "core/character/slide.h"
#include "core/character/steps.h"
#include "core/collision/one_way.h"
#include "core/world/parts.h"

// A stride that ends early is followed by another, as round bodies slip past each other.
#define MOST_STRIDES (4 * MOST_STRIDES_IN_MOVE)

static double stride_share(const carom_group *group) {
  double share = 1;
  for (const carom_member *member = group->members.items + 1;
       member < group->members.items + group->members.count; member++)
    share = min_of(share, carom_stride_share(group->world, member->index,
                                             vec_add(vec_abs(member->wish), vec_abs(member->lead))));
  return share >= group->left - CAROM_PUSH_ERROR ? group->left : share;
}

// How far a jammed platformer body must rise to get on to the step in its way, or 0.
static double rise_of(const carom_group *group, int32_t index, const carom_shape_cast *wall) {
  carom_world *world = group->world;
  carom_mover mover;
  carom_mover_begin(&mover, world, (carom_push_rules){.skips = group->rules.skips | group->rules.yields},
                    index);
  if (!mover.platformer || wall->label.obstacle < 0 ||
      world->cores[wall->label.obstacle].flags & BODY_SHOVING ||
      carom_is_walkable(wall->normal, mover.steepest))
    return 0;
  const carom_mark mark = carom_journal_mark(world);
  mover.delta = vec(-copysign(max_of(group->solver.scale, CAROM_PROBE_LENGTH), wall->normal.x), 0);
  if (world->cores[index].flags & BODY_ON_FLOOR) carom_mover_keep_to_floor(&mover, &mover.start);
  const double rise =
      carom_mover_step_up(&mover, wall->label.obstacle) ? mover.start.y - mover_position(&mover).y : 0;
  carom_journal_rewind(world, mark);
  return rise;
}

// Lifts a member that has jammed against a step, with all that is on it. False if there is none.
static bool climb_step(carom_group *group) {
  for (int32_t i = 0; i < group->solver.planes.count; i++) {
    const carom_plane plane = group->solver.planes.items[i];
    const int32_t slot = plane.bodies[0];
    if (plane.blame == 0 || plane.bodies[1] != GROUP_WORLD || group->solver.bodies.items[slot].is_driven)
      continue;
    const double rise = rise_of(group, group->members.items[slot].index, &group->casts.items[i]);
    if (rise <= CAROM_RESTING) continue;
    carom_begin_stride(group, 0);
    group->solver.bodies.items[slot] = (carom_plane_body){{0, -rise}, .is_driven = true};
    group->solver.scale = rise;
    const bool rose = carom_take_stride(group) == 1 && group->solver.bodies.items[slot].is_driven;
    group->solver.bodies.items[slot].is_driven = false;
    return rose;
  }
  return false;
}

// A leader is driven, so no plane restores the gap from a line that rounding has worn away.
static void keep_leader_clear(const carom_group *group) {
  if (!group->leader || !group->leader->collider.shape->has_thin) return;
  carom_mover mover;
  carom_mover_begin(&mover, group->world, group->rules, group->leader->index);
  carom_mover_keep_clear(&mover);
  carom_mover_place(&mover);
}

bool carom_push_group(carom_group *group) {
  bool may_climb = true;
  for (int32_t stride = 0; stride < MOST_STRIDES && !group->world->journal.failed; stride++) {
    carom_begin_stride(group, stride_share(group));
    const double progress = carom_take_stride(group);
    keep_leader_clear(group);
    if (group->left == 0) return true;
    if (progress == 1 || progress * group->solver.scale > CAROM_FLUSH) {
      may_climb = true;
    } else if (!may_climb) {
      break;
    } else {
      // An attempt that fails has lost the planes of the jam, so the stride is tried once more.
      may_climb = false;
      if (!climb_step(group) && group->share > 0) break;
    }
  }
  return false;
}

void carom_finish_group(carom_group *group) {
  carom_world *world = group->world;
  for (int32_t i = group->leader ? GROUP_LEADER + 1 : 1; i < group->members.count; i++) {
    const carom_member *member = &group->members.items[i];
    const uint32_t flags = world->cores[member->index].flags;
    if (!member->has_moved || !(flags & (BODY_PLATFORMER | BODY_DROPPING | BODY_PASSING))) continue;
    carom_mover mover;
    carom_mover_begin_alone(&mover, world, member->index);
    mover.is_carried = true;
    mover.time = group->until;
    if (group->leader && flags & BODY_ON_FLOOR && mover.platformer)
      carom_mover_keep_to_floor(&mover, &member->start);
    carom_mover_finish(&mover);
  }
}

// The hit of the leader that has most to do with the jam.
static void find_blocker(const carom_group *group, carom_shape_cast *out) {
  double most = 0;
  for (int32_t i = 0; i < group->solver.planes.count; i++) {
    const carom_plane *plane = &group->solver.planes.items[i];
    if (plane->bodies[0] != GROUP_LEADER || plane->blame <= most) continue;
    most = plane->blame;
    *out = group->casts.items[i];
  }
}

// A crate passes the push on to the dynamic bodies that it has run into, but for its loads.
static void note_strikes(const carom_group *group) {
  for (int32_t i = 0; i < group->solver.planes.count; i++) {
    const int32_t *slots = group->solver.planes.items[i].bodies, slot = slots[0];
    const carom_shape_cast *hit = &group->casts.items[i];
    carom_vec rest = vec_scale(group->members.items[GROUP_LEADER].wish, group->left);
    if (slot != GROUP_LEADER && !group->members.items[slots[1]].support && hit->label.obstacle >= 0 &&
        group->world->cores[hit->label.obstacle].flags & BODY_DYNAMIC)
      carom_note_strike(group->world, group->members.items[slot].index, hit->normal, &rest);
  }
}

// Those that were put down on their floors came by a sweep with slack, as a mover does. This ends the group.
static void finish_and_settle(carom_group *group) {
  carom_world *world = group->world;
  const int32_t first = world->journal.changes.count;
  carom_finish_group(group);
  for (int32_t i = first, end = world->journal.changes.count; i < end; i++) {
    const carom_change change = world->journal.changes.items[i];
    if (vec_equal(change.position, world->cores[change.index].position)) continue;
    carom_mover mover;
    carom_mover_begin_alone(&mover, world, change.index);
    mover.is_carried = true;
    carom_mover_settle(&mover);
    carom_mover_place(&mover);
  }
}

bool carom_mover_push(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact) {
  carom_world *world = mover->world;
  const carom_vec from = mover_position(mover), aim = carom_mover_aim(mover, velocity, until);
  carom_group *group = carom_open_group(world, mover->rules);
  if (!group || !carom_mover_place(mover) || !carom_join_group(group, mover->index)) return true;
  group->leader = mover;
  group->since = mover->time;
  group->until = until;
  group->members.items[GROUP_LEADER].wish = vec_sub(aim, from);
  group->aim_error = vec_manhattan(vec_step(vec_sub(aim, from), velocity, mover->time - until));
  group->solver.bodies.items[GROUP_LEADER].is_driven = true;

  const bool is_blocked = mover->is_jammed = !carom_push_group(group);
  mover_set_position(
      mover, is_blocked || mover->collider.shape->has_thin ? world->cores[mover->index].position : aim);
  mover->time = until - (until - group->since) * group->left;
  carom_mover_record_leg(mover, from, group->since);
  if (is_blocked) find_blocker(group, impact);
  impact->time = mover->time;
  note_strikes(group);
  finish_and_settle(group);
  carom_mover_drop_obstacles(mover);
  return is_blocked;
}
