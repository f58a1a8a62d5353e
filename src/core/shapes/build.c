#include "core/shapes/build.h"

#include "core/base/bytes.h"
#include "core/base/check.h"
#include "core/base/memory.h"
#include "core/shapes/shape.h"

carom_shape *carom_new_shape(carom_shape_kind kind, int32_t number_count, int32_t hull_room) {
  const size_t size =
      sizeof(carom_shape) + 2 * (size_t)hull_room * sizeof(carom_vec) + (size_t)number_count * sizeof(double);
  carom_shape *shape = carom_alloc(1, size);
  if (!shape) return NULL;
  shape->hull.points = (carom_vec *)(shape + 1);
  shape->hull.normals = shape->hull.points + hull_room;
  shape->numbers = (double *)(shape->hull.normals + hull_room);
  shape->number_count = number_count;
  shape->kind = kind;
  shape->references = 1;
  shape->memory = size;
  return shape;
}

void carom_record_points(carom_shape *shape, int32_t first, const carom_vec *points, int32_t count) {
  double *number = shape->numbers + first;
  for (int32_t i = 0; i < count; i++) {
    *number++ = points[i].x;
    *number++ = points[i].y;
  }
}

carom_status carom_finish_shape(carom_shape *shape, carom_status status, carom_shape **out) {
  if (status == CAROM_OK && !out) status = CAROM_INVALID_ARGUMENT;
  if (status != CAROM_OK) {
    carom_shape_release(shape);
    return status;
  }
  // A sum, so that changing one cell of a grid can change the hash by that cell's share.
  shape->hash += carom_hash_bytes(shape->kind, shape->numbers, (size_t)shape->number_count * sizeof(double));
  *out = shape;
  return CAROM_OK;
}

void carom_add_part(carom_shape *shape, const carom_shape *part) {
  carom_shape_retain(part);
  shape->obstacle_only |= part->obstacle_only;
  shape->has_thin |= part->has_thin;
  shape->has_one_way |= part->has_one_way;
  shape->has_conveyor |= part->has_conveyor;
  shape->depth = max_int(shape->depth, part->depth + 1);
  shape->part_count = min_int(shape->part_count + max_int(part->part_count, 1), CAROM_MAX_PARTS + 1);
  shape->memory += part->memory < SIZE_MAX - shape->memory ? part->memory : SIZE_MAX - shape->memory;
  shape->hash = carom_hash_mix(shape->hash, part->hash);
}

carom_status carom_check_points(const carom_vec *points, int32_t count) {
  if (count > CAROM_MAX_POINTS) return CAROM_LIMIT;
  if (!points || count < 1) return CAROM_INVALID_ARGUMENT;
  for (int32_t i = 0; i < count; i++) CAROM_TRY(carom_check_vec(points[i]));
  return CAROM_OK;
}
