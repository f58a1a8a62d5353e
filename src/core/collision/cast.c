#include "core/collision/cast.h"

#include "core/base/assertions.h"
#include "core/base/tolerances.h"
#include "core/collision/distance.h"

static bool faces_motion(carom_vec normal, const carom_cast_input *input) {
  return vec_dot(normal, input->direction) < -CAROM_PARALLEL;
}

// A ray that only touches the difference, which lies behind the line's unit `normal`.
static carom_cast_result graze_ray(const carom_difference *d, const carom_cast_input *input, carom_vec normal,
                                   carom_piece_cast *out) {
  const carom_span span = carom_hull_span(&d->hull, normal, 2 * difference_error(d, normal));
  const double shift = vec_dot(carom_difference_inflation(d, normal), input->direction);
  const bool runs_forward = vec_cross(normal, input->direction) > 0;
  const double first = shift + (runs_forward ? span.low : -span.high);
  const double last = shift + (runs_forward ? span.high : -span.low);
  const double error = difference_error(d, input->direction);
  if (last <= error || first > input->length + error) return CAROM_CAST_MISSES;
  const bool is_sideways = first <= error || difference_is_round(d);
  *out =
      (carom_piece_cast){first <= error ? 0 : min_of(first / input->length, 1), is_sideways ? 0 : first,
                         is_sideways ? normal : vec_negate(input->direction),
                         .at_corner = first >= -error && !difference_is_round(d), .is_head_on = !is_sideways};
  return CAROM_CAST_HITS;
}

// At a sharp corner both faces are hit at once, and the more vertical normal wins.
static void check_corners(const carom_difference *d, const carom_cast_input *input, int32_t face,
                          carom_piece_cast *cast) {
  const carom_hull *hull = &d->hull;
  const double tolerance = input->slack + vec_manhattan(d->error);
  const int32_t previous = previous_corner(hull, face), next = next_corner(hull, face);
  for (int end = 0; end < 2; end++) {
    const carom_vec corner = hull->points[end ? next : face], normal = hull->normals[end ? next : previous];
    const carom_vec beyond = vec_step(corner, input->delta, -cast->time);
    const double ahead = vec_dot(corner, input->direction);
    // A thin piece that scrapes past the corner would meet the face inside a seam, or beyond a joint.
    if (vec_dot(beyond, input->direction) < -tolerance / 2 && ahead >= -tolerance &&
        fabs(vec_cross(beyond, input->direction)) <= tolerance && faces_motion(normal, input) &&
        !cast->thin && (piece_is_thin(d->a) || piece_is_thin(d->b))) {
      cast->time = max_of(ahead, 0) / input->length;
      cast->gap = -vec_dot(cast->normal, input->delta) * cast->time;
    } else if (vec_manhattan(beyond) > 4 * tolerance) {
      continue;
    }
    cast->at_corner = true;
    const bool is_behind = vec_dot(normal, vec_step(corner, input->delta, -cast->time)) > tolerance;
    if (!is_behind && faces_motion(normal, input) && fabs(normal.y) > fabs(cast->normal.y)) {
      cast->normal = normal;
      cast->gap = max_of(-vec_dot(normal, corner), 0);
    }
  }
}

// The entry is behind the start, which is then past the difference, on it or in it.
static carom_cast_result cast_from_within(const carom_difference *d, const carom_cast_input *input,
                                          carom_piece_cast *out) {
  const carom_piece_distance gap = carom_difference_distance(d);
  if (gap.distance < -input->slack) return CAROM_CAST_STARTS_INSIDE;
  if (gap.distance > 0 || !faces_motion(gap.normal, input)) return CAROM_CAST_MISSES;
  *out = (carom_piece_cast){0, 0, gap.normal, .on_curve = difference_is_round(d)};
  for (int32_t i = 0; i < d->hull.count && d->hull.count > 1; i++) {
    if (!vec_equal(d->hull.normals[i], gap.normal)) continue;
    out->on_curve = false;
    if (!difference_is_round(d)) check_corners(d, input, i, out);
    break;
  }
  return CAROM_CAST_HITS;
}

carom_cast_result carom_cast_piece(const carom_difference *d, const carom_cast_input *input,
                                   carom_piece_cast *out) {
  CAROM_ASSERT(input->length > 0 && input->slack >= 0);
  const carom_vec right = vec_perp(input->direction), left = vec_negate(right);
  const double to_right = carom_difference_extent(d, right), to_left = carom_difference_extent(d, left);
  const double tolerance = input->slack + difference_error(d, right), inset = min_of(to_right, to_left);
  if (inset < -tolerance) return CAROM_CAST_MISSES;
  if (inset <= tolerance) {
    const bool takes_right = to_right == to_left ? right.y < 0 : to_right < to_left;
    if (input->is_ray) return graze_ray(d, input, takes_right ? right : left, out);
    return inset > difference_error(d, right) ? CAROM_CAST_SCRAPES : CAROM_CAST_GRAZES;
  }

  carom_piece_cast entry;
  const bool enters = carom_difference_entry(d, input->delta, &entry);
  const double error = enters ? difference_error(d, entry.normal) : 0;
  const bool thin = enters && piece_is_thin(d->a) && piece_is_thin(d->b) &&
                    carom_difference_thickness(d, entry.normal) <= 4 * (error + input->slack);
  // What starts on a line is on neither side of it.
  if (thin && entry.gap <= error) return CAROM_CAST_MISSES;
  if (!enters || entry.time < 0) return cast_from_within(d, input, out);
  const bool touches = entry.gap <= error && !entry.on_curve;
  *out = (carom_piece_cast){touches ? 0 : entry.time + 0.0, touches ? 0 : entry.gap + 0.0, entry.normal,
                            .on_curve = entry.on_curve, .thin = thin};
  if (!entry.on_curve && !difference_is_round(d)) check_corners(d, input, entry.face, out);
  return CAROM_CAST_HITS;
}

bool carom_cast_is_in_range(const carom_difference *d, const carom_cast_input *input,
                            const carom_piece_cast *cast) {
  if (cast->time <= 0.5) return true;
  const double final_depth = (cast->time - 1) * vec_dot(cast->normal, input->delta);
  const double error = difference_error(d, cast->normal);
  if (!input->is_ray && !cast->thin) return final_depth > error;
  return cast->time <= 1 ||
         (final_depth >= -error && (cast->time - 1) * input->length <= CAROM_RAY_OVERSHOOT);
}
