// A shape with a transform: what every query takes. The public carom_placed holds an angle and may be
// invalid; a collider has been checked, and holds the cosine and sine.
#ifndef CAROM_SHAPES_COLLIDER_H
#define CAROM_SHAPES_COLLIDER_H

#include "core/base/transform.h"

typedef struct carom_collider {
  const carom_shape *shape;
  carom_transform transform;
  bool one_way; // marks all of its pieces
} carom_collider;

// Checks `placed` on the way.
carom_status carom_collider_of(const carom_placed *placed, carom_collider *out);
// A point as a shape, for picks and rays.
carom_collider carom_point_collider(carom_vec at);

#endif
