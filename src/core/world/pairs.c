// Pairs of bodies: those that are near, for the step, and those that overlap, for users.
#include "core/world/pairs.h"

#include "core/base/check.h"
#include "core/base/radix_sort.h"
#include "core/world/broad_phase.h"
#include "core/world/handles.h"
#include "core/world/quick_overlap.h"
#include "core/world/sets.h"

#include <string.h>

typedef struct collector {
  carom_sink sink;
  carom_world *world;
  carom_pair_filter *filter; // this and its context are for near pairs only
  void *context;
  bool failed;
  int32_t index_bits; // a key is the lower index, and then this many bits of the higher
} collector;

static inline uint64_t key_of(const collector *c, carom_pair pair) {
  return (uint64_t)pair.a << c->index_bits | (uint32_t)pair.b;
}

// Keeps the pairs that meet and have none of the flags in `skip`, and puts the lower index of each first.
static int32_t keep_meeting(const carom_world *world, carom_pair *pairs, int32_t count, uint32_t skip) {
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t a = min_int(pairs[i].a, pairs[i].b), b = max_int(pairs[i].a, pairs[i].b);
    const uint32_t a_flags = world->cores[a].flags, b_flags = world->cores[b].flags;
    if ((a_flags | b_flags) & skip || a_flags & b_flags & BODY_OBSTACLE_ONLY) continue;
    if (bodies_meet(world, a, b)) pairs[kept++] = (carom_pair){a, b};
  }
  return kept;
}

static void add_keys(collector *c, const carom_pair *pairs, int32_t count) {
  carom_keys *keys = &c->world->keys;
  c->failed = c->failed || !CAROM_RESERVE(*keys, keys->count + count);
  if (c->failed) return;
  uint64_t *items = keys->items;
  const int32_t first = keys->count;
  keys->count += count;
  for (int32_t i = 0; i < count; i++) items[first + i] = key_of(c, pairs[i]);
}

static void take_near(carom_sink *sink, const int32_t *these, const int32_t *those, int32_t count) {
  collector *c = (collector *)sink;
  carom_pair pairs[CAROM_BATCH];
  count = c->filter(c->context, these, those, count, pairs);
  add_keys(c, pairs, keep_meeting(c->world, pairs, count, BODY_SENSOR));
}

static void take_overlapping(carom_sink *sink, const int32_t *these, const int32_t *those, int32_t count) {
  collector *c = (collector *)sink;
  const carom_world *world = c->world;
  const carom_core *cores = world->cores;
  carom_pair pairs[CAROM_BATCH], unclear[CAROM_BATCH];
  for (int32_t i = 0; i < count; i++) {
    pairs[i] = (carom_pair){these[i], those[i]};
    prefetch(&cores[these[i]].flags);
    prefetch(&cores[those[i]].flags);
  }
  count = keep_meeting(world, pairs, count, 0);
  int32_t kept = 0, unclear_count = 0;
  for (int32_t i = 0; i < count; i++) {
    const carom_pair pair = pairs[kept] = unclear[unclear_count] = pairs[i];
    const carom_verdict verdict = carom_compare_cores(&cores[pair.a], &cores[pair.b]);
    kept += verdict == CLEARLY_OVERLAPPING;
    unclear_count += verdict == UNCLEAR;
  }
  for (int32_t i = 0; i < unclear_count; i++) {
    prefetch_shape(cores[unclear[i].a].shape);
    prefetch_shape(cores[unclear[i].b].shape);
  }
  for (int32_t i = 0; i < unclear_count; i++) {
    const carom_collider a = body_collider(world, unclear[i].a);
    pairs[kept] = unclear[i];
    kept += carom_overlaps_body(world, &a, unclear[i].b, false);
  }
  add_keys(c, pairs, kept);
}

// Merges the pairs that involve the group into the first `kept` pairs of `out`.
static bool find_pairs(collector *c, const carom_indices *group, int32_t kept, carom_pairs *out) {
  carom_world *world = c->world;
  carom_broad_phase *broad = world->broad_phase;
  const int32_t bits = c->index_bits = bits_for((uint32_t)world->index_count);
  world->keys.count = 0;
  if (!carom_group_pairs(world, group, &c->sink) || c->failed) return false;
  int32_t count = world->keys.count;
  if (!CAROM_RESERVE(broad->spare, count) || !CAROM_RESERVE(*out, kept + count)) return false;
  const uint64_t *keys = world->keys.items;
  carom_sort_keys(world->keys.items, broad->spare.items, count, 0, 2 * bits);

  carom_pair *pairs = out->items;
  out->count = kept + count;
  while (count > 0) {
    const uint64_t key = keys[--count];
    for (; kept > 0 && key_of(c, pairs[kept - 1]) > key; kept--) pairs[kept + count] = pairs[kept - 1];
    pairs[kept + count] = (carom_pair){(int32_t)(key >> bits), (int32_t)(key & ((1U << bits) - 1))};
  }
  return true;
}

bool carom_near_pairs(carom_world *world, const carom_indices *group, carom_pair_filter *filter,
                      void *context, carom_pairs *out) {
  return find_pairs(&(collector){{take_near}, world, .filter = filter, .context = context}, group, 0, out);
}

// Only the pairs of bodies that have changed are looked for again.
static carom_status update_overlapping(carom_world *world) {
  if (!world) return CAROM_INVALID_ARGUMENT;
  int32_t changes = 0;
  for (int32_t i = 0; i < world->index_count; i += 64)
    changes += __builtin_popcountll(world->sets[i >> 6][SET_CHANGED_FOR_PAIRS]);
  if (changes == 0) return CAROM_OK;
  // If most have changed, it is quicker to look at all.
  for (int32_t i = 0; changes > world->body_count / 2 && i < world->index_count; i += 64)
    world->sets[i >> 6][SET_CHANGED_FOR_PAIRS] = UINT64_MAX >> max_int(i + 64 - world->index_count, 0);

  carom_indices *changed = &world->found;
  if (!carom_set_list(world, SET_CHANGED_FOR_PAIRS, changed)) return CAROM_OUT_OF_MEMORY;
  if (world->body_count < world->index_count) {
    int32_t present = 0;
    for (int32_t i = 0; i < changed->count; i++) {
      if (world->cores[changed->items[i]].shape) changed->items[present++] = changed->items[i];
    }
    changed->count = present;
  }

  carom_pairs *pairs = &world->overlapping;
  int32_t kept = 0;
  for (int32_t i = 0; changed->count < world->body_count && i < pairs->count; i++) {
    const carom_pair pair = pairs->items[kept] = pairs->items[i];
    kept += !(set_has(world, SET_CHANGED_FOR_PAIRS, pair.a) || set_has(world, SET_CHANGED_FOR_PAIRS, pair.b));
  }
  pairs->count = kept;
  if (!find_pairs(&(collector){{take_overlapping}, .world = world}, changed, kept, pairs))
    return CAROM_OUT_OF_MEMORY;
  carom_set_clear(world, SET_CHANGED_FOR_PAIRS);
  return CAROM_OK;
}

carom_status carom_world_pairs(carom_world *world, carom_body_list *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(update_overlapping(world));
  return carom_list_handles(world, (const int32_t *)world->overlapping.items, 2 * world->overlapping.count,
                            out);
}

carom_status carom_bulk_pairs(carom_world *world, int32_t *out, int32_t capacity, int32_t *total) {
  if (!total || capacity < 0 || (!out && capacity > 0)) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(update_overlapping(world));
  *total = world->overlapping.count;
  const size_t fitting = (size_t)min_int(capacity, *total);
  if (fitting > 0) memcpy(out, world->overlapping.items, fitting * sizeof(carom_pair));
  return CAROM_OK;
}
