#include "geometry/quick_contact.h"

// Distances under this, relative to the sizes at hand, are left to the general routine.
#define CLEAR_CUT 1e-9

// Tries the faces of `hull` against `other`, which is moved by `offset`. `sign` is that of the normals.
static void try_faces(const carom_hull *hull, const carom_hull *other, carom_vec offset, double sign,
                      carom_gap *best) {
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec normal = hull->normals[i];
    const double level = vec_dot(normal, vec_sub(hull->points[i], offset));
    double height = INFINITY;
    // One corner that is deep enough rules the face out.
    for (int32_t k = 0; k < other->count && height >= best->distance; k++)
      height = min_of(height, vec_dot(normal, other->points[k]) - level);
    if (height > best->distance || (height == best->distance && sign * normal.y < best->normal.y))
      *best = (carom_gap){height, vec_scale(normal, sign)};
  }
}

// Turns and scales a hull about its own origin, where it needs that.
static const carom_hull *hull_of(const carom_posed *posed, carom_piece *room) {
  if (transform_is_shift(&posed->transform)) return &posed->shape->hull;
  carom_transform about_origin = posed->transform;
  about_origin.position = vec(0, 0);
  carom_place_simple(room, posed->shape, &about_origin, vec(0, 0));
  return &room->hull;
}

static bool is_circle(const carom_shape *shape) { return shape->hull.count == 1 && shape->radius > 0; }
static bool is_polygon(const carom_shape *shape) { return shape->hull.count > 2 && shape->radius == 0; }

// Its coordinates are of its own size, so they lose nothing when they are multiplied.
static bool is_near_origin(const carom_shape *shape) {
  return vec_manhattan(box_magnitude(shape->bounds)) <= 16 * vec_manhattan(box_size(shape->bounds));
}

static double size_of(const carom_posed *posed) {
  return vec_manhattan(box_magnitude(posed->shape->bounds)) * posed->transform.scale;
}

CAROM_NOINLINE bool carom_quick_contact(const carom_posed *a, const carom_posed *b, carom_touch *out) {
  if (a->shape->form != CAROM_FORM_CONVEX || b->shape->form != CAROM_FORM_CONVEX) return false;
  const carom_vec origin = b->transform.position, offset = vec_sub(a->transform.position, origin);
  const double size = size_of(a) + size_of(b), noise = CAROM_ROUNDING * (size + vec_manhattan(origin));
  carom_gap gap = {-INFINITY, {0, -1}};
  carom_vec point = {0, 0};
  if (is_circle(a->shape) && is_circle(b->shape)) {
    const double radius = b->shape->radius * b->transform.scale;
    gap = (carom_gap){vec_length(offset) - (a->shape->radius * a->transform.scale + radius),
                      carom_unit(offset)};
    point = vec_scale(gap.normal, radius);
  } else if (is_polygon(a->shape) && is_polygon(b->shape) && is_near_origin(a->shape) &&
             is_near_origin(b->shape)) {
    carom_piece rooms[2];
    const carom_hull *of_a = hull_of(a, &rooms[0]), *of_b = hull_of(b, &rooms[1]);
    try_faces(of_b, of_a, offset, 1, &gap);
    if (gap.distance <= 0) try_faces(of_a, of_b, vec_negate(offset), -1, &gap);
    if (gap.distance < 0) {
      const double tolerance = 4 * CAROM_ROUNDING * size, shift = vec_cross(gap.normal, offset);
      const carom_span back = carom_hull_span(of_a, vec_negate(gap.normal), tolerance);
      const carom_span front = carom_hull_span(of_b, gap.normal, tolerance);
      const double along = (max_of(shift - back.high, front.low) + min_of(shift - back.low, front.high)) / 2;
      point =
          vec_step(vec_scale(gap.normal, carom_hull_extent(of_b, gap.normal)), vec_perp(gap.normal), along);
    }
  } else {
    return false;
  }
  *out = (carom_touch){
      gap.distance, vec_tidy(gap.normal), vec_tidy(vec_add(origin, point)), {.one_way = b->one_way}};
  return fabs(gap.distance) > CLEAR_CUT * size + noise;
}
