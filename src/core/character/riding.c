#include "core/character/riding.h"

#include "core/character/floor.h"
#include "core/character/push.h"
#include "core/world/handles.h"
#include "core/world/parts.h"
#include "core/world/search.h"
#include "core/world/sets.h"

static int32_t board(carom_group *group, int32_t index, int32_t support, carom_vec wish) {
  const int32_t slot = carom_join_group(group, index);
  if (slot == GROUP_WORLD) return slot;
  carom_member *rider = &group->members.items[slot];
  rider->support = support;
  rider->wish = wish;
  rider->has_loads = true;
  group->solver.bodies.items[slot].is_driven = true;
  return slot;
}

static void board_from(carom_group *group, int32_t floor, int32_t support) {
  carom_world *world = group->world;
  carom_search search = search_around(world, floor, vec(0, 0), CAROM_SKIN);
  search.skip = BODY_SENSOR | BODY_SHOVING | group->rules.skips;
  carom_journal_check(world, carom_gather(world, &search, &group->neighbours));
  for (int32_t i = 0; i < group->neighbours.count && !world->journal.failed; i++) {
    const int32_t index = group->neighbours.items[i];
    carom_shape_cast foot;
    if (group_slot(group, index) || !carom_rides_on(world, index, floor, &foot) ||
        !board(group, index, support, support ? group->members.items[support].wish : foot.point) ||
        !carom_journal_record(world, index))
      continue;
    world->records[index].platformer->floor = body_handle(world, floor);
  }
}

void carom_board_riders(carom_group *group) {
  for (int32_t i = 0; i < group->solids.count; i++) board_from(group, group->solids.items[i], GROUP_WORLD);
}

void carom_carry_riders(carom_group *group, carom_push_rules rules) {
  const carom_core *cores = group->world->cores;
  for (int32_t slot = 1; slot < group->members.count; slot++)
    board_from(group, group->members.items[slot].index, slot);
  const carom_push_rules own = group->rules;
  group->rules = rules;
  group->is_carrying = true;
  if (group->members.count > 1) carom_push_group(group);
  group->rules = own;
  group->is_carrying = false;
  group->left = 1;
  for (int32_t slot = 1; slot < group->members.count; slot++) {
    carom_member *rider = &group->members.items[slot];
    rider->lead = vec_sub(vec_add(rider->start, rider->lead), cores[rider->index].position);
    rider->wish = vec(0, 0);
    group->solver.bodies.items[slot].is_driven = false;
  }
}

// The velocity of the surface that a body stands on.
static carom_vec surface_velocity(carom_world *world, int32_t index) {
  const int32_t floor = world->cores[index].flags & BODY_ON_FLOOR
                            ? body_index(world, body_platformer(world, index)->floor)
                            : -1;
  if (floor < 0) return vec(0, 0);
  const carom_dynamics *own = body_dynamics(world, floor);
  const bool may_convey = own->surface_speed != 0 || world->cores[floor].shape->has_conveyor;
  carom_shape_cast foot;
  if (!may_convey || !carom_rides_on(world, index, floor, &foot)) return vec(0, 0);
  return vec_scale(vec_perp(foot.normal), material_of(own, foot.label.material).surface_speed);
}

void carom_run_conveyors(carom_world *world, double dt) {
  carom_group *group = NULL;
  world->journal.in_shove = true;
  for (int32_t i = -1; (i = carom_set_next(world, SET_PLATFORMER, i + 1)) >= 0 && !world->journal.failed;) {
    const carom_vec wish = world->cores[i].flags & BODY_DYNAMIC
                               ? vec(0, 0)
                               : vec_within_limits(vec_scale(surface_velocity(world, i), dt));
    if (vec_is_zero(wish)) continue;
    if (!group) group = carom_open_group(world, (carom_push_rules){BODY_PUSHABLE, .skips = BODY_DYNAMIC});
    if (group) board(group, i, GROUP_WORLD, wish);
  }
  if (group) {
    carom_carry_riders(group, group->rules);
    carom_finish_group(group);
  }
  world->journal.in_shove = false;
}
