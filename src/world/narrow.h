// Quick tests for convex shapes. They decide only what is clear by far more than rounding, and leave the rest
// to geometry, so the answers are always those of geometry.
#ifndef CAROM_WORLD_NARROW_H
#define CAROM_WORLD_NARROW_H

#include "world/lanes.h"
#include "world/world.h"

// Bounds are grown by this much of their coordinates, which is more than geometry puts down to rounding.
#define BOUNDS_ROUNDING 0x1p-44
// Distances within this much of the coordinates are in doubt.
#define DOUBT 0x1p-40

// Sets the extent, rounding and solid part of a core, from its shape and its transform apart from position.
void carom_measure_core(carom_core *core, const carom_transform *transform);

// Fetches what a close test reads of a shape.
CAROM_INLINE void fetch_shape(const carom_shape *shape) {
  const bool is_convex = shape->form == CAROM_FORM_CONVEX;
  const carom_vec *points = is_convex ? shape->hull.points : (const carom_vec *)&shape->bounds;
  fetch(&shape->bounds.bottom);
  fetch(points);
  fetch((const char *)(points + (is_convex ? shape->hull.count : 1)) - 1);
}

typedef enum carom_verdict { UNCLEAR, CLEARLY_APART, CLEARLY_OVERLAPPING } carom_verdict;

// By the cores alone, with no look at their shapes.
carom_verdict carom_glance(const carom_core *a, const carom_core *b);

// Whether a shape overlaps a body. With `is_pick` the shape is a point, and the body's edge counts.
bool carom_meets_closely(const carom_world *world, const carom_posed *a, int32_t index, bool is_pick);

#endif
