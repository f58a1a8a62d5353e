#include "world/narrow.h"

#include "geometry/query.h"
#include "world/sieve.h"

// Distances within this much of the coordinates are unclear.
#define DOUBT 0x1p-40

void carom_measure_core(carom_core *core, carom_transform transform) {
  const carom_shape *shape = core->shape;
  const bool is_shift = transform_is_shift(&transform), is_convex = shape->form == CAROM_FORM_CONVEX;
  transform.position = vec(0, 0);
  const carom_box bounds =
      is_shift ? shape->bounds : carom_rough_bounds(&(carom_posed){shape, transform, false});
  double size = 0;
  for (int32_t i = 0; i < 4; i++) {
    const double side = fabs((double[]){bounds.left, bounds.top, bounds.right, bounds.bottom}[i]);
    // An open shape is cut off somewhere within the limits, and rounded there.
    size += side < CAROM_FAR / 2 ? side : CAROM_MAX_NUMBER;
  }
  core->extent = box_grow(bounds, size * BOUNDS_ROUNDING);

  core->outline = OUTLINE_OTHER;
  if (shape->upright_box && transform_is_square(&transform))
    core->outline = OUTLINE_BOX;
  else if (is_convex && shape->hull.count == 1 && shape->radius > 0)
    core->outline = OUTLINE_CIRCLE;
  else if (is_convex && shape->hull.count > 2 && shape->radius == 0 && is_shift)
    core->outline = OUTLINE_POLYGON;
}

CAROM_INLINE double doubt_of(const carom_core *core) {
  const carom_box extent = core->extent;
  return (vec_manhattan(core->position) + vec_manhattan(vec(extent.left, extent.top)) +
          vec_manhattan(vec(extent.right, extent.bottom))) *
         DOUBT;
}

CAROM_INLINE carom_verdict verdict_of(double distance, double doubt) {
  return fabs(distance) > doubt ? (carom_verdict)(distance < 0) : UNCLEAR;
}

// A circle or a box, as a box that may have no size, grown by a radius that may be 0.
typedef struct rounded {
  carom_vec centre, half;
  double radius;
} rounded;

CAROM_INLINE rounded rounded_of(const carom_core *core, carom_vec position) {
  const carom_vec half = vec_scale(box_size(core->extent), 0.5);
  const double radius = half.x * (core->outline == OUTLINE_CIRCLE);
  return (rounded){vec_add(position, box_centre(core->extent)), vec(half.x - radius, half.y - radius),
                   radius};
}

// From the origin.
CAROM_INLINE double distance_to_rounded(rounded r) {
  const carom_vec gap = vec_sub(vec_abs(r.centre), r.half);
  const carom_vec outside = vec_scale(vec_add(gap, vec_abs(gap)), 0.5);
  const double widest = max_of(gap.x, gap.y);
  return vec_length(outside) + (widest - fabs(widest)) / 2 - r.radius;
}

// The widest gap that a face of the hull leaves to a box.
CAROM_INLINE double gap_to_box(const carom_hull *hull, carom_vec centre, carom_vec half) {
  double widest = -CAROM_FAR;
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec normal = hull->normals[i];
    widest =
        max_of(widest, vec_dot(normal, vec_sub(centre, hull->points[i])) - vec_dot(vec_abs(normal), half));
  }
  return widest;
}

// The same to another hull, which stands at `offset`.
static double gap_to_hull(const carom_hull *hull, const carom_hull *other, carom_vec offset) {
  double widest = -CAROM_FAR;
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec normal = hull->normals[i];
    double nearest = CAROM_FAR;
    for (int32_t j = 0; j < other->count; j++) nearest = min_of(nearest, vec_dot(normal, other->points[j]));
    widest = max_of(widest, nearest + vec_dot(normal, vec_sub(offset, hull->points[i])));
  }
  return widest;
}

// From a point outside of the hull.
static double distance_to_hull(const carom_hull *hull, carom_vec point) {
  double nearest = CAROM_FAR;
  for (int32_t i = 0, last = hull->count - 1; i < hull->count; last = i++) {
    const carom_vec normal = hull->normals[last], from = vec_sub(point, hull->points[last]);
    const double before = -vec_cross(normal, from),
                 after = vec_cross(normal, vec_sub(point, hull->points[i]));
    const double past = max_of(before, after);
    const carom_vec gap = vec(vec_dot(normal, from), (past + fabs(past)) / 2);
    nearest = min_of(nearest, vec_dot(gap, gap));
  }
  return sqrt(nearest);
}

carom_verdict carom_cores_overlap(const carom_core *a, const carom_core *b) {
  if (a->outline < b->outline) {
    const carom_core *simpler = a;
    a = b;
    b = simpler;
  }
  if (b->outline == OUTLINE_OTHER) return box_meets(core_bounds(a), core_bounds(b)) ? UNCLEAR : CLEARLY_NOT;
  const double doubt = doubt_of(a) + doubt_of(b);
  const carom_vec offset = vec_sub(b->position, a->position);
  const carom_hull *hull = &a->shape->hull;
  if (b->outline == OUTLINE_POLYGON) {
    const double gap = gap_to_hull(hull, &b->shape->hull, offset);
    if (gap > doubt) return CLEARLY_NOT;
    return verdict_of(max_of(gap, gap_to_hull(&b->shape->hull, hull, vec_negate(offset))), doubt);
  }

  // This is the distance itself, unless `a` is a polygon: then it is that to its bounds.
  const rounded r = rounded_of(b, offset), own = rounded_of(a, vec(0, 0));
  const double distance = distance_to_rounded(
      (rounded){vec_sub(r.centre, own.centre), vec_add(r.half, own.half), r.radius + own.radius});
  if (a->outline != OUTLINE_POLYGON) return verdict_of(distance, doubt);
  const double gap = gap_to_box(hull, r.centre, r.half);
  if (b->outline == OUTLINE_BOX) return verdict_of(max_of(gap, distance), doubt);
  return verdict_of((gap > 0 && gap < r.radius + doubt ? distance_to_hull(hull, r.centre) : gap) - r.radius,
                    doubt);
}

carom_verdict carom_core_contains(const carom_core *core, carom_vec point) {
  const carom_vec local = vec_sub(point, core->position);
  if (core->outline == OUTLINE_OTHER) return UNCLEAR;
  if (core->outline != OUTLINE_POLYGON)
    return verdict_of(distance_to_rounded(rounded_of(core, vec_negate(local))), doubt_of(core));
  return verdict_of(gap_to_box(&core->shape->hull, local, vec(0, 0)), doubt_of(core));
}

bool carom_posed_overlap(const carom_posed *a, const carom_posed *b) {
  return carom_overlaps_among(a->shape->obstacle_only ? b : a, one_obstacle(a->shape->obstacle_only ? a : b),
                              0);
}

bool carom_bodies_overlap(const carom_world *world, int32_t i, int32_t j) {
  const carom_verdict verdict = carom_cores_overlap(&world->cores[i], &world->cores[j]);
  if (verdict != UNCLEAR) return verdict;
  const carom_posed a = body_posed(world, i), b = body_posed(world, j);
  return carom_posed_overlap(&a, &b);
}

bool carom_body_contains(const carom_world *world, int32_t index, carom_vec point) {
  const carom_verdict verdict = carom_core_contains(&world->cores[index], point);
  if (verdict != UNCLEAR) return verdict;
  const carom_posed posed = body_posed(world, index);
  return carom_contains(&posed, point);
}
