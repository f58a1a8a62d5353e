#include "core/world/quick_overlap.h"

#include "core/base/tolerances.h"
#include "core/collision/overlap.h"
#include "core/shapes/bounds.h"
#include "core/world/world.h"

// A convex shape along the world's axes. The first point is repeated at the end.
typedef struct world_hull {
  carom_vec points[CAROM_PIECE_POINTS + 1], normals[CAROM_PIECE_POINTS];
  int32_t count;
  double radius, magnitude;
} world_hull;

static void place_in_world(const carom_collider *collider, carom_vec origin, world_hull *out) {
  const carom_hull hull = collider->shape->hull;
  const carom_transform *t = &collider->transform;
  const carom_vec across = vec_scale(t->rotation, t->mirror), down = vec_perp(t->rotation);
  const carom_vec offset = vec_sub(t->position, origin);
  carom_vec magnitude = {0, 0};
  for (int32_t i = 0; i < hull.count; i++) {
    const carom_vec point =
        vec_scale(vec_step(vec_scale(across, hull.points[i].x), down, hull.points[i].y), t->scale);
    magnitude = vec_max(magnitude, vec_abs(point));
    out->points[i] = vec_add(offset, point);
    if (hull.count > 1)
      out->normals[i] = vec_step(vec_scale(across, hull.normals[i].x), down, hull.normals[i].y);
  }
  out->points[hull.count] = out->points[0];
  out->count = hull.count;
  out->radius = collider->shape->radius * t->scale;
  out->magnitude = vec_manhattan(vec_add(magnitude, vec_abs(t->position))) + out->radius;
}

// Rounds the extent's corners as far as the polygon allows, and finds how much of that is solid.
static void fit_polygon(carom_core *core, const carom_collider *collider) {
  world_hull polygon;
  place_in_world(collider, box_centre(core->extent), &polygon);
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

void carom_measure_core(carom_core *core, const carom_transform *transform) {
  const carom_shape *shape = core->shape;
  carom_collider collider = {shape, *transform, false};
  collider.transform.position = vec(0, 0);
  const carom_box bounds = carom_rough_bounds(&collider);
  const double sides[] = {bounds.left, bounds.top, bounds.right, bounds.bottom};
  double size = 0;
  // An open shape is cut off somewhere within the limits, and rounded there.
  for (int32_t i = 0; i < 4; i++) size += fabs(sides[i]) < CAROM_FAR / 2 ? fabs(sides[i]) : CAROM_MAX_NUMBER;
  core->extent = box_grow(bounds, size * CAROM_BOUNDS_MARGIN);

  core->rounding = core->solid = 0;
  if (size < CAROM_TINY) return;
  if (shape->form == CAROM_FORM_ELLIPSE && transform_is_square(transform)) {
    core->rounding = 255;
    core->solid = 180; // under the root of a half
  }
  if (shape->form != CAROM_FORM_CONVEX) return;
  if (shape->hull.count == 1)
    core->rounding = core->solid = 255;
  else if (shape->upright_box && transform_is_square(transform))
    core->solid = 255;
  else if (shape->hull.count > 2 && shape->radius == 0 &&
           !(core->flags & BODY_ROTATES)) // or each step would refit it
    fit_polygon(core, &collider);
}

// The extent with its corners rounded off: a box, grown by a radius.
typedef struct rounded_box {
  carom_f64x2 centre, half, radius;
  carom_f64x2 magnitude;
} rounded_box;

static inline rounded_box rounded_box_of(const carom_core *core) {
  const carom_f64x2 position = f64x2_of(core->position);
  const carom_f64x2 low = f64x2_of(box_low(core->extent)), high = f64x2_of(box_high(core->extent));
  const carom_f64x2 half = (high - low) * 0.5,
                    radius = f64x2_min(half, f64x2_swap(half)) * (core->rounding * (1.0 / 255));
  return (rounded_box){position + (low + high) * 0.5, half - radius, radius,
                       f64x2_abs(position) + f64x2_abs(low) + f64x2_abs(high)};
}

// Tests the outer boxes in one lane and the inner ones in the other, with no branch.
carom_verdict carom_compare_cores(const carom_core *a, const carom_core *b) {
  const rounded_box p = rounded_box_of(a), q = rounded_box_of(b);
  const carom_f64x2 p_share = {1, a->solid * (1.0 / 255)}, q_share = {1, b->solid * (1.0 / 255)};
  const carom_f64x2 magnitude = p.magnitude + q.magnitude, apart = f64x2_abs(p.centre - q.centre);
  const carom_f64x2 margin = (magnitude + f64x2_swap(magnitude)) *
                             f64x2(-CAROM_QUICK_TEST_MARGIN, CAROM_QUICK_TEST_MARGIN),
                    zero = {0, 0};
  const carom_f64x2 x = f64x2_max(apart[0] + margin - p.half[0] * p_share - q.half[0] * q_share, zero);
  const carom_f64x2 y = f64x2_max(apart[1] + margin - p.half[1] * p_share - q.half[1] * q_share, zero);
  const carom_f64x2 radius = p.radius * p_share + q.radius * q_share;
  const uint32_t beyond = i32x4_signs((carom_i32x4)(x * x + y * y > radius * radius));
  const uint32_t is_solid = (uint32_t)(a->solid * b->solid != 0 && margin[1] > CAROM_TINY);
  return (carom_verdict)((beyond & 1) | (~beyond >> 2 & is_solid) << 1);
}

// Raises `gap` to the widest that a face of `a` leaves to `b`, and lowers `square` to the squared distance
// from those faces to the nearest corner of `b`.
static void compare(const world_hull *a, const world_hull *b, double *gap, double *square) {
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

static carom_verdict compare_convex(const carom_collider *a, const carom_collider *b) {
  world_hull p, q;
  place_in_world(a, a->transform.position, &p);
  place_in_world(b, a->transform.position, &q);
  const double margin = (p.magnitude + q.magnitude) * CAROM_QUICK_TEST_MARGIN + CAROM_TINY,
               radius = p.radius + q.radius;
  const carom_vec between = vec_sub(p.points[0], q.points[0]);
  double gap = p.count + q.count == 2 ? 0 : -CAROM_FAR, square = vec_dot(between, between);
  compare(&p, &q, &gap, &square);
  if (gap <= radius + margin) compare(&q, &p, &gap, &square);
  if (gap > radius + margin) return CLEARLY_APART;
  const double distance = sqrt(square) - radius;
  if (gap < -margin || distance < -margin) return CLEARLY_OVERLAPPING;
  // The nearest points of two hulls are not at a corner if the hulls cross.
  const bool is_exact = radius > 0 && (gap > margin || p.count == 1 || q.count == 1);
  return is_exact && distance > 2 * margin ? CLEARLY_APART : UNCLEAR;
}

// Levels are full of boxes that just touch. The exact test allows for more rounding than this, so it agrees.
static bool boxes_abut(const carom_collider *a, const carom_collider *b) {
  if (!a->shape->upright_box || !b->shape->upright_box || !transform_is_shift(&a->transform) ||
      !transform_is_shift(&b->transform))
    return false;
  const carom_box p = a->shape->bounds,
                  q = box_shift(b->shape->bounds, vec_sub(b->transform.position, a->transform.position));
  return q.left >= p.right || q.top >= p.bottom || q.right <= p.left || q.bottom <= p.top;
}

bool carom_overlaps_body(const carom_world *world, const carom_collider *a, int32_t index, bool is_pick) {
  const carom_collider b = body_collider(world, index);
  if (boxes_abut(a, &b)) return false;
  if (a->shape->form == CAROM_FORM_CONVEX && b.shape->form == CAROM_FORM_CONVEX) {
    const carom_verdict verdict = compare_convex(a, &b);
    if (verdict != UNCLEAR) return verdict == CLEARLY_OVERLAPPING;
  }
  if (is_pick) return carom_contains(&b, a->transform.position);
  const bool swap = a->shape->obstacle_only;
  return carom_overlaps_among(swap ? &b : a, one_obstacle(swap ? a : &b), 0);
}

bool carom_bodies_overlap(const carom_world *world, int32_t i, int32_t j) {
  const carom_verdict verdict = carom_compare_cores(&world->cores[i], &world->cores[j]);
  if (verdict != UNCLEAR) return verdict == CLEARLY_OVERLAPPING;
  const carom_collider a = body_collider(world, i);
  return carom_overlaps_body(world, &a, j, false);
}
