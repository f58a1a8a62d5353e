// Pairs of bodies: those that are near, for the step, and those that overlap, for users.
#include "world/broad_phase.h"
#include "world/narrow.h"
#include "world/search.h"

#include <string.h>

_Static_assert(TREE_MOST_TAKEN <= CAROM_MOST_SIFTED, "a sieve gets whole batches");

typedef struct collector {
  carom_sink sink;
  carom_world *world;
  carom_sieve *sieve; // NULL when the pairs must overlap
  void *context;
  bool failed;
  int32_t index_bits; // a key is the lower index, and then this many bits of the higher
} collector;

CAROM_INLINE uint64_t key_of(const collector *c, carom_pair pair) {
  return (uint64_t)pair.a << c->index_bits | (uint32_t)pair.b;
}

static void collect(carom_sink *sink, const int32_t *these, const int32_t *those, int32_t count) {
  collector *c = (collector *)sink;
  carom_world *world = c->world;
  c->failed = c->failed || !CAROM_RESERVE(world->keys, world->keys.count + count);
  if (c->failed) return;
  carom_pair pairs[TREE_MOST_TAKEN];
  const bool is_sifted = c->sieve != NULL;
  if (is_sifted) count = c->sieve(c->context, these, those, count, pairs);
  // So short a loop brings many cores into the cache at a time.
  for (int32_t i = 0; i < count && !is_sifted; i++) {
    (void)*(const volatile uint32_t *)&world->cores[these[i]].flags;
    (void)*(const volatile uint32_t *)&world->cores[those[i]].flags;
  }
  const uint32_t skip = is_sifted ? BODY_SENSOR : 0;
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    const carom_pair pair = is_sifted ? pairs[i] : (carom_pair){these[i], those[i]};
    const int32_t a = min_int(pair.a, pair.b), b = max_int(pair.a, pair.b);
    const uint32_t a_flags = world->cores[a].flags, b_flags = world->cores[b].flags;
    if ((a_flags | b_flags) & skip || a_flags & b_flags & BODY_OBSTACLE_ONLY) continue;
    if (bodies_meet(world, a, b)) pairs[kept++] = (carom_pair){a, b};
  }
  uint64_t *next = world->keys.items + world->keys.count;
  int32_t unclear = 0;
  for (int32_t i = 0; i < kept; i++) {
    const carom_pair pair = pairs[unclear] = pairs[i];
    *next = key_of(c, pair);
    const carom_verdict verdict =
        is_sifted ? CLEARLY_OVERLAPPING : carom_glance(&world->cores[pair.a], &world->cores[pair.b]);
    next += verdict == CLEARLY_OVERLAPPING;
    unclear += verdict == UNCLEAR;
  }
  for (int32_t i = 0; i < 2 * unclear; i++) fetch_shape(world->cores[((const int32_t *)pairs)[i]].shape);
  for (int32_t i = 0; i < unclear; i++) {
    const carom_posed a = carom_body_posed(world, pairs[i].a);
    *next = key_of(c, pairs[i]);
    next += carom_meets_closely(world, &a, pairs[i].b, false);
  }
  world->keys.count = (int32_t)(next - world->keys.items);
}

// Merges the pairs that involve the group into the first `kept` pairs of `out`.
static bool find_pairs(collector *c, const carom_indices *group, int32_t kept, carom_pairs *out) {
  carom_world *world = c->world;
  carom_broad_phase *broad = world->broad_phase;
  const int32_t bits = c->index_bits = bits_for((uint32_t)world->index_count);
  c->sink.take = collect;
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

bool carom_near_pairs(carom_world *world, const carom_indices *group, carom_sieve *sieve, void *context,
                      carom_pairs *out) {
  return find_pairs(&(collector){.world = world, .sieve = sieve, .context = context}, group, 0, out);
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
  if (!find_pairs(&(collector){.world = world}, changed, kept, pairs)) return CAROM_OUT_OF_MEMORY;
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
