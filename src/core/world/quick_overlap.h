// Overlap tests for bodies, with fast paths for convex shapes. Those decide only what is clear by far more
// than rounding, so the answers are always those of collision/overlap.h.
#ifndef CAROM_WORLD_QUICK_OVERLAP_H
#define CAROM_WORLD_QUICK_OVERLAP_H

#include "core/base/memory.h"
#include "core/collision/quick_contact.h"
#include "core/shapes/collider.h"
#include "core/shapes/shape.h"
#include "core/world/body.h"

// Sets the extent, rounding and solid part of a core, from its shape and its transform apart from position.
void carom_measure_core(carom_core *core, const carom_transform *transform);

// Prefetches what carom_overlaps_body reads of a shape.
static inline void prefetch_shape(const carom_shape *shape) {
  const bool is_convex = shape->form == CAROM_FORM_CONVEX;
  const carom_vec *points = is_convex ? shape->hull.points : (const carom_vec *)&shape->bounds;
  prefetch(&shape->bounds.bottom);
  prefetch(points);
  prefetch((const char *)(points + (is_convex ? shape->hull.count : 1)) - 1);
  prefetch((const char *)(is_convex ? shape->hull.normals + shape->hull.count : points + 1) - 1);
}

// By the cores alone, with no look at their shapes.
carom_verdict carom_compare_cores(const carom_core *a, const carom_core *b);

// Whether a shape overlaps a body. With `is_pick` the shape is a point, and the body's edge counts.
bool carom_overlaps_body(const carom_world *world, const carom_collider *a, int32_t index, bool is_pick);

// As carom_overlaps answers, but faster. They must not both be obstacles only.
bool carom_bodies_overlap(const carom_world *world, int32_t i, int32_t j);

#endif
