#include "core/collision/entry.h"

#include "core/base/tolerances.h"
#include "core/collision/features.h"

typedef struct entry_search {
  carom_vec delta, direction;
  carom_piece_cast *entry;
} entry_search;

// Seen along the line, a face that is turned toward it runs from right to left.
static double leftward(const void *direction, carom_support support) {
  return vec_cross(support.point, *(const carom_vec *)direction);
}

// `height` is how far the origin lies above the tangent.
static void try_tangent(const entry_search *search, carom_vec normal, double height, int32_t face) {
  if (vec_dot(normal, search->direction) >= -CAROM_PARALLEL) return;
  const double time = height / -vec_dot(normal, search->delta);
  if (time < search->entry->time)
    *search->entry = (carom_piece_cast){time, height, normal, face, .on_curve = face < 0};
}

static void try_feature(void *context, const carom_feature *feature) {
  const entry_search *search = context;
  const carom_vec direction = search->direction;
  carom_feature front = *feature;
  if (front.face < 0) {
    // Only the part of a curve that is turned toward the line crosses it once.
    const bool from_hides = vec_dot(front.from.normal, direction) > 0;
    const bool to_hides = vec_dot(front.to.normal, direction) > 0;
    if (from_hides && to_hides) return;
    if (from_hides) front.from = carom_support_at(feature, vec_perp(direction));
    if (to_hides) front.to = carom_support_at(feature, vec_negate(vec_perp(direction)));
  }
  const double at_from = leftward(&direction, front.from), at_to = leftward(&direction, front.to);
  if (at_from > 0 || at_to < 0) return;
  const carom_support support = front.face >= 0 || at_from == 0
                                    ? front.from
                                    : carom_solve_curve(&front, leftward, &direction, at_from, at_to);
  try_tangent(search, support.normal, -vec_dot(support.normal, support.point), front.face);
}

static void try_faces(const entry_search *search, const carom_hull *hull, double radius) {
  const carom_vec direction = search->direction;
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec normal = hull->normals[i], from = hull->points[i];
    const carom_vec to = hull->points[next_corner(hull, i)];
    const double shift = radius * vec_cross(normal, direction);
    if (vec_cross(from, direction) + shift <= 0 && vec_cross(to, direction) + shift >= 0)
      try_tangent(search, normal, -vec_dot(normal, from) - radius, i);
  }
}

static void try_corners(const entry_search *search, const carom_hull *hull, double radius) {
  const carom_vec direction = search->direction;
  const double length = vec_dot(search->delta, direction);
  for (int32_t i = 0; i < hull->count; i++) {
    const double aside = vec_cross(direction, hull->points[i]);
    if (fabs(aside) >= radius) continue;
    const double half_chord = sqrt((radius - aside) * (radius + aside));
    const double distance = vec_dot(direction, hull->points[i]) - half_chord;
    if (distance / length >= search->entry->time) continue;
    const carom_vec normal =
        carom_unit(vec_step(vec_scale(direction, -half_chord), vec_perp(direction), -aside));
    *search->entry =
        (carom_piece_cast){distance / length, distance * (half_chord / radius), normal, .on_curve = true};
  }
}

bool carom_difference_entry(const carom_difference *d, carom_vec delta, carom_piece_cast *out) {
  entry_search search = {delta, carom_unit(delta), out};
  out->time = INFINITY;
  if (d->has_ellipse) {
    carom_each_feature(d, try_feature, &search);
  } else {
    if (d->hull.count > 1) try_faces(&search, &d->hull, d->radius);
    if (out->time == INFINITY) try_corners(&search, &d->hull, d->radius);
  }
  return out->time < INFINITY;
}
