#include "core/collision/ray.h"

#include "core/base/tolerances.h"
#include "core/shapes/bounds.h"

static carom_ray_answer ray_at_circle(carom_vec from, carom_vec delta, double radius, double margin,
                                      double *time, carom_vec *outward) {
  const double squared = vec_dot(delta, delta), length = sqrt(squared);
  const double aside = vec_cross(from, delta), reach = radius * length, band = margin * length;
  if (fabs(aside) > reach + band) return CAROM_RAY_MISSES;
  if (fabs(aside) >= reach - band) return CAROM_RAY_UNSURE;
  const double half_chord = sqrt((reach - aside) * (reach + aside)), ahead = -vec_dot(from, delta);
  // At a shallow angle, a small distance from the circle is a long way along the ray.
  const double uncertainty = band * reach / half_chord, entry = ahead - half_chord;
  if (ahead + half_chord < -uncertainty || entry > squared + uncertainty) return CAROM_RAY_MISSES;
  if (entry <= uncertainty || entry >= squared - uncertainty) return CAROM_RAY_UNSURE;
  *time = entry / squared;
  *outward = vec_step(vec_scale(delta, -half_chord), vec_perp(delta), -aside);
  return CAROM_RAY_HITS;
}

static carom_ray_answer ray_at_polygon(carom_vec from, carom_vec delta, const carom_hull *hull, double margin,
                                       double *time, carom_vec *outward) {
  // Which side of the ray's line each corner is on tells the face where it goes in, with no division.
  const double band = margin * vec_manhattan(delta);
  double before = vec_cross(vec_sub(hull->points[hull->count - 1], from), delta), nearest = INFINITY;
  int32_t in = -1, out_again = -1;
  for (int32_t i = 0, face = hull->count - 1; i < hull->count; face = i++) {
    const double after = vec_cross(vec_sub(hull->points[i], from), delta);
    in = ((before < 0) & (after >= 0)) ? face : in;
    out_again = ((before >= 0) & (after < 0)) ? face : out_again;
    nearest = min_of(nearest, fabs(after));
    before = after;
  }
  if (nearest <= band) return CAROM_RAY_UNSURE;
  if (in < 0) return CAROM_RAY_MISSES;
  const carom_vec normal = hull->normals[in];
  const double gap = vec_dot(normal, vec_sub(from, hull->points[in])), closing = -vec_dot(normal, delta);
  if (gap <= margin)
    return vec_dot(hull->normals[out_again], vec_sub(from, hull->points[out_again])) > margin && gap < -margin
               ? CAROM_RAY_MISSES
               : CAROM_RAY_UNSURE;
  if (gap >= closing - margin) return gap > closing + margin ? CAROM_RAY_MISSES : CAROM_RAY_UNSURE;
  *time = gap / closing;
  *outward = normal;
  return CAROM_RAY_HITS;
}

carom_ray_answer carom_quick_ray(const carom_shape *shape, const carom_transform *t, carom_vec from,
                                 carom_vec delta, double *time, carom_vec *outward) {
  const bool is_circle = shape->hull.count == 1 && shape->radius > 0;
  if (shape->form != CAROM_FORM_CONVEX || (!is_circle && (shape->radius > 0 || shape->hull.count < 2)))
    return CAROM_RAY_UNSURE;
  double position_error = 4 * CAROM_ROUNDING * vec_manhattan(from);
  from = vec_sub(from, t->position);
  if (!transform_is_shift(t)) {
    from = untransform_vector(t, from);
    delta = untransform_vector(t, delta);
    position_error /= t->scale;
  }
  const double length = vec_manhattan(delta);
  const double margin = position_error + CAROM_FAST_PATH_MARGIN *
                                             (vec_manhattan(from) + vec_manhattan(box_size(shape->bounds)));
  // Past these, the squares below could overflow or underflow.
  if (!(length > 1 / CAROM_FAR && length < CAROM_FAR && margin < CAROM_FAR * CAROM_FAST_PATH_MARGIN))
    return CAROM_RAY_UNSURE;
  return is_circle ? ray_at_circle(from, delta, shape->radius, margin, time, outward)
                   : ray_at_polygon(from, delta, &shape->hull, margin, time, outward);
}

void carom_describe_ray_hit(const carom_collider *collider, carom_vec from, carom_vec delta, double time,
                            carom_vec outward, carom_shape_cast *out) {
  if (collider->shape->radius > 0) outward = carom_unit(outward);
  const carom_vec normal = vec_canonical(transform_direction(&collider->transform, outward));
  carom_vec point = vec_step(from, delta, time);
  // On an upright side the point is exact.
  if (collider->shape->upright_box && transform_is_square(&collider->transform)) {
    const carom_box box = carom_rough_bounds(collider);
    if (normal.y == 0)
      point.x = normal.x < 0 ? box.left : box.right;
    else
      point.y = normal.y < 0 ? box.top : box.bottom;
  }
  *out = (carom_shape_cast){
      time,  -time * vec_dot(normal, delta), normal, vec_canonical(point), {.one_way = collider->one_way},
      false, collider->shape->has_thin};
}

bool carom_ray_among(carom_vec from, carom_vec delta, carom_obstacles obstacles, carom_shape_cast *out) {
  const carom_collider *only = obstacles.items;
  double time;
  carom_vec outward;
  const carom_ray_answer verdict =
      obstacles_are_one_shape(obstacles)
          ? carom_quick_ray(only->shape, &only->transform, from, delta, &time, &outward)
          : CAROM_RAY_UNSURE;
  if (verdict == CAROM_RAY_HITS) carom_describe_ray_hit(only, from, delta, time, outward, out);
  if (verdict != CAROM_RAY_UNSURE) return verdict == CAROM_RAY_HITS;
  const carom_collider point = carom_point_collider(from);
  return carom_sweep_among(&point, delta, obstacles, &(carom_sweep_rules){.is_ray = true}, out);
}
