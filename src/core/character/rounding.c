#include "core/character/rounding.h"

#include "core/character/freeing.h"
#include "core/character/lines.h"
#include "core/collision/penetration.h"
#include "core/collision/walk.h"

carom_vec carom_member_end(const carom_group *group, int32_t slot) {
  const carom_member *member = &group->members.items[slot];
  const carom_vec from = group->world->cores[member->index].position,
                  delta = carom_limit_step(from, vec_add(member_delta(group, slot), member->owed));
  const carom_vec to = vec_add(from, delta);
  return member->is_exact ? to
                          : vec(delta.x == 0 ? to.x : carom_snap_coordinate(to.x),
                                delta.y == 0 ? to.y : carom_snap_coordinate(to.y));
}

// How far it must be moved to keep its gap from a line, or to be on top of a one-way platform.
static carom_vec find_nudge(const carom_group *group, int32_t index, const carom_collider *a, int32_t other,
                            const carom_collider *b, carom_vec heading) {
  if (!(a->shape->has_thin && b->shape->has_thin) && !b->one_way && !b->shape->has_one_way) return vec(0, 0);
  carom_mover mover;
  carom_mover_begin(&mover, group->world, group->rules, index);
  carom_mover_use_bodies(&mover, &other, 1);
  if (mover.obstacles.count) group->world->colliders.items[0] = *b;
  mover_set_position(&mover, a->transform.position);
  mover.heading = carom_unit(heading);
  return carom_mover_nudge(&mover);
}

// Has the pair end further apart than it would now. An overlap that they started with is not the push's to
// mend, but must not grow.
static void part_from(carom_group *group, int32_t slot, int32_t index, bool is_solid) {
  const carom_world *world = group->world;
  const int32_t own = group->members.items[slot].index;
  int32_t other = group_slot(group, index);
  carom_collider a = body_collider(world, own), b = body_collider(world, index);
  const carom_collider from_a = a, from_b = b;
  a.transform.position = carom_member_end(group, slot);
  if (other) b.transform.position = carom_member_end(group, other);
  const carom_vec relative = vec_sub(member_delta(group, slot), member_delta(group, other));
  carom_shape_distance overlap, before;
  const bool is_dynamic = (world->cores[own].flags | world->cores[index].flags) & BODY_DYNAMIC;
  bool sinks = carom_find_overlap(&a, &b, &overlap);
  if (sinks && !is_solid && group->leeway == 0 && carom_penetration_of(&from_a, &from_b, &before)) {
    // Only what it has gained counts, and only beyond what a snap can cause.
    sinks = !is_dynamic && carom_penetration_of(&a, &b, &overlap) &&
            overlap.distance < before.distance - 2 * CAROM_SNAP_DISTANCE;
    overlap.distance -= before.distance;
  }
  if (!sinks || !is_slight(&overlap, is_dynamic)) {
    const carom_vec nudge = group->leeway > 0 && vec_is_zero(member_delta(group, slot))
                                ? vec(0, 0)
                                : find_nudge(group, own, &a, index, &b, relative);
    if (vec_is_zero(nudge)) return;
    overlap = (carom_shape_distance){-vec_length(nudge), carom_unit(nudge), .point = a.transform.position};
  }
  if (other == GROUP_WORLD && !is_solid && carom_gives_way(world, index, group->rules))
    other = carom_join_group(group, index);
  // What is within rounding counts as touching, and a gap may have room for no more.
  const double rounding = vec_dot(frame_error(a.transform.position), vec_abs(overlap.normal));
  const double depth =
      max_of(max_of(-overlap.distance - rounding, rounding), 2 * CAROM_ROUNDING * group->solver.scale);
  const double gap = -depth - vec_dot(relative, overlap.normal);
  const carom_shape_cast hit = {.normal = overlap.normal, .point = overlap.point, .label.obstacle = index};
  carom_add_plane(group, slot, other, &hit, gap)->is_strict = true;
  group->members.items[slot].is_exact = group->members.items[other].is_exact = true;
  group->members.items[slot].rounded = group->members.items[other].rounded = vec(NAN, NAN);
}

bool carom_check_rounding(carom_group *group) {
  const carom_core *cores = group->world->cores;
  const int32_t planes = group->solver.planes.count;
  const bool is_last = !group->is_carrying && group->share * group->solver.progress >= group->left;
  for (int32_t slot = 1; slot < group->members.count; slot++) {
    const carom_member member = group->members.items[slot];
    const carom_vec delta = member_delta(group, slot);
    if (vec_equal(delta, member.rounded)) continue;
    group->members.items[slot].rounded = delta;
    for (int32_t i = 0; i < group->solids.count && is_last && !member.is_crushed; i++)
      if (bodies_meet(group->world, member.index, group->solids.items[i]))
        part_from(group, slot, group->solids.items[i], true);
    for (int32_t i = 0; i < member.neighbour_count; i++) {
      const int32_t index = group->neighbours.items[member.first_neighbour + i];
      // The leader is settled out of walls at the end of its move.
      if (group->leader && slot == GROUP_LEADER && !carom_gives_way(group->world, index, group->rules))
        continue;
      const carom_box end = box_shift(core_bounds(&cores[member.index]),
                                      vec_sub(delta, member_delta(group, group_slot(group, index))));
      if (carom_is_near(end, &cores[index])) part_from(group, slot, index, false);
    }
  }
  return group->solver.planes.count > planes;
}
