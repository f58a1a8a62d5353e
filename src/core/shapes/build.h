// What the shape constructors share.
#ifndef CAROM_SHAPES_BUILD_H
#define CAROM_SHAPES_BUILD_H

#include "carom.h"

// A blank convex shape with room for its constructor's numbers, and for a hull of `hull_room` corners.
carom_shape *carom_new_shape(carom_shape_kind kind, int32_t number_count, int32_t hull_room);
// Stores points among a shape's numbers, from number `first` on.
void carom_record_points(carom_shape *shape, int32_t first, const carom_vec *points, int32_t count);
// Hashes the shape and hands it over if `status` is CAROM_OK, and releases it otherwise.
carom_status carom_finish_shape(carom_shape *shape, carom_status status, carom_shape **out);
// Takes a reference to a part or tile shape, and counts it in the shape's hash, size and traits.
void carom_add_part(carom_shape *shape, const carom_shape *part);

carom_status carom_check_points(const carom_vec *points, int32_t count);

#endif
