#include "core/collision/quick_contact.h"

#include "core/base/tolerances.h"

// One hull's faces against the other's corners.
typedef struct side {
  const carom_hull *hull, *other;
  carom_vec offset; // of the other
  double sign;      // turns its normals into normals of the contact
} side;

typedef struct best_face {
  const side *side;
  int32_t index;
  double height; // of the other hull's lowest corner
} best_face;

static carom_vec normal_of(best_face face) {
  return vec_scale(face.side->hull->normals[face.index], face.side->sign);
}

// Two faces at a time. Of equal ones, the normal that points most upward wins, as in the general routine.
static inline void try_faces(const side *s, best_face *best) {
  const carom_hull *hull = s->hull;
  for (int32_t i = 0; i < hull->count; i += 2) {
    const int32_t faces[] = {i, min_int(i + 1, hull->count - 1)};
    const carom_vec first = hull->normals[faces[0]], second = hull->normals[faces[1]];
    const carom_f64x2 x = {first.x, second.x}, y = {first.y, second.y};
    carom_f64x2 lowest = {INFINITY, INFINITY};
    for (const carom_vec *p = s->other->points, *end = p + s->other->count; p < end; p++)
      lowest = f64x2_min(lowest, x * p->x + y * p->y);
    const double heights[] = {lowest[0] - vec_dot(first, vec_sub(hull->points[faces[0]], s->offset)),
                              lowest[1] - vec_dot(second, vec_sub(hull->points[faces[1]], s->offset))};
    for (int k = 0; k < 2 && max_of(heights[0], heights[1]) >= best->height; k++) {
      const best_face face = {s, faces[k], heights[k]};
      if (face.height > best->height ||
          (face.height == best->height && normal_of(face).y < normal_of(*best).y))
        *best = face;
    }
  }
}

// The middle of what the face shares with the other hull's lowest corners, on the hull of `b`.
static carom_vec meeting_point(best_face face, double tolerance) {
  const side *s = face.side;
  const carom_vec normal = s->hull->normals[face.index], from = s->hull->points[face.index];
  const carom_vec to = s->hull->points[next_corner(s->hull, face.index)];
  const double threshold = vec_dot(normal, vec_sub(from, s->offset)) + face.height + tolerance;
  carom_span corners = {INFINITY, -INFINITY};
  for (int32_t i = 0; i < s->other->count; i++) {
    if (vec_dot(normal, s->other->points[i]) > threshold) continue;
    const double along = vec_cross(normal, vec_add(s->other->points[i], s->offset));
    corners = (carom_span){min_of(corners.low, along), max_of(corners.high, along)};
  }
  const double along =
      (max_of(corners.low, vec_cross(normal, from)) + min_of(corners.high, vec_cross(normal, to))) / 2;
  const carom_vec on_face = vec_step(vec_scale(normal, vec_dot(normal, from)), vec_perp(normal), along);
  return s->sign > 0 ? on_face : vec_sub(vec_step(on_face, normal, face.height), s->offset);
}

// Turns and scales a hull about its own origin, where it needs that.
static const carom_hull *hull_of(const carom_collider *collider, carom_piece *room) {
  if (transform_is_shift(&collider->transform)) return &collider->shape->hull;
  carom_transform about_origin = collider->transform;
  about_origin.position = vec(0, 0);
  carom_place_simple(room, collider->shape, &about_origin, vec(0, 0));
  return &room->hull;
}

static bool is_circle(const carom_shape *shape) { return shape->hull.count == 1 && shape->radius > 0; }
static bool is_polygon(const carom_shape *shape) { return shape->hull.count > 2 && shape->radius == 0; }

static inline double size_of(const carom_collider *collider) {
  const carom_box box = collider->shape->bounds;
  return (fabs(box.left) + fabs(box.top) + fabs(box.right) + fabs(box.bottom)) * collider->transform.scale;
}

// Its coordinates are of its own size, so they lose nothing when they are multiplied.
static inline bool is_near_origin(const carom_collider *collider) {
  return size_of(collider) <=
         32 * vec_manhattan(box_size(collider->shape->bounds)) * collider->transform.scale;
}

carom_verdict carom_quick_contact(const carom_collider *a, const carom_collider *b,
                                  carom_shape_distance *out) {
  if (a->shape->form != CAROM_FORM_CONVEX || b->shape->form != CAROM_FORM_CONVEX) return UNCLEAR;
  const carom_vec origin = b->transform.position, offset = vec_sub(a->transform.position, origin);
  const double size = size_of(a) + size_of(b), error = CAROM_ROUNDING * (size + vec_manhattan(origin));
  carom_piece_distance gap = {-INFINITY, {0, -1}};
  carom_vec point = {0, 0};
  if (is_circle(a->shape) && is_circle(b->shape)) {
    const double radius = b->shape->radius * b->transform.scale;
    gap = (carom_piece_distance){vec_length(offset) - (a->shape->radius * a->transform.scale + radius),
                                 carom_unit(offset)};
    point = vec_scale(gap.normal, radius);
  } else if (is_polygon(a->shape) && is_polygon(b->shape) && is_near_origin(a) && is_near_origin(b)) {
    carom_piece rooms[2];
    const carom_hull *of_a = hull_of(a, &rooms[0]), *of_b = hull_of(b, &rooms[1]);
    const side sides[] = {{of_b, of_a, offset, 1}, {of_a, of_b, vec_negate(offset), -1}};
    best_face best = {sides, 0, -INFINITY};
    for (int i = 0; i < 2 && best.height <= 0; i++) try_faces(&sides[i], &best);
    gap = (carom_piece_distance){best.height, normal_of(best)};
    if (gap.distance < 0) point = meeting_point(best, 2 * CAROM_ROUNDING * size);
  } else {
    return UNCLEAR;
  }
  if (!(fabs(gap.distance) > CAROM_FAST_PATH_MARGIN * size + error)) return UNCLEAR;
  if (gap.distance > 0) return CLEARLY_APART;
  *out = (carom_shape_distance){gap.distance,
                                vec_canonical(gap.normal),
                                vec_canonical(vec_add(origin, point)),
                                {.one_way = b->one_way}};
  return CLEARLY_OVERLAPPING;
}
