#include "geometry/cast.h"

static bool faces_course(carom_vec normal, const carom_course *course) {
  return vec_dot(normal, course->direction) < -CAROM_PARALLEL;
}

// A ray that only touches the difference, which lies behind the line's unit `normal`.
CAROM_COLD static carom_outcome graze_ray(const carom_difference *d, const carom_course *course,
                                          carom_vec normal, carom_strike *out) {
  const carom_span span = carom_hull_span(&d->hull, normal, 2 * difference_noise(d, normal));
  const double shift = vec_dot(carom_difference_bulge(d, normal), course->direction);
  const bool runs_forward = vec_cross(normal, course->direction) > 0;
  const double first = shift + (runs_forward ? span.low : -span.high);
  const double last = shift + (runs_forward ? span.high : -span.low);
  const double noise = difference_noise(d, course->direction);
  if (last <= noise || first > course->length + noise) return CAROM_MISSES;
  const bool is_sideways = first <= noise || difference_is_round(d);
  *out = (carom_strike){first <= noise ? 0 : min_of(first / course->length, 1), is_sideways ? 0 : first,
                        is_sideways ? normal : vec_negate(course->direction),
                        .at_corner = first >= -noise && !difference_is_round(d), .is_head_on = !is_sideways};
  return CAROM_STRIKES;
}

// At a sharp corner both faces are struck at once, and the more vertical normal wins.
static void check_corners(const carom_difference *d, const carom_course *course, int32_t face,
                          carom_strike *strike) {
  const carom_hull *hull = &d->hull;
  const double tolerance = course->slack + vec_manhattan(d->noise);
  const int32_t previous = (face ? face : hull->count) - 1, next = face + 1 < hull->count ? face + 1 : 0;
  for (int end = 0; end < 2; end++) {
    const carom_vec corner = hull->points[end ? next : face], normal = hull->normals[end ? next : previous];
    const carom_vec beyond = vec_step(corner, course->delta, -strike->time);
    if (vec_manhattan(beyond) > 4 * tolerance) {
      // At a shallow angle, a sliver that scrapes past the corner would meet the face far inside a seam.
      const double ahead = vec_dot(corner, course->direction);
      if (fabs(vec_cross(beyond, course->direction)) > tolerance || ahead < -tolerance ||
          vec_dot(beyond, course->direction) > 0 || !faces_course(normal, course) ||
          piece_is_thin(d->a) == piece_is_thin(d->b))
        continue;
      strike->time = max_of(ahead, 0) / course->length;
      strike->gap = -vec_dot(strike->normal, course->delta) * strike->time;
    }
    strike->at_corner = true;
    if (faces_course(normal, course) && fabs(normal.y) > fabs(strike->normal.y)) {
      strike->normal = normal;
      strike->gap = max_of(-vec_dot(normal, corner), 0);
    }
  }
}

// The line's way in is behind the start, which is then past the difference, on it or in it.
static carom_outcome cast_from_within(const carom_difference *d, const carom_course *course,
                                      carom_strike *out) {
  const carom_gap gap = carom_difference_gap(d);
  if (gap.distance < -course->slack) return CAROM_STARTS_INSIDE;
  if (gap.distance > 0 || !faces_course(gap.normal, course)) return CAROM_MISSES;
  *out = (carom_strike){0, 0, gap.normal, .on_curve = difference_is_round(d)};
  for (int32_t i = 0; i < d->hull.count && d->hull.count > 1; i++) {
    if (!vec_equal(d->hull.normals[i], gap.normal)) continue;
    out->on_curve = false;
    if (!difference_is_round(d)) check_corners(d, course, i, out);
    break;
  }
  return CAROM_STRIKES;
}

CAROM_NOINLINE carom_outcome carom_cast_piece(const carom_difference *d, const carom_course *course,
                                              carom_strike *out) {
  const carom_vec right = vec_perp(course->direction), left = vec_negate(right);
  const double to_right = carom_difference_extent(d, right), to_left = carom_difference_extent(d, left);
  const double tolerance = course->slack + difference_noise(d, right), inset = min_of(to_right, to_left);
  if (inset < -tolerance) return CAROM_MISSES;
  if (inset <= tolerance) {
    const bool takes_right = to_right == to_left ? right.y < 0 : to_right < to_left;
    return course->is_ray ? graze_ray(d, course, takes_right ? right : left, out) : CAROM_GRAZES;
  }

  carom_way_in entry;
  const bool enters = carom_difference_entry(d, course->delta, &entry);
  const double noise = enters ? difference_noise(d, entry.normal) : 0;
  const bool thin =
      enters && piece_is_thin(d->a) && piece_is_thin(d->b) &&
      carom_difference_extent(d, vec_negate(entry.normal)) - entry.gap <= 4 * (noise + course->slack);
  // What starts on a line is on neither side of it.
  if (thin && entry.gap <= noise) return CAROM_MISSES;
  if (!enters || entry.time < 0) return cast_from_within(d, course, out);
  const bool touches = entry.gap <= noise && entry.face >= 0;
  *out = (carom_strike){touches ? 0 : entry.time + 0.0, touches ? 0 : entry.gap + 0.0, entry.normal,
                        .on_curve = entry.face < 0, .thin = thin};
  if (entry.face >= 0 && !difference_is_round(d)) check_corners(d, course, entry.face, out);
  return CAROM_STRIKES;
}

bool carom_strike_is_in_time(const carom_difference *d, const carom_course *course,
                             const carom_strike *strike) {
  if (strike->time <= 0.5) return true;
  const double final_depth = (strike->time - 1) * vec_dot(strike->normal, course->delta);
  const double noise = difference_noise(d, strike->normal);
  if (!course->is_ray && !strike->thin) return final_depth > noise;
  return strike->time <= 1 || (final_depth >= -noise && (strike->time - 1) * course->length <= 1e-6);
}
