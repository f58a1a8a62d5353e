#include "core/collision/distance.h"

#include "core/collision/features.h"

// Each level halves the angle in which a second low point of a curve could hide.
#define CURVE_LEVELS 9

// Of faces that are equally near, the one that points most upward.
static carom_piece_distance nearest_face(const carom_hull *hull) {
  int32_t best = 0;
  double height = -INFINITY;
  for (int32_t i = 0; i < hull->count; i++) {
    const double above = -vec_dot(hull->normals[i], hull->points[i]);
    if (above == height && hull->normals[i].y < hull->normals[best].y) best = i;
    best = above > height ? i : best;
    height = max_of(height, above);
  }
  return (carom_piece_distance){height, hull->normals[best]};
}

static carom_piece_distance hull_gap(const carom_difference *d) {
  const carom_hull *hull = &d->hull;
  if (hull->count == 1)
    return (carom_piece_distance){vec_length(hull->points[0]), carom_unit(vec_negate(hull->points[0]))};
  const carom_piece_distance face = nearest_face(hull);
  const double error = vec_manhattan(d->error);
  if (face.distance < -error) return face;

  // It is outside, or too near to tell, as it always is when in line with a hull that has no area.
  carom_piece_distance gap = {INFINITY, face.normal};
  carom_vec corner = hull->points[0];
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec normal = hull->normals[i], from = hull->points[i];
    const carom_vec to = hull->points[next_corner(hull, i)];
    if (vec_dot(from, from) < vec_dot(corner, corner)) corner = from;
    const double above = -vec_dot(normal, from);
    if (above >= face.distance - 2 * error && vec_cross(normal, from) <= 0 && vec_cross(normal, to) >= 0 &&
        (isinf(gap.distance) || above > gap.distance))
      gap = (carom_piece_distance){above, normal};
  }
  if (!isinf(gap.distance)) return gap.distance > error ? gap : face;
  const double distance = vec_length(corner);
  return distance > error ? (carom_piece_distance){distance, carom_unit(vec_negate(corner))} : face;
}

// The distance is the most that the origin lies above any tangent, so the search is over normals.
static void try_end(void *context, const carom_feature *feature) {
  carom_piece_distance *best = context;
  const double above = -vec_dot(feature->to.normal, feature->to.point);
  if (above > best->distance) *best = (carom_piece_distance){above, feature->to.normal};
}

// The most that the origin lies above any line through `point` with a normal between the two.
static double highest_above(carom_vec point, carom_vec first, carom_vec last) {
  if (vec_cross(first, point) <= 0 && vec_cross(last, point) >= 0 && vec_dot(vec_add(first, last), point) < 0)
    return vec_length(point);
  return -min_of(vec_dot(first, point), vec_dot(last, point));
}

static void search_curve(carom_piece_distance *best, const carom_feature *curve, int levels) {
  const carom_support from = curve->from, to = curve->to;
  const double error = vec_manhattan(curve->difference->error);
  // The curve lies outside its chord, which limits how high any of its tangents can leave the origin.
  carom_vec across = carom_unit(vec_perp(vec_sub(from.point, to.point)));
  if (!(vec_cross(from.normal, across) > 0 && vec_cross(across, to.normal) > 0))
    across = carom_unit(vec_add(from.normal, to.normal));
  if (levels == 0 || max_of(highest_above(from.point, from.normal, across),
                            highest_above(to.point, across, to.normal)) < best->distance - error)
    return;
  const double at_from = carom_support_recedes(NULL, from), at_to = carom_support_recedes(NULL, to);
  const bool has_peak = at_from < -error && at_to > error;
  const carom_support middle = has_peak
                                   ? carom_solve_curve(curve, carom_support_recedes, NULL, at_from, at_to)
                                   : carom_support_at(curve, across);
  // Near a peak the height is too flat to compare, so a solved normal wins a near tie and others lose it.
  const double above = -vec_dot(middle.normal, middle.point);
  if (above > best->distance + (has_peak ? -error : error))
    *best = (carom_piece_distance){above, middle.normal};
  // From outside there is only one peak.
  if (has_peak && best->distance > 0) return;
  carom_feature half = *curve;
  half.to = middle;
  search_curve(best, &half, levels - 1);
  half.from = middle;
  half.to = to;
  search_curve(best, &half, levels - 1);
}

static void try_curve(void *best, const carom_feature *feature) {
  if (feature->face < 0) search_curve(best, feature, CURVE_LEVELS);
}

carom_piece_distance carom_difference_distance(const carom_difference *d) {
  carom_piece_distance gap = {-INFINITY, {0, -1}};
  if (d->has_ellipse) {
    carom_each_feature(d, try_end, &gap);
    carom_each_feature(d, try_curve, &gap);
  } else {
    gap = hull_gap(d);
    gap.distance -= d->radius;
  }
  if (fabs(gap.distance) <= difference_error(d, gap.normal)) gap.distance = 0;
  return gap;
}

carom_piece_distance carom_pair_distance(const carom_pair_search *search, const carom_piece *a,
                                         const carom_piece *b) {
  carom_difference d;
  carom_subtract(a, search->offset, b, &d);
  return carom_difference_distance(&d);
}
