// Keeping the trees up to date.
#include "world/broad_phase.h"

// Costs, in tests of one loose body.
#define BUILD_COST 8   // for each body in a tree
#define SEARCH_COST 12 // of one more tree

// The scale starts fine, and drops only if some body lies wholly beyond its reach.
#define FINEST_SCALE 1024
#define SCALE_STEP 32

CAROM_COLD carom_broad_phase *carom_broad_phase_create(void) {
  carom_broad_phase *broad = carom_alloc(1, sizeof *broad);
  if (broad) broad->scale = FINEST_SCALE;
  return broad;
}

CAROM_COLD void carom_broad_phase_destroy(carom_broad_phase *broad) {
  if (!broad) return;
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) carom_tree_free(&broad->trees[tier]);
  carom_free(broad->places);
  carom_free(broad->entries.items);
  carom_free(broad->keys.items);
  carom_free(broad->spare.items);
  carom_free(broad);
}

CAROM_INLINE carom_entry entry_of(const carom_world *world, int32_t index, carom_box box) {
  const carom_core *core = &world->cores[index];
  return (carom_entry){.box = lanes_round_box(box, world->broad_phase->scale, TREE_LIMIT),
                       .tags = {(int32_t)(1U << core->layer), (int32_t)core->collides_with, index, 0}};
}

// Makes all of a tree's bodies loose.
static CAROM_NOINLINE void disband(carom_world *world, carom_tree *tree) {
  for (int32_t slot = 0; tree->body_count > 0 && slot < tree->slot_count; slot++) {
    const int32_t index = tree->bodies[slot];
    if (index < 0) continue;
    world->broad_phase->places[index] = -1;
    tree->body_count--;
    mark_stale(world, index);
  }
  tree->slot_count = 0;
}

static CAROM_COLD bool reserve_build(carom_broad_phase *broad, int32_t count) {
  return CAROM_RESERVE(broad->entries, count) && CAROM_RESERVE(broad->keys, count) &&
         CAROM_RESERVE(broad->spare, count);
}

// Fills a prepared tree with bodies that are in none. If the scale is too fine for them, it is changed
// instead, which leaves every tree empty.
static CAROM_NOINLINE bool build(carom_world *world, int32_t tier, const carom_indices *bodies,
                                 const carom_box *boxes) {
  carom_broad_phase *broad = world->broad_phase;
  carom_entry *entries = broad->entries.items;
  uint64_t *keys = broad->keys.items;
  const int32_t count = bodies->count, *indices = bodies->items;
  carom_lanes beyond = lanes_of(0), accepted = lanes_of(-1);
  for (int32_t i = 0; i < count; i++) {
    const carom_core *core = &world->cores[indices[i]];
    const carom_entry entry = entry_of(world, indices[i], boxes ? boxes[i] : core_bounds(core));
    beyond |= entry.box == (carom_lanes){TREE_LIMIT, TREE_LIMIT, -TREE_LIMIT, -TREE_LIMIT};
    accepted &= entry.tags;
    entries[i] = entry;
    keys[i] = (uint32_t)i;
  }
  if (lanes_signs(beyond) && broad->scale > 1) {
    broad->scale /= SCALE_STEP;
    for (int32_t other = 0; other < TIER_COUNT; other++) disband(world, &broad->trees[other]);
    return false;
  }

  carom_tree *tree = &broad->trees[tier];
  carom_sort_by_place(entries, keys, broad->spare.items, count);
  carom_tree_fill(tree, entries, keys, count);
  tree->accepted_by_all = accepted[1];
  int32_t *places = broad->places;
  for (int32_t slot = 0; slot < count; slot++) places[tree->bodies[slot]] = slot * TIER_COUNT + tier;
  broad->waste[tier] = 0;
  return true;
}

// Puts the loose bodies, and those of this tier and below, in one tree.
static CAROM_NOINLINE void merge(carom_world *world, int32_t highest) {
  carom_broad_phase *broad = world->broad_phase;
  carom_indices *loose = &world->stale;
  for (int32_t tier = 0; tier <= highest; tier++) {
    disband(world, &broad->trees[tier]);
    broad->waste[tier] = 0;
  }
  if (highest + 1 < TIER_GROUP) broad->waste[highest + 1] += BUILD_COST * loose->count;
  for (int32_t tier = min_int(highest, TIER_SETTLED);; tier = TIER_SETTLED) {
    int32_t kept = 0;
    for (int32_t i = 0; i < loose->count; i++) {
      const int32_t index = loose->items[i];
      if (world->cores[index].shape)
        loose->items[kept++] = index;
      else
        world->cores[index].stale = false;
    }
    loose->count = kept;
    if (!reserve_build(broad, kept) || !carom_tree_prepare(&broad->trees[tier], kept)) break;
    if (!build(world, tier, loose, NULL)) continue;
    for (int32_t i = 0; i < kept; i++) world->cores[loose->items[i]].stale = false;
    loose->count = 0;
    break;
  }
  broad->loose_count = loose->count;
}

static void take_out(carom_broad_phase *broad, int32_t index) {
  const uint32_t place = (uint32_t)broad->places[index];
  carom_tree_take_out(&broad->trees[place % TIER_COUNT], (int32_t)(place / TIER_COUNT));
  broad->waste[place % TIER_COUNT] += BUILD_COST;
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
      const carom_entry entry = entry_of(world, index, core_bounds(core));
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

CAROM_NOINLINE void carom_refresh(carom_world *world, int32_t searches) {
  carom_broad_phase *broad = world->broad_phase;
  if (broad->loose_count < world->stale.count) absorb_changes(world);
  int32_t bodies = broad->loose_count, due = -1;
  double lost_below = bodies; // in each search, to what a merge would take in
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) {
    const carom_tree *tree = &broad->trees[tier];
    if (tier == TIER_GROUP && tree->body_count == 0) break;
    const double worn = tree->wear > 0 ? 4 * SEARCH_COST * tree->wear / (float)tree->slot_count : 0;
    bodies += tree->body_count;
    broad->waste[tier] += searches * (lost_below + worn);
    if (broad->waste[tier] > BUILD_COST * (bodies + FEW_BODIES)) due = tier;
    // One search meets all of the loose bodies, but a higher tier leaves them to the lowest.
    if (tier == 0 && searches == 1) lost_below = 0;
    if (tree->body_count > 0) lost_below += SEARCH_COST;
  }
  if (due >= 0) merge(world, due);
}

// ---- Groups --------------------------------------------------------------------------------------

// Takes the group's bodies out of the trees and off the stale list, and makes the rest of the last group
// loose.
static void set_apart(carom_world *world, const carom_indices *group) {
  carom_broad_phase *broad = world->broad_phase;
  carom_tree *tree = &broad->trees[TIER_GROUP];
  int32_t were_stale = 0, were_members = 0;
  for (int32_t i = 0; i < group->count; i++) {
    const int32_t index = group->items[i], place = broad->places[index];
    were_stale += world->cores[index].stale;
    world->cores[index].stale = false;
    if (place < 0) continue;
    if (place % TIER_COUNT == TIER_GROUP) {
      tree->bodies[place / TIER_COUNT] = broad->places[index] = -1;
      were_members++;
    } else {
      take_out(broad, index);
    }
  }
  int32_t kept = 0;
  for (int32_t i = 0; kept < world->stale.count - were_stale; i++) {
    if (world->cores[world->stale.items[i]].stale) world->stale.items[kept++] = world->stale.items[i];
  }
  world->stale.count = kept;
  broad->loose_count = 0;
  tree->body_count -= were_members;
  disband(world, tree);
}

// Probes one tree with the bodies of another, or with the loose ones.
static void probe_with(const carom_world *world, const carom_tree *tree, const carom_tree *other,
                       carom_sink *sink) {
  carom_entry probes[TREE_MOST_PROBES];
  const int32_t total = other ? other->slot_count : world->stale.count;
  for (int32_t i = 0, count = 0; i < total; i++) {
    const int32_t index = other ? other->bodies[i] : world->stale.items[i];
    if (index >= 0 && other) probes[count++] = carom_tree_entry(other, i);
    if (!other && world->cores[index].shape)
      probes[count++] = entry_of(world, index, core_bounds(&world->cores[index]));
    if (count < TREE_MOST_PROBES && i + 1 < total) continue;
    carom_tree_probe(tree, probes, count, sink);
    count = 0;
  }
}

bool carom_group_pairs(carom_world *world, const carom_indices *group, const carom_box *boxes,
                       carom_sink *sink) {
  carom_broad_phase *broad = world->broad_phase;
  carom_tree *tree = &broad->trees[TIER_GROUP];
  if (!reserve_build(broad, group->count)) return false;
  set_apart(world, group);
  if (!carom_tree_prepare(tree, group->count)) {
    for (int32_t i = 0; i < group->count; i++) mark_stale(world, group->items[i]);
    return false;
  }
  do carom_refresh(world, group->count);
  while (!build(world, TIER_GROUP, group, boxes));

  carom_tree_pairs(tree, sink);
  probe_with(world, tree, NULL, sink);
  for (const carom_tree *other = broad->trees; other < tree; other++) {
    if (other->body_count == 0) continue;
    const bool is_smaller = other->slot_count < tree->slot_count;
    probe_with(world, is_smaller ? tree : other, is_smaller ? other : tree, sink);
  }
  return true;
}
