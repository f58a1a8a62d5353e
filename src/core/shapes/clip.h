// An unbounded region as a convex polygon: its part within a square so large that the sides cannot matter.
#ifndef CAROM_SHAPES_CLIP_H
#define CAROM_SHAPES_CLIP_H

#include "core/shapes/hull.h"

typedef struct carom_clipped {
  carom_hull hull;         // the caller gives it room for CAROM_PIECE_POINTS corners
  uint32_t internal_faces; // bit i: face i is a side of the square
  carom_box bounds;        // the square
  double lever;            // the error of a slanted normal grows with this distance from its line's own point
} carom_clipped;

// The square holds `covered` with `room` to spare. False if the region is not within `reach` of `covered`.
bool carom_clip_region(const carom_hull *lines, const carom_transform *t, carom_box covered, double reach,
                       double room, carom_clipped *out);

#endif
