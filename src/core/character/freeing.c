#include "core/character/freeing.h"

#include "core/character/legs.h"
#include "core/character/lines.h"
#include "core/character/push.h"
#include "core/collision/penetration.h"
#include "core/collision/penetration_search.h"

// The search for the very shortest way out grows with the square of a crowd, so past this a short one will
// do.
#define MOST_SEARCHED_CHARACTERS 8
#define MOST_DIRECTIONS 16

bool carom_find_overlap(const carom_collider *a, const carom_collider *b, carom_shape_distance *out) {
  const carom_obstacles solid = one_solid(b);
  // In a seam it overlaps no one piece.
  return carom_overlaps_among(a, solid, 0) &&
         ((carom_nearest_among(a, solid, 0, out) && out->distance < 0) || carom_penetration_of(a, b, out));
}

double carom_mover_take_way_out(carom_mover *mover, double most) {
  carom_shape_distance way;
  if (!mover->solids.count || !carom_penetration_among(&mover->collider, mover->solids, &way)) return 0;
  const carom_vec to = vec_step(mover_position(mover), way.normal, -way.distance);
  if (-way.distance <= most)
    mover_set_position(mover, -way.distance > CAROM_FLUSH ? carom_snap_across(to, to, way.normal) : to);
  return -way.distance;
}

// A group of which the mover is the first member, and in which nobody wishes to go anywhere.
static carom_group *open_group_of(carom_mover *mover, carom_push_rules rules, double leeway) {
  carom_group *group = carom_open_group(mover->world, rules);
  if (!group || !carom_mover_place(mover) || !carom_join_group(group, mover->index)) return NULL;
  group->leeway = leeway;
  group->since = group->until = mover->time;
  carom_begin_stride(group, 1);
  return group;
}

// Solves the group, and takes the mover to where that has put its body. False if it has no way out.
static bool leave_planes(carom_mover *mover, carom_group *group) {
  const bool is_free = carom_take_stride(group) >= 0;
  mover_set_position(mover, mover->world->cores[mover->index].position);
  carom_mover_drop_obstacles(mover);
  return is_free;
}

static bool is_near(const carom_mover *mover, int32_t obstacle) {
  const carom_core *cores = mover->world->cores;
  return carom_is_near(box_shift(cores[mover->index].extent, mover_position(mover)),
                       &cores[mover->world->found.items[obstacle]]);
}

static bool has_slight_overlap(carom_mover *mover, carom_vec at) {
  const carom_world *world = mover->world;
  mover_set_position(mover, at);
  carom_mover_gather_here(mover);
  for (int32_t i = 0; i < mover->obstacles.count; i++) {
    if (!is_near(mover, i)) continue;
    // The mover's own copy may have been moved, to excuse an overlap.
    const int32_t index = world->found.items[i];
    const carom_collider other = body_collider(world, index);
    carom_shape_distance overlap;
    if (carom_find_overlap(&mover->collider, &other, &overlap) &&
        is_slight(&overlap, world->cores[index].flags & BODY_DYNAMIC))
      return true;
  }
  return false;
}

// A cusp or a tight fit may have no room for rounding. The mover then goes less far along its last leg.
static bool retreat(carom_mover *mover) {
  const carom_vec end = mover_position(mover), way = carom_unit(mover->heading);
  const double most = min_of(vec_length(mover->heading), CAROM_NUDGE_DEPTH);
  double back = CAROM_FLUSH / 8;
  while (back < most && has_slight_overlap(mover, vec_step(end, way, -back))) back *= 1.5;
  if (back < most) {
    carom_mover_record_leg(mover, end, mover->time);
    return true;
  }
  const bool began_so = has_slight_overlap(mover, mover->start);
  mover_set_position(mover, end);
  return began_so;
}

static bool leave_slight_overlaps(carom_mover *mover) {
  if (!has_slight_overlap(mover, mover_position(mover))) return true;
  carom_group *group =
      open_group_of(mover, (carom_push_rules){.skips = mover->rules.skips}, CAROM_NUDGE_DEPTH);
  return !group || leave_planes(mover, group);
}

bool carom_mover_settle(carom_mover *mover) {
  carom_mover_keep_clear(mover);
  return leave_slight_overlaps(mover) || retreat(mover);
}

static void add_way_out(carom_group *group, carom_vec normal, double depth) {
  carom_add_limit(group, 1, normal, -depth);
  group->leeway = max_of(group->leeway, depth / CAROM_LEAST_WEDGE);
}

// One that has changed or been crushed goes back the way that it came in, if nothing else is in the way.
static bool back_out(carom_mover *mover) {
  carom_group *group = open_group_of(mover, mover->rules, CAROM_NUDGE_DEPTH);
  if (!group) return false;
  // What a dynamic body was in before is for the step to mend.
  const bool is_dynamic = mover->world->cores[mover->index].flags & BODY_DYNAMIC;
  for (const carom_allowance *face = mover->allowances.items;
       face < mover->allowances.items + mover->allowances.count; face++)
    add_way_out(group, face->normal, face->depth - (is_dynamic ? face->former_depth : 0));
  for (int32_t i = 0; i < mover->obstacles.count && !mover->allowances.count; i++) {
    carom_shape_distance way;
    if (carom_penetration_of(&mover->collider, &mover->obstacles.items[i], &way))
      add_way_out(group, way.normal, -way.distance);
  }
  const carom_vec start = mover_position(mover);
  const bool is_free = leave_planes(mover, group);
  carom_finish_group(group);
  if (!is_free || is_dynamic) return is_free;
  // A concave body that has slid along one face may still be behind another.
  if (carom_mover_is_in(mover, &mover->solids)) return false;
  // A plane goes on past the end of its face, so this comes back to what it was in.
  carom_shape_cast touch;
  bool hit;
  mover->allowances.count = 0;
  carom_mover_shift(mover, vec_sub(start, mover_position(mover)), &hit, &touch);
  return true;
}

// The first of the obstacles that it overlaps, or -1.
static int32_t find_overlapped(carom_mover *mover) {
  carom_mover_gather_here(mover);
  for (int32_t i = 0; i < mover->obstacles.count; i++)
    if (is_near(mover, i) &&
        carom_overlaps_among(&mover->collider, one_solid(&mover->obstacles.items[i]), CAROM_FLUSH))
      return i;
  return -1;
}

// Those that were put on the same spot may not have moved yet, and so are not known to be characters.
static bool is_in_crowd(const carom_mover *mover, int32_t index) {
  const carom_core *own = &mover->world->cores[mover->index], *other = &mover->world->cores[index];
  return other->flags & BODY_CHARACTER ||
         (!(other->flags & BODY_OBSTACLE_ONLY) &&
          box_contains(core_bounds(own), box_at(box_centre(core_bounds(other)))) &&
          box_contains(core_bounds(other), box_at(box_centre(core_bounds(own)))));
}

static bool is_wall(const carom_mover *mover, int32_t index) { return !is_in_crowd(mover, index); }

// Goes in a straight line past each of the crowd that it is in. False if that leads into a wall.
static bool pass_crowd(carom_mover *mover, carom_vec direction) {
  carom_world *world = mover->world;
  const carom_vec start = mover_position(mover), size = box_size(world->cores[mover->index].extent);
  carom_shape_cast touch;
  for (int32_t i; (i = find_overlapped(mover)) >= 0;) {
    const carom_vec past = vec_scale(
        direction, vec_manhattan(vec_add(box_size(world->cores[world->found.items[i]].extent), size)));
    mover_set_position(mover, vec_add(mover_position(mover), past));
    if (!is_in_crowd(mover, world->found.items[i]) ||
        !carom_sweep_among(&mover->collider, vec_negate(past), one_solid(&mover->obstacles.items[i]),
                           &(carom_sweep_rules){0}, &touch) ||
        touch.inside)
      return false;
    mover_set_position(mover, vec_step(mover_position(mover), past, -touch.time));
  }
  const carom_vec end = mover_position(mover);
  mover_set_position(mover, start);
  carom_mover_gather(mover, 0, vec_sub(end, start));
  carom_mover_filter(mover, is_wall);
  const bool is_clear = !carom_mover_sweep(mover, vec_sub(end, start), &touch);
  mover_set_position(mover, end);
  return is_clear;
}

static bool leave_crowd(carom_mover *mover) {
  const carom_vec start = mover_position(mover);
  for (int32_t attempt = 0; attempt < MOST_DIRECTIONS; attempt++) {
    const bool is_free = pass_crowd(mover, carom_rotation(CAROM_GOLDEN_ANGLE * (mover->index + attempt)));
    carom_mover_drop_obstacles(mover);
    if (is_free) {
      // It has only just come away from them, and has no push to give.
      mover->rules.yields = 0;
      return true;
    }
    mover_set_position(mover, start);
  }
  return false;
}

static bool is_inside(carom_mover *mover) {
  return carom_mover_is_in(mover, &mover->solids) || mover->allowances.count;
}

// As carom_mover_take_way_out. The very shortest way may end where only the search's own rounding leaves
// room, as in a cusp. That is no way out, so the mover then goes to the nearest place with room to spare.
static double take_usable_way_out(carom_mover *mover, double radius) {
  const carom_vec start = mover_position(mover);
  const double length = carom_mover_take_way_out(mover, radius + CAROM_SKIN);
  if (length > radius + CAROM_SKIN || (leave_slight_overlaps(mover) && !is_inside(mover))) return length;
  mover_set_position(mover, start);
  carom_mover_gather(mover, radius, vec(0, 0));
  const carom_pair_search search = carom_pair_search_of(&mover->collider, mover->solids);
  const carom_vec way = carom_search_padded_move(&search, CAROM_RESTING, CAROM_MAX_NUMBER);
  if (vec_length(way) <= radius + CAROM_SKIN) mover_set_position(mover, vec_add(start, way));
  return vec_is_zero(way) ? INFINITY : vec_length(way);
}

// One that was put inside something has no side of it that it belongs on.
static bool take_shortest_way(carom_mover *mover) {
  const carom_world *world = mover->world;
  // The way out may lead into bodies that were too far off to be gathered, so look further until it does not.
  for (double radius = 0;;) {
    carom_mover_gather(mover, radius, vec(0, 0));
    int32_t characters = 0;
    for (int32_t i = 0; i < mover->obstacles.count && characters <= MOST_SEARCHED_CHARACTERS; i++)
      characters += is_in_crowd(mover, world->found.items[i]);
    if (characters > MOST_SEARCHED_CHARACTERS && leave_crowd(mover)) return true;
    carom_mover_gather(mover, radius, vec(0, 0));
    const double length = take_usable_way_out(mover, radius);
    if (length <= radius + CAROM_SKIN || !(length <= CAROM_MAX_NUMBER)) return length <= radius + CAROM_SKIN;
    radius = 2 * length;
  }
}

static bool is_static(const carom_mover *mover, int32_t index) {
  return !(mover->world->cores[index].flags & BODY_DYNAMIC);
}

bool carom_mover_free(carom_mover *mover) {
  bool was_inside = is_inside(mover), is_free = true;
  if (was_inside) {
    // A dynamic body that has sunk into it does not push it out.
    const uint32_t skips = mover->rules.skips;
    mover->rules.skips |= BODY_DYNAMIC;
    const int32_t count = mover->obstacles.count;
    carom_mover_filter(mover, is_static);
    if (mover->obstacles.count < count) {
      carom_mover_drop_obstacles(mover);
      was_inside = is_inside(mover);
    }
    if (was_inside)
      is_free = mover->allowances.count || mover->states & BODY_CRUSHED ? back_out(mover)
                                                                        : take_shortest_way(mover);
    mover->rules.skips = skips;
    carom_mover_drop_obstacles(mover);
  }
  if (is_free) mover->states = mover->allowances.count = 0;
  return was_inside;
}
