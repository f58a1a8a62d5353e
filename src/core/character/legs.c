#include "core/character/legs.h"

#include "core/character/freeing.h"
#include "core/character/lines.h"
#include "core/collision/one_way.h"
#include "core/collision/penetration.h"

// Moves its own copy of an obstacle that it is in, until the two just touch. False if it is only in a seam
// beside it.
static bool excuse_overlap(const carom_mover *mover, int32_t obstacle) {
  carom_collider *other = &mover->world->colliders.items[obstacle];
  carom_shape_distance way;
  if (!carom_penetration_of(&mover->collider, other, &way)) return false;
  other->transform.position = vec_step(other->transform.position, way.normal, way.distance);
  return true;
}

// One sweep with this slack. It passes through the obstacles that the mover is in already.
static bool cast_with(carom_mover *mover, carom_vec delta, double slack, bool *scraped,
                      carom_shape_cast *out) {
  carom_one_way_rules one_ways = {&mover->collider, delta, mover->obstacles, .dropping = mover->dropping,
                                  .passing = mover->dropped ||
                                             mover->world->cores[mover->index].flags & BODY_PASSING};
  const carom_sweep_rules rules = {
      false,  slack, carom_one_way_blocks, &one_ways, mover->allowances.count ? &mover->allowances : NULL,
      scraped};
  bool hit;
  int32_t excused = 0;
  do hit = carom_sweep_among(&mover->collider, delta, mover->obstacles, &rules, out);
  while (hit && out->inside && excused++ <= mover->obstacles.count &&
         excuse_overlap(mover, out->label.obstacle));
  mover->dropped |= one_ways.dropped;
  return hit;
}

// The slack is for seams. It must not let the mover into a gap that is too narrow, where it could not be
// settled.
static bool ends_wedged(const carom_mover *mover, carom_vec leg) {
  carom_mover end = *mover;
  mover_set_position(&end, vec_add(mover_position(mover), leg));
  return !mover->allowances.count && carom_mover_take_way_out(&end, 0) > CAROM_SETTLE_DEPTH;
}

bool carom_mover_sweep(carom_mover *mover, carom_vec leg, carom_shape_cast *out) {
  // A point that ended on a line would lose track of its side, so it looks beyond the end of its leg.
  const double reach = mover->collider.shape->has_thin ? 2 : 1;
  const carom_vec delta = vec_scale(leg, reach);
  carom_mover_gather(mover, 0, delta);
  if (!mover->obstacles.count) return false;

  // Among lines the slack covers only rounding, or it could graze its way out of a corner. It must still be
  // more than the depth at which a point in a seam counts as inside, or buried faces would hold it there.
  const double rounding = min_of(
      2 * CAROM_ROUNDING * (vec_manhattan(mover_position(mover)) + CAROM_NOMINAL_SIZE), CAROM_FLUSH / 8);
  bool scraped = false,
       hit = cast_with(mover, delta, mover->among_lines ? rounding : CAROM_FLUSH, &scraped, out);
  if (scraped && !(hit && out->inside) &&
      ends_wedged(mover, vec_scale(leg, hit ? min_of(reach * out->time, 1) : 1)))
    hit = cast_with(mover, delta, 0, &scraped, out);
  if (mover->among_lines) hit |= carom_mover_meets_line_obliquely(mover, delta, hit ? out->time : 1, out);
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
    out->thin = carom_mover_gap_to_line(mover, vec_scale(leg, min_of(out->time, 1))) < CAROM_RESTING;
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
  if (impact && !mover->among_lines && impact->gap > 0)
    to = carom_snap_across(to, vec_step(from, impact->normal, -impact->gap), impact->normal);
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
  if (hit && out->inside && carom_mover_take_way_out(mover, CAROM_SETTLE_DEPTH) <= CAROM_SETTLE_DEPTH)
    hit = carom_mover_sweep(mover, leg, out);
  if (hit) {
    until = since + span * reach_of(mover, leg, out);
    out->time = since + span * out->time;
  }
  land(mover, carom_mover_aim(mover, velocity, until), hit ? out : NULL);
  mover->time = until;
  if (mover->dropped && mover_position(mover).y - mover->start.y > CAROM_RESTING) mover->dropping = false;
  const carom_vec gone = vec_sub(mover_position(mover), from);
  if (vec_manhattan(gone) > min_of(vec_manhattan(mover->heading), CAROM_RESTING)) mover->heading = gone;
  if (mover->among_lines) {
    carom_mover_keep_clear(mover);
    carom_mover_back_off(mover, from);
  }
  carom_mover_record_leg(mover, from, since);
  return hit;
}
