#include "core/world/handles.h"

#include "core/base/check.h"

carom_status carom_find_body(const carom_world *world, carom_body body, int32_t *index) {
  if (!world) return CAROM_INVALID_ARGUMENT;
  *index = body_index(world, body);
  return *index < 0 ? CAROM_STALE_BODY : CAROM_OK;
}

carom_body carom_world_body_at(const carom_world *world, int32_t index) {
  return world && body_exists(world, index) ? body_handle(world, index) : 0;
}

carom_status carom_check_indices(const carom_world *world, const int32_t *indices, const void *items,
                                 int32_t count) {
  if (!world || count < 0 || (!indices && count > 0)) return CAROM_INVALID_ARGUMENT;
  const bool has_gaps = world->body_count < world->index_count;
  const uint32_t end = (uint32_t)world->index_count;
  for (int32_t i = 0; i < count; i++) {
    if ((uint32_t)indices[i] >= end || (has_gaps && !world->cores[indices[i]].shape)) return CAROM_STALE_BODY;
  }
  return items || count == 0 ? CAROM_OK : CAROM_INVALID_ARGUMENT;
}

carom_status carom_check_bulk_input(const carom_world *world, const int32_t *indices, const carom_vec *values,
                                    int32_t count) {
  CAROM_TRY(carom_check_indices(world, indices, values, count));
  return carom_check_numbers((const double *)values, 2 * (size_t)count);
}

carom_status carom_list_handles(carom_world *world, const int32_t *indices, int32_t count,
                                carom_body_list *out) {
  if (!CAROM_RESERVE(world->listed, count)) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i < count; i++) world->listed.items[i] = body_handle(world, indices[i]);
  *out = (carom_body_list){world->listed.items, count};
  return CAROM_OK;
}
