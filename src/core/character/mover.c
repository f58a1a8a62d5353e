#include "core/character/mover.h"

#include "core/character/lines.h"
#include "core/character/passengers.h"
#include "core/character/settle.h"
#include "core/collision/one_way.h"
#include "core/collision/penetration.h"
#include "core/world/family.h"
#include "core/world/parts.h"
#include "core/world/search.h"

// Legs shorter than this share one search for obstacles.
#define SHORT_LEG 32

carom_vec carom_along_face(carom_vec v, carom_vec normal) {
  return vec_scale(vec_perp(normal), vec_cross(normal, v));
}

double carom_snap_coordinate(double value) {
  const double round = floor(value * 256 + 0.5) / 256;
  return fabs(round - value) <= CAROM_SNAP_DISTANCE ? round : value;
}

carom_vec carom_snap_across(carom_vec place, carom_vec face, carom_vec normal) {
  if (normal.y == 0) place.x = carom_snap_coordinate(face.x);
  if (normal.x == 0) place.y = carom_snap_coordinate(face.y);
  return place;
}

static double limit_along(double at, double step) {
  const double room = CAROM_MAX_NUMBER - (step < 0 ? -at : at);
  return fabs(step) <= room ? step : copysign(max_of(room, 0), step);
}

carom_vec carom_limit_step(carom_vec at, carom_vec step) {
  return vec(limit_along(at.x, step.x), limit_along(at.y, step.y));
}

carom_movement carom_movement_in(carom_world *world) {
  return (carom_movement){.world = world, .slack = CAROM_FLUSH, .yields = BODY_PUSHABLE};
}

void carom_mover_begin(carom_mover *mover, carom_movement *movement, int32_t index) {
  carom_world *world = movement->world;
  const uint32_t flags = world->cores[index].flags;
  *mover = (carom_mover){.movement = movement, .world = world, .index = index};
  carom_mover_drop_obstacles(mover);
  mover->collider = body_collider(world, index);
  mover->collider.one_way = false;
  mover->start = mover_position(mover);
  mover->dropping = flags & BODY_DROPPING;
  mover->crushed = flags & BODY_CRUSHED;
  if (!(flags & BODY_PLATFORMER)) return;
  mover->platformer = body_platformer(world, index);
  mover->steepest = carom_rotation(mover->platformer->max_slope);
}

static void use_found_bodies(carom_mover *mover, bool found) {
  carom_world *world = mover->world;
  found = found && carom_obstacles_of(world, &world->found, &world->colliders, &mover->obstacles);
  if (!carom_journal_check(world, found)) mover->obstacles.count = 0;
  mover->solids = mover->obstacles;
  mover->solids.skip_one_way = true;
  mover->among_lines = mover->among_one_ways = false;
  for (int32_t i = 0; i < mover->obstacles.count; i++) {
    const carom_collider *other = &mover->obstacles.items[i];
    mover->among_lines |= other->shape->has_thin && mover->collider.shape->has_thin;
    mover->among_one_ways |= other->one_way || other->shape->has_one_way;
  }
}

// A dynamic body may have sunk into the mover, and a shove may have crushed it. Those count as just touching
// it.
static void excuse_overlaps(carom_mover *mover) {
  carom_world *world = mover->world;
  carom_collider body = mover->collider;
  body.transform.position = world->cores[mover->index].position;
  for (int32_t i = 0; i < mover->obstacles.count; i++) {
    carom_collider *other = &world->colliders.items[i];
    const bool is_dynamic = world->cores[world->found.items[i]].flags & BODY_DYNAMIC;
    carom_shape_distance closest;
    if (!(is_dynamic || mover->crushed) ||
        !carom_penetration_among(&body, (carom_obstacles){other, 1, true}, &closest))
      continue;
    other->transform.position = vec_step(other->transform.position, closest.normal, closest.distance);
    if (!is_dynamic) mover->way_out = vec_scale(closest.normal, -closest.distance);
  }
}

void carom_mover_gather(carom_mover *mover, double radius, carom_vec delta) {
  const carom_core *core = &mover->world->cores[mover->index];
  const carom_box area = box_grow(box_shift(core->extent, mover_position(mover)), radius + 0.5);
  const carom_box needed = box_swept(area, delta), has = mover->gathered;
  if (box_contains(has, needed)) return;

  carom_search search = {area, delta, core->collides_with,
                         BODY_SENSOR | BODY_SHOVING | mover->movement->skips, mover->index};
  if (core->flags & BODY_SENSOR) search.layers = 0;
  // A one-way body is not blocked by the bodies that pass through it.
  if (core->flags & BODY_ONE_WAY) search.skip |= BODY_PLATFORMER | BODY_WALKS | BODY_DYNAMIC;
  carom_mover_drop_obstacles(mover);
  if (vec_manhattan(delta) < SHORT_LEG) {
    const double margin = min_of(vec_manhattan(mover->delta), SHORT_LEG) + (mover->platformer ? 8 : 0.5);
    search.box = mover->gathered = box_grow(needed, margin);
    search.delta = vec(0, 0);
  }
  use_found_bodies(mover, carom_gather(mover->world, &search, &mover->world->found));
  excuse_overlaps(mover);
}

void carom_mover_use_passengers(carom_mover *mover, int32_t first, int32_t count) {
  carom_world *world = mover->world;
  const bool has_room = CAROM_RESERVE(world->found, count);
  world->found.count = 0;
  for (int32_t i = first; i < first + count && has_room; i++) {
    const int32_t other = world_passengers(world)->items[i].index;
    if (bodies_meet(world, mover->index, other)) world->found.items[world->found.count++] = other;
  }
  use_found_bodies(mover, has_room);
  mover->gathered = box_grow(box_at(vec(0, 0)), CAROM_FAR);
}

void carom_mover_drop_obstacles(carom_mover *mover) { mover->gathered = box_empty(); }

double carom_mover_gap_to(const carom_mover *mover, carom_vec offset, int32_t other) {
  carom_collider moved = mover->collider;
  moved.transform.position = vec_add(moved.transform.position, offset);
  const carom_collider obstacle = body_collider(mover->world, other);
  carom_shape_distance nearest;
  carom_nearest_among(&moved, one_obstacle(&obstacle), INFINITY, &nearest);
  return nearest.distance;
}

bool carom_mover_sweep(carom_mover *mover, carom_vec leg, carom_shape_cast *out) {
  // A point that ended on a line would lose track of its side, so it looks beyond the end of its leg.
  const double reach = mover->collider.shape->has_thin ? 2 : 1;
  const carom_vec delta = vec_scale(leg, reach);
  carom_mover_gather(mover, 0, delta);
  if (!mover->obstacles.count) return false;

  carom_one_way_rules one_ways = {&mover->collider, delta, mover->obstacles, .dropping = mover->dropping};
  // Among lines the slack covers only rounding, or it could graze its way out of a corner. It must still be
  // more than the depth at which a point in a seam counts as inside, or buried faces would hold it there.
  const double rounding =
      min_of(2 * CAROM_ROUNDING * (vec_manhattan(mover_position(mover)) + 64), CAROM_FLUSH / 8);
  const double slack = min_of(mover->movement->slack, mover->among_lines ? rounding : CAROM_FLUSH);
  const carom_sweep_rules rules = {false, slack, carom_one_way_blocks, &one_ways};
  bool hit = carom_sweep_among(&mover->collider, delta, mover->obstacles, &rules, out);
  if (mover->among_lines) hit |= carom_mover_meets_line_obliquely(mover, delta, hit ? out->time : 1, out);
  mover->dropped |= one_ways.dropped;
  if (!hit) return false;
  out->label.obstacle = mover->world->found.items[out->label.obstacle];
  if (out->inside) {
    out->normal = carom_unit(vec_negate(leg));
    out->point = mover_position(mover);
    return true;
  }
  out->time *= reach;
  // Where a line meets a solid, a point must stop short of both.
  if (mover->among_lines && !out->thin && out->time < 1.5)
    out->thin = carom_mover_to_line(mover, vec_scale(leg, min_of(out->time, 1))) < CAROM_RESTING;
  if (!out->thin) return out->time < 1;
  out->time = min_of(out->time, 1);
  return out->time < 1 || out->gap - CAROM_LINE_GAP < -vec_dot(leg, out->normal);
}

// The fraction of the leg that it can go. At a corner the gap may be that of the other face, so the time
// counts too.
static double reach_of(const carom_mover *mover, carom_vec leg, const carom_shape_cast *impact) {
  if (!impact->thin) return impact->time;
  const double by_gap = (impact->gap - CAROM_LINE_GAP) / -vec_dot(leg, impact->normal);
  const double reach =
      max_of(0, min_of(by_gap, impact->time - (impact->time < 1 ? CAROM_LINE_GAP / vec_length(leg) : 0)));
  // Short of the very end of a line, that can be far from the line itself.
  const double gap = carom_mover_gap_to(mover, vec_scale(leg, reach), impact->label.obstacle);
  if (gap < 1.25 * CAROM_LINE_GAP) return reach;
  return min_of(reach + (gap - CAROM_LINE_GAP) / vec_length(leg), impact->time);
}

// `impact` is NULL if it hit nothing. The time is rounded but the gap is not, so the gap says where an
// upright face is.
static void land(carom_mover *mover, carom_vec to, const carom_shape_cast *impact) {
  const carom_vec from = mover_position(mover);
  if (impact) {
    const carom_vec normal = mover->blocker = impact->normal;
    if (!mover->among_lines && impact->gap > 0)
      to = carom_snap_across(to, vec_step(from, normal, -impact->gap), normal);
  }
  mover_set_position(mover, to);
}

double carom_mover_shift(carom_mover *mover, carom_vec leg, bool *hit, carom_shape_cast *out) {
  *hit = carom_mover_sweep(mover, leg, out);
  const double reach = *hit ? reach_of(mover, leg, out) : 1;
  const carom_vec from = mover_position(mover);
  land(mover, vec_step(from, leg, reach), *hit ? out : NULL);
  if (mover->among_lines) carom_mover_back_off(mover, from);
  return reach;
}

// While nothing has hindered it on an axis, that coordinate comes from the start and gathers no rounding.
static double aim_along(double at, double speed, double start, double delta, double time, double until) {
  if (speed == 0 || until == time) return at;
  const bool on_course = speed == delta && fabs(start + delta * time - at) <= CAROM_ON_COURSE;
  if (on_course && until == 1) return start + delta;
  return carom_snap_coordinate(on_course ? start + delta * until : at + speed * (until - time));
}

carom_vec carom_mover_aim(const carom_mover *mover, carom_vec velocity, double until) {
  const carom_vec at = mover_position(mover);
  return vec(aim_along(at.x, velocity.x, mover->start.x, mover->delta.x, mover->time, until),
             aim_along(at.y, velocity.y, mover->start.y, mover->delta.y, mover->time, until));
}

bool carom_mover_go(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *out) {
  const carom_vec from = mover_position(mover);
  const double since = mover->time, span = until - since;
  const carom_vec leg = vec_scale(velocity, span);
  if (mover->collider.shape->has_thin) carom_mover_step_off_line(mover, leg);
  bool hit = carom_mover_sweep(mover, leg, out);
  // The rounding of many legs can add up to more than the slack.
  if (hit && out->inside && carom_mover_free(mover, CAROM_SETTLE_DEPTH) <= CAROM_SETTLE_DEPTH)
    hit = carom_mover_sweep(mover, leg, out);
  if (hit) {
    until = since + span * reach_of(mover, leg, out);
    out->time = since + span * out->time;
  }
  land(mover, carom_mover_aim(mover, velocity, until), hit ? out : NULL);
  mover->time = until;
  if (mover->dropped && mover_position(mover).y - mover->start.y > CAROM_RESTING) mover->dropping = false;
  if (!vec_equal(from, mover_position(mover))) mover->heading = vec_sub(mover_position(mover), from);
  if (mover->among_lines) {
    carom_mover_keep_clear(mover);
    carom_mover_back_off(mover, from);
  }
  carom_mover_record_leg(mover, from, since);
  return hit;
}

void carom_mover_record_leg(carom_mover *mover, carom_vec from, double since) {
  const carom_cause cause = mover->depth > 0 || mover->world->journal.in_shove ? CAUSE_CARRYING : CAUSE_CALL;
  carom_note_leg(mover->world, mover->index,
                 &(carom_leg){from, mover_position(mover), since, mover->time, .cause = cause});
}

double carom_mover_stride(const carom_mover *mover, carom_vec velocity) {
  const carom_vec size = box_size(mover->world->cores[mover->index].extent);
  const double length = max_of(min_of(size.x, size.y) / 2, 1);
  return min_of(mover->time + max_of(length / vec_manhattan(velocity), 1.0 / 64), 1);
}

carom_checkpoint carom_mover_checkpoint(const carom_mover *mover) {
  return (carom_checkpoint){carom_journal_mark(mover->world), mover_position(mover), mover->time};
}

void carom_mover_roll_back(carom_mover *mover, const carom_checkpoint *moment) {
  // Those that it pushed go back too.
  if (mover->world->journal.changes.count > moment->mark.changes) carom_mover_drop_obstacles(mover);
  carom_journal_rewind(mover->world, moment->mark);
  mover_set_position(mover, moment->position);
  mover->time = moment->time;
}

bool carom_mover_place(carom_mover *mover) {
  carom_world *world = mover->world;
  if (!carom_journal_record(world, mover->index)) return false;
  carom_vec at = mover_position(mover);
  if (vec_equal(at, world->cores[mover->index].position)) return true;
  CAROM_ASSERT(isfinite(at.x) && isfinite(at.y));
  const int32_t parent = body_parent(world, mover->index);
  if (parent >= 0) {
    const carom_collider frame = body_collider(world, parent);
    at = untransform_point(&frame.transform, at);
  }
  body_place(world, mover->index, vec_canonical(carom_limit_step(vec(0, 0), at)));
  return true;
}
