// The life of a shape, and putting one in its place.
#include "geometry/build.h"
#include "geometry/mesh.h"

CAROM_COLD carom_shape *carom_new_shape(carom_shape_kind kind, int32_t number_count, int32_t hull_room) {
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

CAROM_COLD void carom_record_points(carom_shape *shape, int32_t first, const carom_vec *points,
                                    int32_t count) {
  double *number = shape->numbers + first;
  for (int32_t i = 0; i < count; i++) {
    *number++ = points[i].x;
    *number++ = points[i].y;
  }
}

CAROM_COLD carom_status carom_finish_shape(carom_shape *shape, carom_status status, carom_shape **out) {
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

CAROM_COLD void carom_adopt(carom_shape *shape, const carom_shape *part) {
  carom_shape_retain(part);
  shape->obstacle_only |= part->obstacle_only;
  shape->has_thin |= part->has_thin;
  shape->has_one_way |= part->has_one_way;
  shape->depth = max_int(shape->depth, part->depth + 1);
  shape->part_count = min_int(shape->part_count + max_int(part->part_count, 1), CAROM_MAX_PARTS + 1);
  shape->memory += part->memory < SIZE_MAX - shape->memory ? part->memory : SIZE_MAX - shape->memory;
  shape->hash = carom_hash_mix(shape->hash, part->hash);
}

CAROM_COLD carom_status carom_check_points(const carom_vec *points, int32_t count) {
  if (count > CAROM_MAX_POINTS) return CAROM_LIMIT;
  if (!points || count < 1) return CAROM_INVALID_ARGUMENT;
  for (int32_t i = 0; i < count; i++) CAROM_TRY(carom_check_vec(points[i]));
  return CAROM_OK;
}

void carom_shape_retain(const carom_shape *shape) {
  if (shape) ((carom_shape *)shape)->references++;
}

CAROM_COLD void carom_shape_release(const carom_shape *shape) {
  carom_shape *owned = (carom_shape *)shape;
  if (!owned || --owned->references > 0) return;
  if (owned->form == CAROM_FORM_MESH) carom_mesh_free(owned->mesh);
  if (owned->form == CAROM_FORM_COMPOUND) carom_compound_free(owned->compound);
  if (owned->form == CAROM_FORM_GRID) carom_grid_free(owned->grid);
  carom_free(owned);
}

carom_status carom_shape_describe(const carom_shape *shape, carom_shape_info *out) {
  if (!shape || !out) return CAROM_INVALID_ARGUMENT;
  *out = (carom_shape_info){shape->kind, shape->obstacle_only, shape->memory, shape->hash};
  return CAROM_OK;
}

carom_placed carom_place(const carom_shape *shape, double x, double y) {
  return (carom_placed){shape, x, y, 0, 1, false};
}

CAROM_NOINLINE carom_status carom_pose(const carom_placed *placed, carom_posed *out) {
  if (!placed || !placed->shape) return CAROM_INVALID_ARGUMENT;
  if (!(vec_manhattan(vec(placed->x, placed->y)) + fabs(placed->angle) + placed->scale <= CAROM_MAX_NUMBER &&
        placed->scale > 0)) {
    if (placed->scale <= 0) return CAROM_INVALID_ARGUMENT;
    CAROM_TRY(carom_check_numbers((double[]){placed->x, placed->y, placed->angle, placed->scale}, 4));
  }
  *out = (carom_posed){placed->shape, transform_of(placed), false};
  return CAROM_OK;
}

carom_posed carom_posed_point(carom_vec at) {
  static carom_vec origin;
  static const carom_shape point = {.has_thin = true, .hull = {1, &origin, &origin}};
  return (carom_posed){&point, transform_at(at), false};
}
