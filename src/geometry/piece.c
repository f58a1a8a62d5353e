#include "geometry/piece.h"

static void set_noise(carom_piece *piece, const carom_transform *t, carom_vec blur) {
  carom_vec size = box_magnitude(piece->bounds);
  // A turn mixes the axes, and a turn or scale rounds before the large parts of a sum cancel.
  if (!transform_is_square(t))
    size.x = size.y = size.x + size.y + vec_manhattan(t->position) / 4;
  else if (t->scale != 1)
    size = vec_step(size, vec_abs(t->position), 0.25);
  piece->noise = vec_step(blur, size, CAROM_ROUNDING);
}

CAROM_NOINLINE void carom_place_hull(carom_piece *piece, const carom_hull *hull, double radius,
                                     const carom_transform *t, carom_vec blur) {
  const int32_t count = piece->hull.count = hull->count;
  carom_vec *points = piece->hull.points, *normals = piece->hull.normals;
  const bool is_shift = transform_is_shift(t), is_mirrored = t->mirror < 0;
  carom_box bounds = box_empty();
  for (int32_t i = 0; i < count; i++) {
    if (is_shift) {
      points[i] = vec_add(hull->points[i], t->position);
      normals[i] = hull->normals[i];
    } else {
      // A mirror reverses the order, to keep it clockwise.
      points[i] = transform_point(t, hull->points[is_mirrored && i ? count - i : i]);
      normals[i] = transform_direction(t, hull->normals[is_mirrored ? count - 1 - i : i]);
    }
    bounds = box_union(bounds, box_at(points[i]));
  }
  piece->radius = radius * t->scale;
  piece->is_ellipse = false;
  piece->cuts = 0;
  piece->bounds = box_grow(bounds, piece->radius);
  set_noise(piece, t, blur);
}

CAROM_NOINLINE void carom_place_simple(carom_piece *piece, const carom_shape *shape, const carom_transform *t,
                                       carom_vec blur) {
  piece_use_storage(piece);
  carom_place_hull(piece, &shape->hull, shape->radius, t, blur);
  if (shape->form != CAROM_FORM_ELLIPSE) return;
  piece->is_ellipse = true;
  piece->axis = t->rotation;
  piece->radii = vec_scale(shape->radii, t->scale);
  const carom_vec half = vec(carom_piece_bulge(piece, vec(1, 0)).x, carom_piece_bulge(piece, vec(0, 1)).y);
  piece->bounds = box_shift((carom_box){-half.x, -half.y, half.x, half.y}, piece->hull.points[0]);
  set_noise(piece, t, blur);
}

CAROM_NOINLINE carom_vec carom_piece_bulge(const carom_piece *piece, carom_vec direction) {
  if (!piece->is_ellipse) return vec_scale(direction, piece->radius);
  const carom_vec radii = piece->radii, axis = piece->axis;
  const carom_vec on_circle =
      carom_unit(vec(vec_dot(axis, direction) * radii.x, vec_cross(axis, direction) * radii.y));
  return vec_step(vec_scale(axis, on_circle.x * radii.x), vec_perp(axis), on_circle.y * radii.y);
}

CAROM_NOINLINE double carom_hull_extent(const carom_hull *hull, carom_vec direction) {
  double extent = -INFINITY;
  for (int32_t i = 0; i < hull->count; i++) extent = max_of(extent, vec_dot(hull->points[i], direction));
  return extent;
}

bool carom_hull_has_face(const carom_hull *hull, carom_vec normal) {
  for (int32_t i = 0; i < hull->count && hull->count > 1; i++) {
    if (vec_dot(hull->normals[i], normal) > 1 - 1e-12) return true;
  }
  return false;
}

double carom_piece_extent(const carom_piece *piece, carom_vec direction) {
  return carom_hull_extent(&piece->hull, direction) +
         (piece->is_ellipse ? vec_dot(carom_piece_bulge(piece, direction), direction) : piece->radius);
}

CAROM_NOINLINE carom_span carom_hull_span(const carom_hull *hull, carom_vec direction, double tolerance) {
  const double threshold = carom_hull_extent(hull, direction) - tolerance;
  carom_span span = {INFINITY, -INFINITY};
  for (int32_t i = 0; i < hull->count; i++) {
    if (vec_dot(hull->points[i], direction) < threshold) continue;
    const double along = vec_cross(direction, hull->points[i]);
    span = (carom_span){min_of(span.low, along), max_of(span.high, along)};
  }
  return span;
}

// How much an error in the normal moves the point that faces it.
static double wobble(const carom_piece *piece) {
  if (!piece->is_ellipse) return piece->radius;
  const double longer = max_of(piece->radii.x, piece->radii.y);
  return longer * longer / max_of(min_of(piece->radii.x, piece->radii.y), 1e-300);
}

static carom_span facing_span(const carom_piece *piece, carom_vec direction, double tolerance) {
  const carom_span span = carom_hull_span(&piece->hull, direction, tolerance);
  const double shift = piece->is_ellipse ? vec_cross(direction, carom_piece_bulge(piece, direction)) : 0;
  return (carom_span){span.low + shift, span.high + shift};
}

CAROM_NOINLINE carom_vec carom_facing_point(const carom_piece *a, carom_vec offset, const carom_piece *b,
                                            carom_vec normal) {
  const double tolerance = 4 * vec_dot(vec_add(a->noise, b->noise), vec_abs(normal));
  const double shift = vec_cross(normal, offset);
  const carom_span reversed = facing_span(a, vec_negate(normal), tolerance);
  const carom_span of_a = {shift - reversed.high, shift - reversed.low},
                   of_b = facing_span(b, normal, tolerance);
  double along = (max_of(of_a.low, of_b.low) + min_of(of_a.high, of_b.high)) / 2;
  // If rounding has parted the two, believe the one that it moves less.
  const carom_span surer = wobble(a) < wobble(b) ? of_a : of_b;
  along = clamp(along, surer.low, surer.high);
  return vec_step(vec_scale(normal, carom_piece_extent(b, normal)), vec_perp(normal), along);
}
