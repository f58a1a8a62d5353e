#include "core/collision/difference.h"

#include "core/base/assertions.h"
#include "core/base/tolerances.h"

static bool face_is_internal(const carom_piece *piece, int32_t face) {
  return piece->internal_faces >> (face & 31) & 1;
}

static bool corner_is_internal(const carom_piece *piece, int32_t corner) {
  return face_is_internal(piece, corner) && face_is_internal(piece, previous_corner(&piece->hull, corner));
}

// Positive if `first` comes before `second`, when both are at most half a turn past `current`.
static double lead_of(carom_vec first, carom_vec second, carom_vec current) {
  // The cross product of nearly opposite directions has no reliable sign.
  return vec_dot(first, second) < -0.5 ? vec_dot(current, vec_sub(first, second)) : vec_cross(first, second);
}

// The faces of the difference are those of `b` and of `a` turned half round, in order of direction.
static void merge_faces(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_difference *out) {
  const carom_hull p = a->hull, q = b->hull;
  const bool has_internal = a->internal_faces | b->internal_faces;
  carom_vec current = q.normals[0];
  int32_t i = 0, j = 0, count = 0;
  double lowest = INFINITY;
  for (int32_t k = 0; k < p.count; k++) {
    const double height = vec_dot(p.points[k], current);
    i = height < lowest ? k : i;
    lowest = min_of(lowest, height);
  }
  for (int32_t left_of_a = p.count > 1 ? p.count : 0, left_of_b = q.count > 1 ? q.count : 0;
       left_of_a + left_of_b > 0; count++) {
    const carom_vec of_a = vec_negate(p.normals[i]), of_b = q.normals[j];
    const double lead = !left_of_a ? 1 : !left_of_b ? -1 : lead_of(of_b, of_a, current);
    const bool takes_b = lead >= -CAROM_SAME_NORMAL, takes_a = lead <= CAROM_SAME_NORMAL;
    out->hull.points[count] = vec_sub(vec_sub(q.points[j], p.points[i]), offset);
    out->hull.normals[count] = current = takes_b ? of_b : of_a;
    if (has_internal && ((takes_a ? face_is_internal(a, i) : corner_is_internal(a, i)) ||
                         (takes_b ? face_is_internal(b, j) : corner_is_internal(b, j))))
      out->internal_faces |= 1U << (count & 31);
    left_of_a -= takes_a;
    left_of_b -= takes_b;
    i = i + takes_a < p.count ? i + takes_a : 0;
    j = j + takes_b < q.count ? j + takes_b : 0;
  }
  out->hull.count = count;
  CAROM_ASSERT(count >= 2 && count <= p.count + q.count);
}

void carom_subtract_into(const carom_piece *a, carom_vec offset, const carom_piece *b,
                         carom_difference *out) {
  out->a = a;
  out->b = b;
  out->radius = a->radius + b->radius;
  out->has_ellipse = a->is_ellipse || b->is_ellipse;
  out->error = vec_step(vec_add(a->error, b->error), vec_abs(offset), CAROM_ROUNDING);
  out->internal_faces = 0;
  if (a->hull.count > 1 || b->hull.count > 1) {
    merge_faces(a, offset, b, out);
    return;
  }
  out->hull.count = 1;
  out->hull.points[0] = vec_sub(vec_sub(b->hull.points[0], a->hull.points[0]), offset);
  out->hull.normals[0] = vec(0, -1);
}

void carom_subtract(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_difference *out) {
  CAROM_ASSERT(a->hull.count <= CAROM_PIECE_POINTS && b->hull.count <= CAROM_PIECE_POINTS);
  out->hull.points = out->storage;
  out->hull.normals = out->storage + (size_t)2 * CAROM_PIECE_POINTS;
  carom_subtract_into(a, offset, b, out);
}

carom_vec carom_difference_inflation(const carom_difference *d, carom_vec direction) {
  carom_vec inflation = vec_scale(direction, d->radius);
  // An ellipse is the same when turned half round.
  if (d->a->is_ellipse) inflation = vec_add(inflation, carom_piece_inflation(d->a, direction));
  if (d->b->is_ellipse) inflation = vec_add(inflation, carom_piece_inflation(d->b, direction));
  return inflation;
}

double carom_difference_extent(const carom_difference *d, carom_vec direction) {
  return carom_hull_extent(&d->hull, direction) +
         (d->has_ellipse ? vec_dot(carom_difference_inflation(d, direction), direction) : d->radius);
}

double carom_difference_thickness(const carom_difference *d, carom_vec normal) {
  double least = INFINITY;
  for (int32_t i = 0; i < d->hull.count; i++) {
    const carom_vec across = d->hull.normals[i];
    if (fabs(vec_cross(across, normal)) < CAROM_OBLIQUE)
      least =
          min_of(least, carom_difference_extent(d, across) + carom_difference_extent(d, vec_negate(across)));
  }
  return least;
}
