#include "core/world/sets.h"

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
