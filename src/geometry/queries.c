// The public queries that need no world: argument checks round the ones in query.h.
#include "base/check.h"
#include "geometry/escape.h"
#include "geometry/quick_contact.h"

static carom_status pose_pair(const carom_placed *a, const carom_placed *b, const void *out,
                              carom_posed *pair) {
  CAROM_TRY(carom_pose(a, &pair[0]));
  CAROM_TRY(carom_pose(b, &pair[1]));
  if (!out) return CAROM_INVALID_ARGUMENT;
  return a->shape->obstacle_only && b->shape->obstacle_only ? CAROM_OBSTACLE_ONLY : CAROM_OK;
}

carom_status carom_overlaps(const carom_placed *a, const carom_placed *b, bool *out) {
  carom_posed pair[2];
  CAROM_TRY(pose_pair(a, b, out, pair));
  carom_touch quick;
  *out = carom_quick_contact(pair, pair + 1, &quick) ? quick.distance < 0
                                                     : carom_overlaps_among(pair, one_obstacle(pair + 1), 0);
  return CAROM_OK;
}

carom_status carom_find_contact(const carom_placed *a, const carom_placed *b, carom_contact *out) {
  carom_posed pair[2];
  CAROM_TRY(pose_pair(a, b, out, pair));
  carom_touch touch;
  const bool overlaps = carom_exit_among(pair, one_obstacle(pair + 1), &touch);
  *out = overlaps ? (carom_contact){touch.normal, touch.point, -touch.distance} : (carom_contact){0};
  return CAROM_OK;
}

carom_status carom_find_closest(const carom_placed *a, const carom_placed *b, carom_closest *out) {
  carom_posed pair[2];
  CAROM_TRY(pose_pair(a, b, out, pair));
  carom_touch touch;
  const bool is_near = carom_nearest_among(pair, one_obstacle(pair + 1), INFINITY, &touch);
  if (!is_near) {
    *out = (carom_closest){vec(a->x, a->y), vec(b->x, b->y), vec(0, -1), INFINITY};
    return CAROM_OK;
  }
  // The two can differ within rounding, and overlapping is what decides.
  if (touch.distance <= 0 && !carom_exit_among(pair, one_obstacle(pair + 1), &touch)) {
    const carom_pair_search search = carom_pair_search_of(pair, one_obstacle(pair + 1));
    touch.distance = 0;
    if (!shape_is_one_piece(a->shape) || !shape_is_one_piece(b->shape))
      carom_find_parting(&search, &touch.normal);
  }
  const carom_vec on_a = vec_tidy(vec_step(touch.point, touch.normal, touch.distance));
  *out = (carom_closest){on_a, touch.point, touch.normal, touch.distance};
  return CAROM_OK;
}

static void report(const carom_posed *pair, bool found, const carom_impact *impact, carom_hit *out) {
  if (found)
    carom_report_hit(pair, one_obstacle(pair + 1), impact, out);
  else
    *out = (carom_hit){0};
}

carom_status carom_sweep(const carom_placed *a, carom_vec delta, const carom_placed *b, carom_hit *out) {
  carom_posed pair[2];
  CAROM_TRY(pose_pair(a, b, out, pair));
  CAROM_TRY(carom_check_vec(delta));
  if (a->shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
  carom_impact impact;
  report(pair, carom_sweep_among(pair, delta, one_obstacle(pair + 1), &(carom_sweep_rules){0}, &impact),
         &impact, out);
  return CAROM_OK;
}

CAROM_NOINLINE static carom_status pose_with_point(const carom_placed *a, carom_vec point, const void *out,
                                                   carom_posed *posed) {
  CAROM_TRY(carom_pose(a, posed));
  return out ? carom_check_vec(point) : CAROM_INVALID_ARGUMENT;
}

carom_status carom_contains_point(const carom_placed *a, carom_vec point, bool *out) {
  carom_posed posed;
  CAROM_TRY(pose_with_point(a, point, out, &posed));
  *out = carom_contains(&posed, point);
  return CAROM_OK;
}

carom_status carom_raycast(const carom_placed *a, carom_vec from, carom_vec delta, carom_hit *out) {
  carom_posed pair[] = {carom_posed_point(from), {0}};
  CAROM_TRY(pose_with_point(a, from, out, pair + 1));
  CAROM_TRY(carom_check_vec(delta));
  carom_impact impact;
  report(pair, carom_ray_among(from, delta, one_obstacle(pair + 1), &impact), &impact, out);
  return CAROM_OK;
}

static double open_if_far(double side) { return fabs(side) >= CAROM_FAR ? side * INFINITY : side + 0.0; }

CAROM_COLD carom_status carom_bounds(const carom_placed *a, carom_box *out) {
  carom_posed posed;
  CAROM_TRY(pose_with_point(a, vec(0, 0), out, &posed));
  carom_box box = carom_tight_bounds(&posed);
  if (box_is_empty(box)) box = box_at(posed.transform.position);
  *out = (carom_box){open_if_far(box.left), open_if_far(box.top), open_if_far(box.right),
                     open_if_far(box.bottom)};
  return CAROM_OK;
}

CAROM_COLD carom_status carom_bounds_overlap(const carom_placed *a, const carom_placed *b, bool *out) {
  carom_box first, second;
  CAROM_TRY(carom_bounds(a, &first));
  CAROM_TRY(carom_bounds(b, &second));
  if (!out) return CAROM_INVALID_ARGUMENT;
  *out = first.left < second.right && second.left < first.right && first.top < second.bottom &&
         second.top < first.bottom;
  return CAROM_OK;
}

CAROM_COLD static carom_status convert(const carom_placed *a, carom_vec point, bool to_global,
                                       carom_vec *out) {
  if (!a) return CAROM_INVALID_ARGUMENT;
  carom_posed posed = carom_posed_point(point);
  carom_placed frame = *a;
  frame.shape = posed.shape;
  CAROM_TRY(pose_with_point(&frame, point, out, &posed));
  *out = vec_tidy(to_global ? transform_point(&posed.transform, point)
                            : untransform_point(&posed.transform, point));
  return CAROM_OK;
}

carom_status carom_to_global(const carom_placed *a, carom_vec point, carom_vec *out) {
  return convert(a, point, true, out);
}

carom_status carom_to_local(const carom_placed *a, carom_vec point, carom_vec *out) {
  return convert(a, point, false, out);
}
