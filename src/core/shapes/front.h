// The advancing front of a sweep-line triangulation: the lower border of what is already cut into patches,
// between two edges of the polygon. Each new point cuts off the triangles that it can see, and these are
// merged into convex patches at once.
#ifndef CAROM_SHAPES_FRONT_H
#define CAROM_SHAPES_FRONT_H

#include "core/shapes/mesh.h"

typedef struct carom_front_link {
  int32_t point, previous, next;
  int32_t behind; // the patch above the side that goes to `next`, or negative if there is none
} carom_front_link;

// Links from left to right.
typedef struct carom_front {
  int32_t first, last, newest;
} carom_front;

// Once `stopped` is set, by a failed allocation or by the caller, the calls below do nothing.
typedef struct carom_cutter {
  const carom_vec *points;
  CAROM_ARRAY(carom_front_link) links;
  carom_patches *patches;
  bool stopped;
} carom_cutter;

carom_front carom_front_start(carom_cutter *cutter, int32_t point);
// The edge at one end of the front has reached `point`.
void carom_front_extend(carom_cutter *cutter, carom_front *front, int32_t point, bool at_right);
// A point has appeared between its edges. Leaves the left part in `front`, and gives the right part.
carom_front carom_front_split(carom_cutter *cutter, carom_front *front, int32_t point);
// `left` ends at the point where `right` starts, and takes it in.
void carom_front_join(carom_cutter *cutter, carom_front *left, carom_front right);

#endif
