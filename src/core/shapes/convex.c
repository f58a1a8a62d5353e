#include "core/shapes/convex.h"

#include "core/base/assertions.h"
#include "core/base/tolerances.h"
#include "core/shapes/ellipse.h"
#include "core/shapes/shape.h"

carom_convex carom_convex_of_hull(const carom_hull *hull, const carom_transform *t, carom_hull_room *room) {
  carom_convex convex = {.hull = *hull, .position = t->position};
  if (transform_is_shift(t)) return convex;
  convex.hull = (carom_hull){0, room->points, room->normals};
  carom_transform_hull(hull, &(carom_transform){{0, 0}, t->rotation, t->scale, t->mirror}, &convex.hull);
  return convex;
}

carom_convex carom_convex_of(const carom_shape *shape, const carom_transform *t, carom_hull_room *room) {
  CAROM_ASSERT(shape->form <= CAROM_FORM_ELLIPSE);
  carom_convex convex = carom_convex_of_hull(&shape->hull, t, room);
  convex.radius = shape->radius * t->scale;
  convex.is_ellipse = shape->form == CAROM_FORM_ELLIPSE;
  if (!convex.is_ellipse) return convex;
  convex.radii = vec_scale(shape->radii, t->scale);
  convex.axis = t->rotation;
  return convex;
}

double carom_convex_extent(const carom_convex *convex, carom_vec direction) {
  const double inflation = convex->is_ellipse
                               ? vec_dot(ellipse_support(convex->radii, convex->axis, direction), direction)
                               : convex->radius;
  return vec_dot(convex->position, direction) + carom_hull_extent(&convex->hull, direction) + inflation;
}

double carom_convex_thickness(const carom_convex *convex) {
  if (convex->is_ellipse) return 2 * min_of(convex->radii.x, convex->radii.y);
  const carom_hull *hull = &convex->hull;
  if (hull->count < 3) return 2 * convex->radius;
  double double_area = 0, perimeter = 0;
  for (int32_t i = 0, before = hull->count - 1; i < hull->count; before = i++) {
    const double length = vec_cross(hull->normals[before], vec_sub(hull->points[i], hull->points[before]));
    perimeter += length;
    double_area += length * vec_dot(hull->normals[before], vec_sub(hull->points[i], hull->points[0]));
  }
  return max_of(double_area, 0) / (perimeter + CAROM_NEARLY_ZERO) + 2 * convex->radius;
}

static carom_span ellipse_chord(carom_vec radii, carom_vec axis, double y) {
  const carom_vec lowest = ellipse_support(radii, axis, vec(0, 1));
  const double share = y / lowest.y;
  if (!(fabs(share) < 1)) return (carom_span){INFINITY, -INFINITY};
  const double half = radii.x * radii.y / lowest.y * sqrt(1 - share * share);
  return (carom_span){lowest.x * share - half, lowest.x * share + half};
}

static carom_span span_with(carom_span span, double low, double high) {
  return (carom_span){min_of(span.low, low), max_of(span.high, high)};
}

carom_span carom_convex_chord(const carom_convex *convex, double y) {
  const carom_hull *hull = &convex->hull;
  const double radius = convex->radius;
  carom_span chord = {INFINITY, -INFINITY};
  y -= convex->position.y;
  if (convex->is_ellipse) chord = ellipse_chord(convex->radii, convex->axis, y);
  for (int32_t i = 0, before = hull->count - 1; i < hull->count; before = i++) {
    const carom_vec corner = hull->points[i], normal = hull->normals[before];
    const double square = radius * radius - (y - corner.y) * (y - corner.y);
    if (square > 0) chord = span_with(chord, corner.x - sqrt(square), corner.x + sqrt(square));
    const carom_vec from = vec_step(hull->points[before], normal, radius),
                    to = vec_step(corner, normal, radius);
    if ((from.y < y) == (to.y < y)) continue;
    const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
    chord = span_with(chord, x, x);
  }
  return (carom_span){chord.low + convex->position.x, chord.high + convex->position.x};
}
