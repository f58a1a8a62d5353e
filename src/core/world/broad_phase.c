// Keeping the trees up to date.
#include "core/world/broad_phase.h"

#include "core/broadphase/spatial_sort.h"
#include "core/world/changes.h"

// Costs, in tests of one loose body.
#define BUILD_COST 8   // for each body in a tree
#define SEARCH_COST 12 // of one more tree

// A group is sorted again once its leaves have gained this much of their area.
#define MOST_GROWTH 0.3F

// The scale starts fine, and drops only if some body lies wholly beyond its reach.
#define FINEST_SCALE 1024
#define SCALE_STEP 32

carom_broad_phase *carom_broad_phase_create(void) {
  carom_broad_phase *broad = carom_alloc(1, sizeof *broad);
  if (broad) broad->scale = FINEST_SCALE;
  return broad;
}

void carom_broad_phase_destroy(carom_broad_phase *broad) {
  if (!broad) return;
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) carom_tree_free(&broad->trees[tier]);
  carom_free(broad->places);
  carom_free(broad->entries.items);
  carom_free(broad->keys.items);
  carom_free(broad->spare.items);
  carom_free(broad->group_keys.items);
  carom_free(broad);
}

static inline carom_entry entry_of(const carom_core *core, int32_t index, carom_box box, double scale) {
  return (carom_entry){.box = quantize_box(box, scale, TREE_LIMIT),
                       .tags = {(int32_t)(1U << core->layer), (int32_t)core->collides_with, index, 0}};
}

carom_entry carom_body_entry(const carom_world *world, int32_t index) {
  return entry_of(&world->cores[index], index, core_bounds(&world->cores[index]), world->broad_phase->scale);
}

// Makes all of a tree's bodies loose.
static void empty_tree(carom_world *world, carom_tree *tree) {
  for (int32_t slot = 0; tree->body_count > 0 && slot < tree->slot_count; slot++) {
    const int32_t index = tree->bodies[slot];
    if (index < 0) continue;
    world->broad_phase->places[index] = -1;
    tree->body_count--;
    mark_stale(world, index);
  }
  tree->slot_count = 0;
}

static bool reserve_build(carom_broad_phase *broad, carom_keys *keys, int32_t count) {
  return CAROM_RESERVE(broad->entries, count) && CAROM_RESERVE(*keys, count) &&
         CAROM_RESERVE(broad->spare, count);
}

// Makes the entries for bodies that are about to fill a tree, which are then no longer stale. If the scale is
// too fine for them, it is changed instead, which leaves every tree empty.
static bool make_entries(carom_world *world, carom_tree *tree, const carom_indices *bodies) {
  carom_broad_phase *broad = world->broad_phase;
  carom_entry *entries = broad->entries.items;
  carom_core *cores = world->cores;
  const int32_t count = bodies->count, *indices = bodies->items;
  const double scale = broad->scale;
  carom_i32x4 beyond = i32x4_of(0), accepted = i32x4_of(-1);
  for (int32_t i = 0; i < count; i++) {
    carom_core *core = &cores[indices[i]];
    const carom_entry entry = entry_of(core, indices[i], core_bounds(core), scale);
    beyond |= entry.box == (carom_i32x4){TREE_LIMIT, TREE_LIMIT, -TREE_LIMIT, -TREE_LIMIT};
    accepted &= entry.tags;
    entries[i] = entry;
    core->stale = false;
  }
  tree->accepted_by_all = accepted[1];
  if (!i32x4_signs(beyond) || scale == 1) return true;
  broad->scale /= SCALE_STEP;
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) empty_tree(world, &broad->trees[tier]);
  return false;
}

// Fills a prepared tree with the entries.
static void build(carom_broad_phase *broad, int32_t tier, uint64_t *keys, int32_t count) {
  carom_tree *tree = &broad->trees[tier];
  broad->is_settled = false;
  for (int32_t i = 0; i < count; i++) keys[i] = (uint32_t)i;
  carom_sort_by_place(broad->entries.items, keys, broad->spare.items, count);
  carom_tree_fill(tree, broad->entries.items, keys, count, true);
  int32_t *places = broad->places;
  for (int32_t slot = 0; slot < count; slot++) places[tree->bodies[slot]] = slot * TIER_COUNT + tier;
}

// Puts the loose bodies, and those of this tier and below, in one tree.
static void merge(carom_world *world, int32_t highest) {
  carom_broad_phase *broad = world->broad_phase;
  carom_indices *loose = &world->stale;
  for (int32_t tier = 0; tier <= highest; tier++) {
    empty_tree(world, &broad->trees[tier]);
    broad->overhead[tier] = 0;
  }
  if (highest + 1 < TIER_GROUP) broad->overhead[highest + 1] += BUILD_COST * loose->count;
  for (int32_t tier = min_int(highest, TIER_SETTLED);; tier = TIER_SETTLED) {
    // After a change of scale, the bodies that were entered are still on the list.
    int32_t kept = 0;
    for (int32_t i = 0; i < loose->count; i++) {
      carom_core *core = &world->cores[loose->items[kept] = loose->items[i]];
      kept += core->stale = core->shape != NULL;
    }
    loose->count = kept;
    if (!reserve_build(broad, &broad->keys, kept) || !carom_tree_prepare(&broad->trees[tier], kept)) break;
    if (!make_entries(world, &broad->trees[tier], loose)) continue;
    build(broad, tier, broad->keys.items, kept);
    loose->count = 0;
    break;
  }
  broad->loose_count = loose->count;
}

static void take_out(carom_broad_phase *broad, int32_t index) {
  const uint32_t place = (uint32_t)broad->places[index];
  carom_tree_take_out(&broad->trees[place % TIER_COUNT], (int32_t)(place / TIER_COUNT));
  broad->overhead[place % TIER_COUNT] += BUILD_COST;
  broad->places[index] = -1;
}

// Leaves only loose bodies on the stale list.
static void absorb_changes(carom_world *world) {
  carom_broad_phase *broad = world->broad_phase;
  int32_t *stale = world->stale.items, loose_count = broad->loose_count;
  for (int32_t i = loose_count; i < world->stale.count; i++) {
    const int32_t index = stale[i], place = broad->places[index];
    carom_core *core = &world->cores[index];
    bool is_loose = core->shape != NULL;
    if (place >= 0) {
      const carom_entry entry = carom_body_entry(world, index);
      if (is_loose && carom_tree_update(&broad->trees[place % TIER_COUNT], place / TIER_COUNT, &entry))
        is_loose = false;
      else
        take_out(broad, index);
    }
    if (is_loose)
      stale[loose_count++] = index;
    else
      core->stale = false;
  }
  world->stale.count = broad->loose_count = loose_count;
}

void carom_refresh(carom_world *world, int32_t searches) {
  carom_broad_phase *broad = world->broad_phase;
  if (broad->is_settled && world->stale.count == 0) return;
  if (broad->loose_count < world->stale.count) absorb_changes(world);
  broad->is_settled = true;
  int32_t bodies = broad->loose_count, due = -1;
  double lost_below = bodies; // what each search spends on the bodies that a merge would take in
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) {
    carom_tree *tree = &broad->trees[tier];
    if (tree->body_count == 0 && (bodies == 0 || tier == TIER_GROUP)) continue;
    if (tree->body_count > 0 && tree->searches_until_grid > 0 && (tree->searches_until_grid -= searches) <= 0)
      carom_build_leaf_grid(tree);
    const double growth_cost = tree->area_growth > 0 && tree->body_count > 0
                                   ? 4 * SEARCH_COST * tree->area_growth / (float)tree->slot_count
                                   : 0;
    bodies += tree->body_count;
    broad->overhead[tier] += searches * (lost_below + growth_cost);
    broad->is_settled &= lost_below + growth_cost == 0 && tree->searches_until_grid <= 0;
    if (broad->overhead[tier] > BUILD_COST * (bodies + FEW_BODIES)) due = tier;
    // For a single search, the cost of the loose bodies is charged to the lowest tier alone.
    if (tier == 0 && searches == 1) lost_below = 0;
    if (tree->body_count > 0) lost_below += SEARCH_COST;
  }
  if (due >= 0) merge(world, due);
}

// ---- Groups --------------------------------------------------------------------------------------

// True if the group's tree holds just this group, as listed last time.
static bool is_last_group(const carom_broad_phase *broad, const carom_indices *group) {
  const carom_tree *tree = &broad->trees[TIER_GROUP];
  if (tree->body_count != group->count || tree->slot_count != group->count) return false;
  const int32_t *bodies = tree->bodies, *members = group->items;
  const uint64_t *keys = broad->group_keys.items;
  int32_t difference = 0;
  for (int32_t slot = group->count; slot-- > 0;) difference |= bodies[slot] ^ members[(uint32_t)keys[slot]];
  return difference == 0;
}

// Takes the group's bodies out of the trees, and makes the rest of the last group loose.
static void regroup(carom_world *world, const carom_indices *group) {
  carom_broad_phase *broad = world->broad_phase;
  carom_tree *tree = &broad->trees[TIER_GROUP];
  for (int32_t i = 0; i < group->count; i++) {
    const int32_t index = group->items[i];
    if (broad->places[index] >= 0) take_out(broad, index);
    broad->places[index] = TIER_GROUP;
  }
  empty_tree(world, tree);
}

static void keep_only_others_stale(carom_world *world) {
  const int32_t *places = world->broad_phase->places, count = world->stale.count;
  int32_t *stale = world->stale.items, kept = 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t index = stale[kept] = stale[i];
    kept += places[index] % TIER_COUNT != TIER_GROUP;
  }
  world->stale.count = kept;
  world->broad_phase->loose_count = 0;
}

// Probes one tree with the bodies of another, or with the loose ones.
static void probe_with(const carom_world *world, const carom_tree *tree, const carom_tree *other,
                       carom_sink *sink) {
  carom_entry probes[TREE_MOST_PROBES];
  const int32_t total = other ? other->slot_count : world->stale.count;
  for (int32_t i = 0, count = 0; i < total; i++) {
    const int32_t index = other ? other->bodies[i] : world->stale.items[i];
    if (index >= 0 && other) probes[count++] = carom_tree_entry(other, i);
    if (!other && world->cores[index].shape) probes[count++] = carom_body_entry(world, index);
    if (count < TREE_MOST_PROBES && i + 1 < total) continue;
    carom_tree_probe(tree, probes, count, sink);
    count = 0;
  }
}

bool carom_group_pairs(carom_world *world, const carom_indices *group, carom_sink *sink) {
  carom_broad_phase *broad = world->broad_phase;
  carom_tree *tree = &broad->trees[TIER_GROUP];
  const int32_t count = group->count;
  if (!reserve_build(broad, &broad->group_keys, count)) return false;
  const bool is_same = is_last_group(broad, group);
  if (!is_same) regroup(world, group);
  keep_only_others_stale(world);
  // Until it is filled the tree is empty, and yet its members have places in it.
  if (!carom_tree_prepare(tree, count)) {
    for (int32_t i = 0; i < count; i++) {
      broad->places[group->items[i]] = -1;
      world->cores[group->items[i]].stale = false;
      mark_stale(world, group->items[i]);
    }
    return false;
  }
  do carom_refresh(world, count);
  while (!make_entries(world, tree, group));

  // Bodies that have moved a little are still in a good enough order.
  if (is_same) carom_tree_fill(tree, broad->entries.items, broad->group_keys.items, count, false);
  if (!is_same || fabsf(tree->area_growth) > MOST_GROWTH * (float)count / 4)
    build(broad, TIER_GROUP, broad->group_keys.items, count);
  broad->overhead[TIER_GROUP] = 0;
  broad->is_settled = false;

  carom_tree_pairs(tree, sink);
  probe_with(world, tree, NULL, sink);
  for (const carom_tree *other = broad->trees; other < tree; other++) {
    if (other->body_count == 0) continue;
    const bool is_smaller = other->slot_count < tree->slot_count;
    probe_with(world, is_smaller ? tree : other, is_smaller ? other : tree, sink);
  }
  return true;
}
