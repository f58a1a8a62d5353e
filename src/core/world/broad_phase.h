// The broad phase: it names every body whose bounds may touch a box, and some more, in no lasting order.
//
// Bodies live in a few packed trees, from a small one of recent arrivals to a large one of settled bodies,
// or in none ("loose"), where each search tests them one by one. Changes wait on the world's stale list
// until the next search. A body that has moved a little is then updated in place, and one that has moved far
// becomes loose. Each tree counts the time that searches have lost for want of rebuilding it, and is rebuilt,
// with all below it, once that equals the cost of doing so. Without memory, bodies simply stay loose.
#ifndef CAROM_WORLD_BROAD_PHASE_H
#define CAROM_WORLD_BROAD_PHASE_H

#include "core/broadphase/tree_search.h"
#include "core/world/world.h"

enum {
  TIER_SETTLED = 2, // the largest tree; the two below it hold more recent arrivals
  TIER_GROUP,       // the bodies whose pairs were last asked for
  TIER_COUNT,
  FEW_BODIES = 8,
};

typedef struct carom_broad_phase {
  carom_tree trees[TIER_COUNT];
  double overhead[TIER_COUNT]; // the time that searches have lost since each was built
  int32_t *places;             // by index: TIER_COUNT times the slot plus the tier, or -1
  int32_t loose_count;         // the first so many stale bodies are in no tree
  bool is_settled;             // until a body changes, searches lose no time and nothing is due
  double scale;                // from pixels to the trees' coordinates

  // Searches of layers that hold next to nothing, such as one tile map, need no tree.
  int32_t layer_sizes[CAROM_MAX_LAYERS];
  uint32_t few_layers;
  int32_t few[FEW_BODIES], few_count;

  // Working space for building a tree.
  CAROM_ARRAY(carom_entry) entries;
  carom_keys keys, spare;
  carom_keys group_keys; // by slot: the place in the group
} carom_broad_phase;

carom_broad_phase *carom_broad_phase_create(void);
void carom_broad_phase_destroy(carom_broad_phase *broad);

// Call it with 1 when a body joins a layer, and with -1 when one leaves.
static inline void count_in_layer(carom_broad_phase *broad, int32_t layer, int32_t change) {
  broad->layer_sizes[layer] += change;
  if (broad->few_layers >> layer & 1) broad->few_layers = broad->few_count = 0;
}

static inline carom_entry probe_of(const carom_broad_phase *broad, carom_box box, uint32_t layers,
                                   int32_t name) {
  return (carom_entry){.box = quantize_box(box, broad->scale, TREE_LIMIT),
                       .tags = {0, (int32_t)layers, name, 0}};
}

carom_entry carom_body_entry(const carom_world *world, int32_t index);

// Catches up with the world, ahead of about so many searches. This may change the scale.
void carom_refresh(carom_world *world, int32_t searches);

// The candidates for carom_near_pairs, each once. False if there is no memory.
bool carom_group_pairs(carom_world *world, const carom_indices *group, carom_sink *sink);

#endif
