// Ellipses about the origin. `radii.x` lies along the unit vector `axis`.
#ifndef CAROM_SHAPES_ELLIPSE_H
#define CAROM_SHAPES_ELLIPSE_H

#include "core/base/box.h"

// The point that lies farthest in a direction.
static inline carom_vec ellipse_support(carom_vec radii, carom_vec axis, carom_vec direction) {
  const carom_vec on_circle =
      carom_unit(vec(vec_dot(axis, direction) * radii.x, vec_cross(axis, direction) * radii.y));
  return vec_step(vec_scale(axis, on_circle.x * radii.x), vec_perp(axis), on_circle.y * radii.y);
}

static inline carom_box ellipse_bounds(carom_vec radii, carom_vec axis) {
  const carom_vec half =
      vec(ellipse_support(radii, axis, vec(1, 0)).x, ellipse_support(radii, axis, vec(0, 1)).y);
  return box_between(vec_negate(half), half);
}

#endif
