// Removes rounding noise from a polygon's rings, so that what nearly touches does so exactly.
#ifndef CAROM_SHAPES_WELD_H
#define CAROM_SHAPES_WELD_H

#include "core/shapes/mesh.h"

// Rings, and for each of their points its place in the input. Give `rings.points` to carom_free.
typedef struct carom_outline {
  carom_rings rings;
  int32_t *sources;
} carom_outline;

// An empty outline with room for so many points and rings. False if there is no memory.
bool carom_start_outline(carom_outline *line, int32_t point_count, int32_t ring_count);

// Merges points that differ only by noise, and routes each edge through the points that are as near to it.
// A point that is added to an edge has that edge as its source. False if there is no memory.
bool carom_weld(const carom_vec *points, int32_t point_count, const int32_t *ring_sizes, int32_t ring_count,
                carom_outline *out);

#endif
