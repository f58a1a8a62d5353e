// The public queries that need no world: these check their arguments, and call the other modules.
#include "core/base/check.h"
#include "core/collision/penetration.h"
#include "core/collision/penetration_search.h"
#include "core/collision/quick_contact.h"
#include "core/collision/ray.h"
#include "core/shapes/bounds.h"

static carom_status check_pair(const carom_placed *a, const carom_placed *b, const void *out,
                               carom_collider *pair) {
  CAROM_TRY(carom_collider_of(a, &pair[0]));
  CAROM_TRY(carom_collider_of(b, &pair[1]));
  if (!out) return CAROM_INVALID_ARGUMENT;
  return a->shape->obstacle_only && b->shape->obstacle_only ? CAROM_OBSTACLE_ONLY : CAROM_OK;
}

carom_status carom_overlaps(const carom_placed *a, const carom_placed *b, bool *out) {
  carom_collider pair[2];
  CAROM_TRY(check_pair(a, b, out, pair));
  carom_shape_distance quick;
  const carom_verdict verdict = carom_quick_contact(pair, pair + 1, &quick);
  *out = verdict != UNCLEAR ? verdict == CLEARLY_OVERLAPPING
                            : carom_overlaps_among(pair, one_obstacle(pair + 1), 0);
  return CAROM_OK;
}

carom_status carom_find_contact(const carom_placed *a, const carom_placed *b, carom_contact *out) {
  carom_collider pair[2];
  CAROM_TRY(check_pair(a, b, out, pair));
  carom_shape_distance closest;
  const bool overlaps = carom_penetration_among(pair, one_obstacle(pair + 1), &closest);
  *out = overlaps ? (carom_contact){closest.normal, closest.point, -closest.distance} : (carom_contact){0};
  return CAROM_OK;
}

carom_status carom_find_closest(const carom_placed *a, const carom_placed *b, carom_closest *out) {
  carom_collider pair[2];
  CAROM_TRY(check_pair(a, b, out, pair));
  carom_shape_distance closest;
  const bool is_near = carom_nearest_among(pair, one_obstacle(pair + 1), INFINITY, &closest);
  if (!is_near) {
    *out = (carom_closest){vec(a->x, a->y), vec(b->x, b->y), vec(0, -1), INFINITY};
    return CAROM_OK;
  }
  // The two can differ within rounding, and overlapping is what decides.
  if (closest.distance <= 0 && !carom_penetration_among(pair, one_obstacle(pair + 1), &closest)) {
    const carom_pair_search search = carom_pair_search_of(pair, one_obstacle(pair + 1));
    closest.distance = 0;
    if (!shape_is_one_piece(a->shape) || !shape_is_one_piece(b->shape))
      carom_find_separating_normal(&search, &closest.normal);
  }
  const carom_vec on_a = vec_canonical(vec_step(closest.point, closest.normal, closest.distance));
  *out = (carom_closest){on_a, closest.point, closest.normal, closest.distance};
  return CAROM_OK;
}

static void report(const carom_collider *pair, bool found, const carom_shape_cast *impact, carom_hit *out) {
  if (found)
    carom_report_hit(pair, one_obstacle(pair + 1), impact, out);
  else
    *out = (carom_hit){0};
}

carom_status carom_sweep(const carom_placed *a, carom_vec delta, const carom_placed *b, carom_hit *out) {
  carom_collider pair[2];
  CAROM_TRY(check_pair(a, b, out, pair));
  CAROM_TRY(carom_check_vec(delta));
  if (a->shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
  carom_shape_cast impact;
  report(pair, carom_sweep_among(pair, delta, one_obstacle(pair + 1), &(carom_sweep_rules){0}, &impact),
         &impact, out);
  return CAROM_OK;
}

static carom_status check_with_point(const carom_placed *a, carom_vec point, const void *out,
                                     carom_collider *collider) {
  CAROM_TRY(carom_collider_of(a, collider));
  return out ? carom_check_vec(point) : CAROM_INVALID_ARGUMENT;
}

carom_status carom_contains_point(const carom_placed *a, carom_vec point, bool *out) {
  carom_collider collider;
  CAROM_TRY(check_with_point(a, point, out, &collider));
  *out = carom_contains(&collider, point);
  return CAROM_OK;
}

carom_status carom_raycast(const carom_placed *a, carom_vec from, carom_vec delta, carom_hit *out) {
  carom_collider pair[] = {carom_point_collider(from), {0}};
  CAROM_TRY(check_with_point(a, from, out, pair + 1));
  CAROM_TRY(carom_check_vec(delta));
  carom_shape_cast impact;
  report(pair, carom_ray_among(from, delta, one_obstacle(pair + 1), &impact), &impact, out);
  return CAROM_OK;
}

static double open_if_far(double side) { return fabs(side) >= CAROM_FAR ? side * INFINITY : side + 0.0; }

carom_status carom_bounds(const carom_placed *a, carom_box *out) {
  carom_collider collider;
  CAROM_TRY(check_with_point(a, vec(0, 0), out, &collider));
  carom_box box = carom_tight_bounds(&collider);
  if (box_is_empty(box)) box = box_at(collider.transform.position);
  *out = (carom_box){open_if_far(box.left), open_if_far(box.top), open_if_far(box.right),
                     open_if_far(box.bottom)};
  return CAROM_OK;
}

carom_status carom_bounds_overlap(const carom_placed *a, const carom_placed *b, bool *out) {
  carom_box first, second;
  CAROM_TRY(carom_bounds(a, &first));
  CAROM_TRY(carom_bounds(b, &second));
  if (!out) return CAROM_INVALID_ARGUMENT;
  *out = first.left < second.right && second.left < first.right && first.top < second.bottom &&
         second.top < first.bottom;
  return CAROM_OK;
}

static carom_status convert(const carom_placed *a, carom_vec point, bool to_global, carom_vec *out) {
  if (!a) return CAROM_INVALID_ARGUMENT;
  carom_collider collider = carom_point_collider(point);
  carom_placed frame = *a;
  frame.shape = collider.shape;
  CAROM_TRY(check_with_point(&frame, point, out, &collider));
  *out = vec_canonical(to_global ? transform_point(&collider.transform, point)
                                 : untransform_point(&collider.transform, point));
  return CAROM_OK;
}

carom_status carom_to_global(const carom_placed *a, carom_vec point, carom_vec *out) {
  return convert(a, point, true, out);
}

carom_status carom_to_local(const carom_placed *a, carom_vec point, carom_vec *out) {
  return convert(a, point, false, out);
}
