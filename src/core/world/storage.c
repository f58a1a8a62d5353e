#include "core/world/storage.h"

#include "core/base/check.h"
#include "core/world/broad_phase.h"
#include "core/world/parts.h"
#include "core/world/shape_table.h"

#include <string.h>

// Cores start on a cache line, so that none lies across two.
static bool grow_cores(carom_world *world, size_t count) {
  const size_t old_offset = (uintptr_t)world->cores - (uintptr_t)world->core_memory;
  if (!carom_resize(&world->core_memory, count + 1, sizeof *world->cores)) return false;
  char *memory = world->core_memory;
  world->cores = memmove(memory + -(uintptr_t)memory % 64, memory + old_offset,
                         (size_t)world->index_count * sizeof *world->cores);
  return true;
}

static bool grow(carom_world *world, int32_t needed) {
  const int32_t capacity = min_int(max_int(needed, 2 * world->capacity + 16), CAROM_MAX_BODIES);
  const size_t count = (size_t)capacity, rows = (count + 63) / 64,
               old_rows = ((size_t)world->capacity + 63) / 64;
  if (!grow_cores(world, count) || !carom_resize(&world->records, count, sizeof *world->records) ||
      !carom_resize(&world->sets, rows, sizeof *world->sets) ||
      !carom_resize(&world->broad_phase->places, count, sizeof(int32_t)) ||
      !CAROM_RESERVE(world->free_indices, capacity) || !CAROM_RESERVE(world->stale, capacity))
    return false;
  memset(world->sets + old_rows, 0, (rows - old_rows) * sizeof *world->sets);
  world->capacity = capacity;
  return true;
}

carom_status carom_reserve_indices(carom_world *world, int32_t count) {
  if (count > CAROM_MAX_BODIES) return CAROM_LIMIT;
  if (count > world->capacity && !grow(world, count)) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = world->index_count; i < count; i++) {
    world->cores[i] = (carom_core){0};
    world->records[i] = (carom_record){.generation = 1, .root = i};
    world->broad_phase->places[i] = -1;
  }
  return CAROM_OK;
}

carom_status carom_extend_indices(carom_world *world, int32_t count) {
  CAROM_TRY(carom_reserve_indices(world, count));
  world->index_count = max_int(world->index_count, count);
  return CAROM_OK;
}

void carom_clear_index(carom_world *world, int32_t index) {
  carom_record *record = &world->records[index];
  carom_drop_shape(world, index);
  carom_free_parts(record);
  *record = (carom_record){.generation = record->generation, .root = index};
  world->cores[index] = (carom_core){.stale = world->cores[index].stale};
}
