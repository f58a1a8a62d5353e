// Mirror, uniform scale, rotation and translation, applied in that order.
#ifndef CAROM_BASE_TRANSFORM_H
#define CAROM_BASE_TRANSFORM_H

#include "core/base/trig.h"
#include "core/base/vec.h"

typedef struct carom_transform {
  carom_vec position;
  carom_vec rotation; // cosine and sine
  double scale;
  double mirror; // -1 flips x, 1 does not
} carom_transform;

static inline carom_transform transform_at(carom_vec position) {
  return (carom_transform){position, {1, 0}, 1, 1};
}

static inline carom_transform transform_of(const carom_placed *placed) {
  return (carom_transform){vec(placed->x, placed->y),
                           placed->angle == 0 ? vec(1, 0) : carom_rotation(placed->angle), placed->scale,
                           placed->flip_x ? -1 : 1};
}

// True if it only translates.
static inline bool transform_is_shift(const carom_transform *t) {
  return t->rotation.x == 1 && t->rotation.y == 0 && t->scale == 1 && t->mirror == 1;
}

// True if it keeps upright boxes upright.
static inline bool transform_is_square(const carom_transform *t) {
  return t->rotation.y == 0 || t->rotation.x == 0;
}

// Mirrors and turns only, so unit vectors stay unit vectors.
static inline carom_vec transform_direction(const carom_transform *t, carom_vec v) {
  return vec_turn(vec(v.x * t->mirror, v.y), t->rotation);
}

static inline carom_vec transform_point(const carom_transform *t, carom_vec p) {
  return vec_step(t->position, transform_direction(t, p), t->scale);
}

static inline carom_vec untransform_vector(const carom_transform *t, carom_vec v) {
  return vec(vec_dot(t->rotation, v) * t->mirror / t->scale, vec_cross(t->rotation, v) / t->scale);
}

static inline carom_vec untransform_point(const carom_transform *t, carom_vec p) {
  return untransform_vector(t, vec_sub(p, t->position));
}

// `inner` first, then `outer`.
carom_transform carom_compose(const carom_transform *outer, const carom_transform *inner);
carom_transform carom_invert(const carom_transform *t);
// The upright box around a transformed box. Sides at CAROM_FAR or beyond stay there.
carom_box carom_transform_box(const carom_transform *t, carom_box box);

#endif
