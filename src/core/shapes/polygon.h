// Polygons and chains, from points as people give them.
#ifndef CAROM_SHAPES_POLYGON_H
#define CAROM_SHAPES_POLYGON_H

#include "carom.h"

// The shape needs room for a hull of min(points, CAROM_PIECE_POINTS) corners.
carom_status carom_set_polygon(carom_shape *shape, const carom_vec *points, const int32_t *ring_sizes,
                               int32_t ring_count, carom_crossing *crossing);

#endif
