// Between the handles that users hold and the indices that the core trusts.
#ifndef CAROM_WORLD_HANDLES_H
#define CAROM_WORLD_HANDLES_H

#include "core/world/world.h"

static inline bool body_exists(const carom_world *world, int32_t index) {
  return (uint32_t)index < (uint32_t)world->index_count && world->cores[index].shape;
}

static inline carom_body body_handle(const carom_world *world, int32_t index) {
  CAROM_ASSERT(index >= 0 && index < world->index_count);
  return (uint64_t)world->records[index].generation << 32 | (uint32_t)index;
}

// -1 for 0 and for a stale handle.
static inline int32_t body_index(const carom_world *world, carom_body body) {
  const int32_t index = (int32_t)(uint32_t)body;
  return body_exists(world, index) && world->records[index].generation == body >> 32 ? index : -1;
}

// For public calls: these check `world` too.
carom_status carom_find_body(const carom_world *world, carom_body body, int32_t *index);
// `items` is the bulk call's other array, which must be there too.
carom_status carom_check_indices(const carom_world *world, const int32_t *indices, const void *items,
                                 int32_t count);
// The same for a call that is given a vector for each body.
carom_status carom_check_bulk_input(const carom_world *world, const int32_t *indices, const carom_vec *values,
                                    int32_t count);
carom_status carom_list_handles(carom_world *world, const int32_t *indices, int32_t count,
                                carom_body_list *out);

#endif
