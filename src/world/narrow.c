#include "world/narrow.h"

#include "geometry/query.h"
#include "world/search.h"

// A convex shape along the world's axes. The first point is repeated at the end.
typedef struct outline {
  carom_vec points[CAROM_PIECE_POINTS + 1], normals[CAROM_PIECE_POINTS];
  int32_t count;
  double radius, magnitude;
} outline;

static CAROM_NOINLINE void lay_out(const carom_posed *posed, carom_vec origin, outline *out) {
  const carom_hull hull = posed->shape->hull;
  const carom_transform *t = &posed->transform;
  const carom_duo across = duo_of(t->rotation) * t->mirror, down = duo_of(vec_perp(t->rotation));
  const carom_duo offset = duo_of(t->position) - duo_of(origin);
  carom_duo magnitude = {0, 0};
  for (int32_t i = 0; i < hull.count; i++) {
    const carom_duo point = (across * hull.points[i].x + down * hull.points[i].y) * t->scale;
    magnitude = duo_max(magnitude, duo_abs(point));
    out->points[i] = vec_of(offset + point);
    if (hull.count > 1) out->normals[i] = vec_of(across * hull.normals[i].x + down * hull.normals[i].y);
  }
  out->points[hull.count] = out->points[0];
  out->count = hull.count;
  out->radius = posed->shape->radius * t->scale;
  out->magnitude = duo_sum(magnitude + duo_abs(duo_of(t->position))) + out->radius;
}

// Rounds the extent's corners as far as the polygon allows, and finds how much of that is solid.
static CAROM_COLD void fit_polygon(carom_core *core, const carom_posed *posed) {
  outline polygon;
  lay_out(posed, box_centre(core->extent), &polygon);
  const carom_vec half = vec_scale(box_size(core->extent), 0.5);
  const double widest = min_of(half.x, half.y);
  double radius = widest, solid = 1;
  for (int32_t i = 0; i < polygon.count; i++) {
    const carom_vec inset = vec_sub(half, vec_abs(polygon.points[i]));
    radius = min_of(radius, inset.x + inset.y + sqrt(max_of(2 * inset.x * inset.y, 0)));
  }
  core->rounding = (uint8_t)clamp(radius / widest * 255, 0, 255);
  radius = widest * core->rounding / 255;
  for (int32_t i = 0; i < polygon.count; i++) {
    const carom_vec normal = polygon.normals[i];
    const double reach = vec_dot(vec_abs(normal), vec_sub(half, vec(radius, radius))) + radius;
    solid = min_of(solid, vec_dot(normal, polygon.points[i]) / reach);
  }
  core->solid = (uint8_t)max_of(solid * 255, 0);
}

CAROM_COLD void carom_measure_core(carom_core *core, const carom_transform *transform) {
  const carom_shape *shape = core->shape;
  carom_posed posed = {shape, *transform, false};
  posed.transform.position = vec(0, 0);
  const carom_box bounds = carom_rough_bounds(&posed);
  const double sides[] = {bounds.left, bounds.top, bounds.right, bounds.bottom};
  double size = 0;
  // An open shape is cut off somewhere within the limits, and rounded there.
  for (int32_t i = 0; i < 4; i++) size += fabs(sides[i]) < CAROM_FAR / 2 ? fabs(sides[i]) : CAROM_MAX_NUMBER;
  core->extent = box_grow(bounds, size * BOUNDS_ROUNDING);

  core->rounding = core->solid = 0;
  if (size < 1e-100) return;
  if (shape->form == CAROM_FORM_ELLIPSE && transform_is_square(transform)) {
    core->rounding = 255;
    core->solid = 180; // under the root of a half
  }
  if (shape->form != CAROM_FORM_CONVEX) return;
  if (shape->hull.count == 1)
    core->rounding = core->solid = 255;
  else if (shape->upright_box && transform_is_square(transform))
    core->solid = 255;
  else if (shape->hull.count > 2 && shape->radius == 0)
    fit_polygon(core, &posed);
}

// The extent with its corners rounded off: a box, grown by a radius.
typedef struct silhouette {
  carom_duo centre, half, radius;
  carom_duo magnitude;
} silhouette;

CAROM_INLINE silhouette silhouette_of(const carom_core *core) {
  const carom_duo position = duo_of(core->position);
  const carom_duo low = box_low(core->extent), high = box_high(core->extent);
  const carom_duo half = (high - low) * 0.5,
                  radius = duo_min(half, duo_swap(half)) * (core->rounding * (1.0 / 255));
  return (silhouette){position + (low + high) * 0.5, half - radius, radius,
                      duo_abs(position) + duo_abs(low) + duo_abs(high)};
}

// Tests the silhouettes in one lane and their solid parts in the other, with no branch.
CAROM_NOINLINE carom_verdict carom_glance(const carom_core *a, const carom_core *b) {
  const silhouette p = silhouette_of(a), q = silhouette_of(b);
  const carom_duo p_share = {1, a->solid * (1.0 / 255)}, q_share = {1, b->solid * (1.0 / 255)};
  const carom_duo magnitude = p.magnitude + q.magnitude, apart = duo_abs(p.centre - q.centre);
  const carom_duo doubt = (magnitude + duo_swap(magnitude)) * duo(-DOUBT, DOUBT), zero = {0, 0};
  const carom_duo x = duo_max(apart[0] + doubt - p.half[0] * p_share - q.half[0] * q_share, zero);
  const carom_duo y = duo_max(apart[1] + doubt - p.half[1] * p_share - q.half[1] * q_share, zero);
  const carom_duo radius = p.radius * p_share + q.radius * q_share;
  const uint32_t beyond = lanes_signs((carom_lanes)(x * x + y * y > radius * radius));
  const uint32_t is_solid = (uint32_t)(a->solid * b->solid != 0 && doubt[1] > 1e-100);
  return (carom_verdict)((beyond & 1) | (~beyond >> 2 & is_solid) << 1);
}

// Raises `gap` to the widest that a face of `a` leaves to `b`, and lowers `square` to the squared distance
// from those faces to the nearest corner of `b`.
static CAROM_NOINLINE void compare(const outline *a, const outline *b, double *gap, double *square) {
  const bool needs_distance = a->radius + b->radius > 0;
  for (int32_t i = 0; a->count > 1 && i < a->count; i++) {
    const carom_vec normal = a->normals[i], from = a->points[i];
    double lowest = CAROM_FAR;
    for (int32_t j = 0; j < b->count; j++) lowest = min_of(lowest, vec_dot(normal, b->points[j]));
    *gap = max_of(*gap, lowest - vec_dot(normal, from));
    const double half = vec_cross(normal, vec_sub(a->points[i + 1], from)) / 2;
    for (int32_t j = 0; needs_distance && j < b->count; j++) {
      const carom_vec corner = vec_sub(b->points[j], from);
      const double past = max_of(fabs(vec_cross(normal, corner) - half) - fabs(half), 0);
      const double above = vec_dot(normal, corner);
      *square = min_of(*square, above * above + past * past);
    }
  }
}

static carom_verdict compare_convex(const carom_posed *a, const carom_posed *b) {
  outline p, q;
  lay_out(a, a->transform.position, &p);
  lay_out(b, a->transform.position, &q);
  const double doubt = (p.magnitude + q.magnitude) * DOUBT + 1e-100, radius = p.radius + q.radius;
  const carom_vec between = vec_sub(p.points[0], q.points[0]);
  double gap = p.count + q.count == 2 ? 0 : -CAROM_FAR, square = vec_dot(between, between);
  compare(&p, &q, &gap, &square);
  if (gap <= radius + doubt) compare(&q, &p, &gap, &square);
  if (gap > radius + doubt) return CLEARLY_APART;
  const double distance = sqrt(square) - radius;
  if (gap < -doubt || distance < -doubt) return CLEARLY_OVERLAPPING;
  // The nearest points of two hulls are not at a corner if the hulls cross.
  const bool is_exact = radius > 0 && (gap > doubt || p.count == 1 || q.count == 1);
  return is_exact && distance > 2 * doubt ? CLEARLY_APART : UNCLEAR;
}

// Levels are full of boxes that just touch. Geometry forgives more rounding than this leaves, so it agrees.
static bool boxes_abut(const carom_posed *a, const carom_posed *b) {
  if (!a->shape->upright_box || !b->shape->upright_box || !transform_is_shift(&a->transform) ||
      !transform_is_shift(&b->transform))
    return false;
  const carom_duo offset = duo_of(b->transform.position) - duo_of(a->transform.position);
  const carom_box p = a->shape->bounds, q = b->shape->bounds;
  return lanes_signs(
      (carom_lanes)((box_low(q) + offset >= box_high(p)) | (box_high(q) + offset <= box_low(p))));
}

CAROM_NOINLINE bool carom_meets_closely(const carom_world *world, const carom_posed *a, int32_t index,
                                        bool is_pick) {
  const carom_posed b = carom_body_posed(world, index);
  if (boxes_abut(a, &b)) return false;
  if (a->shape->form == CAROM_FORM_CONVEX && b.shape->form == CAROM_FORM_CONVEX) {
    const carom_verdict verdict = compare_convex(a, &b);
    if (verdict != UNCLEAR) return verdict == CLEARLY_OVERLAPPING;
  }
  if (is_pick) return carom_contains(&b, a->transform.position);
  const bool swap = a->shape->obstacle_only;
  return carom_overlaps_among(swap ? &b : a, one_obstacle(swap ? a : &b), 0);
}

CAROM_NOINLINE bool carom_bodies_overlap(const carom_world *world, int32_t i, int32_t j) {
  const carom_verdict verdict = carom_glance(&world->cores[i], &world->cores[j]);
  if (verdict != UNCLEAR) return verdict == CLEARLY_OVERLAPPING;
  const carom_posed a = carom_body_posed(world, i);
  return carom_meets_closely(world, &a, j, false);
}
