// The arrays that hold bodies, and the handles and sets that name them.
#include "world/storage.h"

#include "world/broad_phase.h"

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

static CAROM_COLD bool grow(carom_world *world, int32_t needed) {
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

CAROM_COLD carom_status carom_reserve_indices(carom_world *world, int32_t count) {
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

CAROM_COLD void carom_clear_index(carom_world *world, int32_t index) {
  carom_record *record = &world->records[index];
  carom_drop_shape(world, index);
  carom_free(record->frame);
  carom_free(record->dynamics);
  carom_free(record->character);
  *record = (carom_record){.generation = record->generation, .root = index};
  world->cores[index] = (carom_core){.stale = world->cores[index].stale};
}

CAROM_NOINLINE void carom_body_changed(carom_world *world, int32_t index) { body_changed(world, index); }

// ---- Handles -------------------------------------------------------------------------------------

CAROM_NOINLINE carom_status carom_find_body(const carom_world *world, carom_body body, int32_t *index) {
  if (!world) return CAROM_INVALID_ARGUMENT;
  *index = body_index(world, body);
  return *index < 0 ? CAROM_STALE_BODY : CAROM_OK;
}

carom_body carom_world_body_at(const carom_world *world, int32_t index) {
  return world && body_exists(world, index) ? body_handle(world, index) : 0;
}

carom_status carom_check_indices(const carom_world *world, const int32_t *indices, int32_t count) {
  if (!world || count < 0 || (!indices && count > 0)) return CAROM_INVALID_ARGUMENT;
  const bool has_gaps = world->body_count < world->index_count;
  const uint32_t end = (uint32_t)world->index_count;
  for (int32_t i = 0; i < count; i++) {
    if ((uint32_t)indices[i] >= end || (has_gaps && !world->cores[indices[i]].shape)) return CAROM_STALE_BODY;
  }
  return CAROM_OK;
}

carom_status carom_list_handles(carom_world *world, const int32_t *indices, int32_t count,
                                carom_body_list *out) {
  if (!CAROM_RESERVE(world->listed, count)) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i < count; i++) world->listed.items[i] = body_handle(world, indices[i]);
  *out = (carom_body_list){world->listed.items, count};
  return CAROM_OK;
}

// ---- Sets ----------------------------------------------------------------------------------------

int32_t carom_set_next(const carom_world *world, carom_set set, int32_t from) {
  for (; from < world->index_count; from = (from | 63) + 1) {
    const uint64_t rest = world->sets[from >> 6][set] >> (from & 63);
    if (rest) return from + __builtin_ctzll(rest);
  }
  return -1;
}

bool carom_set_list(const carom_world *world, carom_set set, carom_indices *out) {
  out->count = 0;
  for (int32_t first = 0; first < world->index_count; first += 64) {
    uint64_t rest = world->sets[first >> 6][set];
    if (!rest) continue;
    if (!CAROM_RESERVE(*out, out->count + 64)) return false;
    int32_t *next = out->items + out->count;
    out->count += __builtin_popcountll(rest);
    for (; rest; rest &= rest - 1) *next++ = first + __builtin_ctzll(rest);
  }
  return true;
}

void carom_set_clear(carom_world *world, carom_set set) {
  for (int32_t first = 0; first < world->index_count; first += 64) world->sets[first >> 6][set] = 0;
}
