#include "core/shapes/hull.h"

#include "core/base/tolerances.h"

carom_box carom_complete_hull(carom_hull *hull) {
  carom_box bounds = box_empty();
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec next = hull->points[next_corner(hull, i)];
    hull->normals[i] = vec_canonical(carom_unit(vec_perp(vec_sub(hull->points[i], next))));
    bounds = box_union(bounds, box_at(next));
  }
  return bounds;
}

carom_box carom_transform_hull(const carom_hull *hull, const carom_transform *t, carom_hull *out) {
  const int32_t count = out->count = hull->count;
  carom_vec *points = out->points, *normals = out->normals;
  const bool is_shift = transform_is_shift(t), is_mirrored = t->mirror < 0;
  // As transform_point and transform_direction, with x and y side by side.
  const carom_f64x2 position = f64x2_of(t->position), x_axis = f64x2_of(t->rotation) * t->mirror,
                    y_axis = f64x2_of(vec_perp(t->rotation));
  carom_f64x2 low = f64x2_of(box_low(box_empty())), high = f64x2_of(box_high(box_empty()));
  for (int32_t i = 0; i < count; i++) {
    // A mirror reverses the order, to keep it clockwise.
    carom_f64x2 point = f64x2_of(hull->points[is_mirrored && i ? count - i : i]),
                normal = f64x2_of(hull->normals[is_mirrored ? count - 1 - i : i]);
    if (!is_shift) {
      point = (x_axis * point[0] + y_axis * point[1]) * t->scale;
      normal = x_axis * normal[0] + y_axis * normal[1];
    }
    point += position;
    points[i] = vec_of(point);
    normals[i] = vec_of(normal);
    low = f64x2_min(low, point);
    high = f64x2_max(high, point);
  }
  return box_between(vec_of(low), vec_of(high));
}

double carom_hull_extent(const carom_hull *hull, carom_vec direction) {
  double extent = -INFINITY;
  for (int32_t i = 0; i < hull->count; i++) extent = max_of(extent, vec_dot(hull->points[i], direction));
  return extent;
}

bool carom_hull_has_face(const carom_hull *hull, carom_vec normal) {
  for (int32_t i = 0; i < hull->count && hull->count > 1; i++) {
    if (vec_dot(hull->normals[i], normal) > 1 - CAROM_FACE_MATCH) return true;
  }
  return false;
}

carom_span carom_hull_span(const carom_hull *hull, carom_vec direction, double tolerance) {
  const double threshold = carom_hull_extent(hull, direction) - tolerance;
  carom_span span = {INFINITY, -INFINITY};
  for (int32_t i = 0; i < hull->count; i++) {
    if (vec_dot(hull->points[i], direction) < threshold) continue;
    const double along = vec_cross(direction, hull->points[i]);
    span = (carom_span){min_of(span.low, along), max_of(span.high, along)};
  }
  return span;
}
