// What the shape constructors share.
#ifndef CAROM_GEOMETRY_BUILD_H
#define CAROM_GEOMETRY_BUILD_H

#include "base/check.h"
#include "base/memory.h"
#include "geometry/shape.h"

// A blank convex shape with room for its constructor's numbers, and for a hull of `hull_room` corners.
carom_shape *carom_new_shape(carom_shape_kind kind, int32_t number_count, int32_t hull_room);
// Stores points among a shape's numbers, from number `first` on.
void carom_record_points(carom_shape *shape, int32_t first, const carom_vec *points, int32_t count);
// Hashes the shape and hands it over if `status` is CAROM_OK, and releases it otherwise.
carom_status carom_finish_shape(carom_shape *shape, carom_status status, carom_shape **out);
// Takes a reference to a part or tile shape, and counts it in the shape's hash, size and traits.
void carom_adopt(carom_shape *shape, const carom_shape *part);

carom_status carom_check_points(const carom_vec *points, int32_t count);

// Works out the normals of a hull from its points, and gives its bounds.
carom_box carom_complete_hull(carom_hull *hull);
// Makes it one convex piece. Neighbouring points must differ.
void carom_set_convex(carom_shape *shape, const carom_vec *points, int32_t count, double radius);
// The shape needs room for a hull of min(points, CAROM_PIECE_POINTS) corners.
carom_status carom_set_polygon(carom_shape *shape, const carom_vec *points, const int32_t *ring_sizes,
                               int32_t ring_count, carom_crossing *crossing);
// The shape needs room for a hull of two corners.
carom_status carom_set_chain(carom_shape *shape, const carom_vec *points, int32_t count, bool loop);
carom_status carom_set_compound(carom_shape *shape, const carom_placed *parts, int32_t count);

// A grid of pixels or tiles with every cell empty: fill it with carom_grid_fill, then finish it.
carom_status carom_start_grid(carom_shape_kind kind, const carom_tilemap_def *def, carom_shape **out);
bool carom_grid_fill(carom_shape *shape, int32_t column, int32_t row, uint32_t id);
void carom_grid_free(struct carom_grid *grid);

#endif
