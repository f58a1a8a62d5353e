#include "core/character/lines.h"

#include "core/character/legs.h"
#include "core/collision/overlap.h"
#include "core/world/handles.h"

// Visits the pairs of pieces that come near each other. The search's `offset`, `delta` and `until` are set.
static void visit_near(const carom_mover *mover, carom_pair_search *search, double reach,
                       bool (*visit)(carom_pair_search *, const carom_piece *, const carom_piece *)) {
  search->a = &mover->collider;
  search->obstacles = mover->obstacles;
  search->origin = carom_pair_search_of(&mover->collider, mover->obstacles).origin;
  search->reach = reach;
  search->visit = visit;
  carom_each_pair(search);
}

typedef struct clearance {
  carom_pair_search search;
  carom_vec heading, nudge;
  carom_shape_distance line; // the nearest
} clearance;

static bool find_nudge(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  clearance *clear = (clearance *)search;
  const bool both_thin = piece_is_thin(a) && piece_is_thin(b);
  if (!b->label.one_way && !both_thin) return true;
  carom_difference difference;
  carom_subtract(a, search->offset, b, &difference);
  carom_piece_distance gap = carom_difference_distance(&difference);
  const bool is_line = both_thin && difference.hull.count > 1 &&
                       carom_difference_thickness(&difference, gap.normal) <= CAROM_RESTING;

  bool too_near = b->label.one_way && gap.distance < 0 && gap.distance >= -CAROM_FLUSH;
  if (is_line) {
    // Right on a line, it belongs on the side that it came from.
    const double lean = gap.distance == 0 ? vec_dot(gap.normal, clear->heading) : -1;
    if (lean > 0) gap.normal = vec_negate(gap.normal);
    too_near = gap.distance < CAROM_LINE_GAP * 0.75 && fabs(lean) > 4 * vec_manhattan(difference.error);
    if (gap.distance < clear->line.distance) carom_describe_distance(search, a, b, gap, &clear->line);
  }
  // Neighbouring pieces ask for the same nudge, and the two sides of a corner for one each.
  const double needed = (is_line ? CAROM_LINE_GAP : 0) - gap.distance - vec_dot(clear->nudge, gap.normal);
  if (too_near && needed > 0 && (!b->label.one_way || gap.normal.y < 0))
    clear->nudge = vec_step(clear->nudge, gap.normal, needed);
  return true;
}

static clearance clearance_at(const carom_mover *mover, carom_vec offset) {
  clearance clear = {{.offset = offset, .until = 1}, mover->heading, .line.distance = INFINITY};
  if (mover->among_lines || mover->among_one_ways)
    visit_near(mover, &clear.search, CAROM_RESTING, find_nudge);
  return clear;
}

double carom_mover_gap_to_line(const carom_mover *mover, carom_vec offset) {
  return clearance_at(mover, offset).line.distance;
}

void carom_mover_back_off(carom_mover *mover, carom_vec from) {
  const carom_vec end = mover_position(mover), back = vec_sub(from, end);
  const carom_shape_distance line = clearance_at(mover, vec(0, 0)).line;
  const double length = vec_length(back);
  // What runs exactly along a line has no side to keep to.
  const bool runs_along = line.distance == 0 && fabs(vec_dot(line.normal, back)) <= CAROM_ALONG_FACE * length;
  if (line.distance >= CAROM_LEAST_LINE_GAP || runs_along) return;
  const double least = min_of(carom_mover_gap_to_line(mover, back), CAROM_LEAST_LINE_GAP);
  if (line.distance >= least) return;
  double distance = CAROM_LINE_GAP / 4;
  while (distance < length && carom_mover_gap_to_line(mover, vec_scale(back, distance / length)) < least)
    distance *= 1.5;
  mover_set_position(mover, distance < length ? vec_step(end, back, distance / length) : from);
}

void carom_mover_attribute_hit_to_line(const carom_mover *mover, carom_hit *hit) {
  if (!mover->among_lines || carom_mover_gap_to(mover, vec(0, 0), (int32_t)hit->body) < 1.5 * CAROM_LINE_GAP)
    return;
  const carom_shape_distance line = clearance_at(mover, vec(0, 0)).line;
  if (line.distance > CAROM_FAR) return;
  hit->body = body_handle(mover->world, mover->world->found.items[line.label.obstacle]);
  hit->point = line.point;
  hit->normal = line.normal;
  hit->tile = line.label.tile;
  hit->part = line.label.part - 1;
}

static void nudge(carom_mover *mover, carom_vec by) {
  bool hit;
  carom_shape_cast impact;
  if (!vec_is_zero(by)) carom_mover_shift(mover, by, &hit, &impact);
}

carom_vec carom_mover_nudge(const carom_mover *mover) { return clearance_at(mover, vec(0, 0)).nudge; }

void carom_mover_keep_clear(carom_mover *mover) {
  carom_mover_gather_here(mover);
  nudge(mover, carom_mover_nudge(mover));
}

// What a leg would graze.
typedef struct grazes {
  carom_pair_search search;
  carom_vec direction;
  bool runs_along_line;
  double nearest, free_side; // of the first piece that it grazes on one side only
} grazes;

static bool find_graze(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  grazes *found = (grazes *)search;
  carom_difference difference;
  carom_subtract(a, vec(0, 0), b, &difference);
  const carom_vec right = vec_perp(found->direction);
  const double to_right = carom_difference_extent(&difference, right);
  const double to_left = carom_difference_extent(&difference, vec_negate(right));
  const double distance = -carom_difference_extent(&difference, vec_negate(found->direction));
  if (fabs(min_of(to_left, to_right)) > search->reach) return true;
  if (max_of(to_left, to_right) <= search->reach) {
    found->runs_along_line |= difference.hull.count > 1;
  } else if (distance < found->nearest) {
    found->nearest = distance;
    found->free_side = to_right < to_left ? 1 : -1;
  }
  return true;
}

void carom_mover_step_off_line(carom_mover *mover, carom_vec leg) {
  carom_mover_gather(mover, 0, leg);
  if (!mover->among_lines) return;
  grazes found = {{.delta = leg, .until = 1}, carom_unit(leg), .nearest = INFINITY};
  visit_near(mover, &found.search, CAROM_LINE_GAP / 4, find_graze);
  if (found.runs_along_line)
    nudge(mover, vec_scale(vec_perp(found.direction), found.free_side * CAROM_LINE_GAP));
}

typedef struct oblique_search {
  carom_pair_search search;
  carom_shape_cast *impact;
  bool found;
} oblique_search;

static bool find_oblique_hit(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  oblique_search *first = (oblique_search *)search;
  if (!piece_is_thin(a) || !piece_is_thin(b) || b->label.one_way) return true;
  carom_difference difference;
  carom_subtract(a, vec(0, 0), b, &difference);
  const carom_vec leg = search->delta;
  carom_vec normal = difference.hull.normals[0];
  if (vec_dot(normal, leg) > 0) normal = vec_negate(normal);
  const carom_vec along = carom_unit(carom_along_face(leg, normal));
  const double approach = -vec_dot(leg, normal), speed = vec_dot(leg, along);
  const double gap = -carom_difference_extent(&difference, normal);
  if (difference.hull.count < 2 || approach <= CAROM_ALONG_FACE * speed || approach > CAROM_OBLIQUE * speed ||
      carom_difference_thickness(&difference, normal) > CAROM_RESTING)
    return true;

  const double enters = max_of(-carom_difference_extent(&difference, vec_negate(along)) / speed, 0);
  const double time = max_of((gap - CAROM_LINE_GAP) / approach, enters);
  if (gap <= approach * enters ||
      time >= min_of(search->until, carom_difference_extent(&difference, along) / speed))
    return true;
  const carom_vec point = vec_add(search->origin, carom_facing_point(a, vec_scale(leg, time), b, normal));
  *first->impact =
      (carom_shape_cast){time, CAROM_LINE_GAP + approach * time, normal, point, b->label, false, true};
  first->found = true;
  search->until = time;
  return true;
}

bool carom_mover_meets_line_obliquely(const carom_mover *mover, carom_vec leg, double until,
                                      carom_shape_cast *out) {
  oblique_search first = {{.delta = leg, .until = until}, out, false};
  visit_near(mover, &first.search, CAROM_RESTING, find_oblique_hit);
  return first.found;
}
