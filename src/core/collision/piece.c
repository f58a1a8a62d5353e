#include "core/collision/piece.h"

#include "core/base/assertions.h"
#include "core/base/tolerances.h"
#include "core/shapes/ellipse.h"
#include "core/shapes/shape.h"

static void set_error(carom_piece *piece, const carom_transform *t, carom_vec position_error) {
  carom_vec size = box_magnitude(piece->bounds);
  // A turn mixes the axes, and a turn or scale rounds before the large parts of a sum cancel.
  if (!transform_is_square(t))
    size.x = size.y = size.x + size.y + vec_manhattan(t->position) / 4;
  else if (t->scale != 1)
    size = vec_step(size, vec_abs(t->position), 0.25);
  piece->error = vec_step(position_error, size, CAROM_ROUNDING);
}

void carom_place_hull(carom_piece *piece, const carom_hull *hull, double radius, const carom_transform *t,
                      carom_vec position_error) {
  const carom_box bounds = carom_transform_hull(hull, t, &piece->hull);
  piece->radius = radius * t->scale;
  piece->is_ellipse = false;
  piece->internal_faces = 0;
  piece->bounds = box_grow(bounds, piece->radius);
  set_error(piece, t, position_error);
}

void carom_place_simple(carom_piece *piece, const carom_shape *shape, const carom_transform *t,
                        carom_vec position_error) {
  CAROM_ASSERT(shape->form <= CAROM_FORM_ELLIPSE);
  piece_use_storage(piece);
  carom_place_hull(piece, &shape->hull, shape->radius, t, position_error);
  if (shape->form != CAROM_FORM_ELLIPSE) return;
  piece->is_ellipse = true;
  piece->axis = t->rotation;
  piece->radii = vec_scale(shape->radii, t->scale);
  piece->bounds = box_shift(ellipse_bounds(piece->radii, piece->axis), piece->hull.points[0]);
  set_error(piece, t, position_error);
}

carom_vec carom_piece_inflation(const carom_piece *piece, carom_vec direction) {
  return piece->is_ellipse ? ellipse_support(piece->radii, piece->axis, direction)
                           : vec_scale(direction, piece->radius);
}

double carom_piece_extent(const carom_piece *piece, carom_vec direction) {
  return carom_hull_extent(&piece->hull, direction) +
         (piece->is_ellipse ? vec_dot(carom_piece_inflation(piece, direction), direction) : piece->radius);
}

// The largest radius of curvature. An error in the normal moves the support point in proportion to it.
static double curvature_radius(const carom_piece *piece) {
  if (!piece->is_ellipse) return piece->radius;
  const double longer = max_of(piece->radii.x, piece->radii.y);
  return longer * longer / max_of(min_of(piece->radii.x, piece->radii.y), CAROM_NEARLY_ZERO);
}

static carom_span facing_span(const carom_piece *piece, carom_vec direction, double tolerance) {
  const carom_span span = carom_hull_span(&piece->hull, direction, tolerance);
  const double shift = piece->is_ellipse ? vec_cross(direction, carom_piece_inflation(piece, direction)) : 0;
  return (carom_span){span.low + shift, span.high + shift};
}

carom_vec carom_facing_point(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_vec normal) {
  const double tolerance = 4 * vec_dot(vec_add(a->error, b->error), vec_abs(normal));
  const double shift = vec_cross(normal, offset);
  const carom_span reversed = facing_span(a, vec_negate(normal), tolerance);
  const carom_span of_a = {shift - reversed.high, shift - reversed.low},
                   of_b = facing_span(b, normal, tolerance);
  double along = (max_of(of_a.low, of_b.low) + min_of(of_a.high, of_b.high)) / 2;
  // If rounding has parted the two spans, trust that of the sharper piece.
  const carom_span sharper = curvature_radius(a) < curvature_radius(b) ? of_a : of_b;
  along = clamp(along, sharper.low, sharper.high);
  return vec_step(vec_scale(normal, carom_piece_extent(b, normal)), vec_perp(normal), along);
}
