// Building a tree, and keeping it right as its bodies change.
#include "core/broadphase/tree.h"

#include "core/base/assertions.h"
#include "core/base/memory.h"
#include "core/base/vec.h"

// Inside out, and beyond every real box.
#define NOWHERE 0x3fffffff
static const carom_entry no_entry = {.box = {NOWHERE, NOWHERE, -NOWHERE, -NOWHERE}, .tags = {0, 0, -1, 0}};

static inline int32_t nodes_for(int32_t children) { return (children + 3) >> 2; }

// Building a grid costs about what it would have saved in one search for each body.
static inline void drop_grid(carom_tree *tree) {
  tree->grid.cells.count = 0;
  tree->searches_until_grid = tree->top > 1 ? tree->slot_count : 0;
}

void carom_tree_free(carom_tree *tree) {
  carom_free(tree->grid.cells.items);
  carom_free(tree->memory);
  *tree = (carom_tree){0};
}

bool carom_tree_prepare(carom_tree *tree, int32_t count) {
  tree->slot_count = tree->body_count = tree->layers = 0;
  if (count <= tree->capacity && count >= tree->capacity / 4 - 1024) return true;
  carom_tree_free(tree);
  const size_t leaves = (size_t)nodes_for(count + count / 8), nodes = leaves + leaves / 3 + TREE_MOST_LEVELS;
  const size_t size = nodes * (sizeof(carom_node) + sizeof(carom_node_masks)) + leaves * 6 * sizeof(int32_t);
  if (!carom_resize(&tree->memory, size + sizeof(carom_node), 1)) return false;
  // Each node gets a cache line to itself.
  tree->nodes = (carom_node *)((char *)tree->memory + -(uintptr_t)tree->memory % sizeof(carom_node));
  tree->masks = (carom_node_masks *)(tree->nodes + nodes);
  tree->bodies = (int32_t *)(tree->masks + nodes);
  tree->slack = (uint32_t *)(tree->bodies + 4 * leaves);
  tree->half_perimeters = (float *)(tree->slack + leaves);
  tree->capacity = (int32_t)(4 * leaves);
  return true;
}

static inline carom_i32x4 lanes_union(carom_i32x4 a, carom_i32x4 b) {
  return SIMD_SHUFFLE(i32x4_min(a, b), i32x4_max(a, b), 0, 1, 6, 7);
}

// Width plus height.
static inline uint32_t half_perimeter_of(carom_i32x4 box) {
  return (uint32_t)max_int(box[RIGHT] - box[LEFT], 0) + (uint32_t)max_int(box[BOTTOM] - box[TOP], 0);
}

static inline carom_entry entry_at(const carom_tree *tree, int32_t node, int32_t lane) {
  const int32_t *sides = (const int32_t *)&tree->nodes[node] + lane;
  const int32_t *masks = (const int32_t *)&tree->masks[node] + lane;
  return (carom_entry){.box = {sides[0], sides[4], sides[8], sides[12]}, .tags = {masks[0], masks[4], 0, 0}};
}

static void put_entry(carom_tree *tree, int32_t node, int32_t lane, const carom_entry *entry) {
  int32_t *sides = (int32_t *)&tree->nodes[node] + lane, *masks = (int32_t *)&tree->masks[node] + lane;
  sides[0] = entry->box[LEFT];
  sides[4] = entry->box[TOP];
  sides[8] = entry->box[RIGHT];
  sides[12] = entry->box[BOTTOM];
  masks[0] = entry->layers;
  masks[4] = entry->accepts;
}

// Fills a node, and above it each node that it completes. waiting[level] holds the entries for the node that
// is being collected there.
void carom_tree_fill(carom_tree *tree, const carom_entry *entries, const uint64_t *keys, int32_t count,
                     bool sorted) {
  CAROM_ASSERT(count <= tree->capacity);
  int32_t sizes[TREE_MOST_LEVELS], top = 0;
  for (sizes[0] = nodes_for(count); sizes[top] > 1; top++) {
    sizes[top + 1] = nodes_for(sizes[top]);
    tree->level_starts[top + 1] = tree->level_starts[top] + sizes[top];
  }
  tree->top = top;
  tree->slot_count = tree->body_count = count;
  drop_grid(tree);

  carom_entry waiting[TREE_MOST_LEVELS + 1][4];
  float area_growth = 0;
  for (int32_t leaf = 0; leaf < sizes[0]; leaf++) {
    // In a large tree most entries miss the cache.
    for (int32_t i = 4 * leaf, end = leaf % 64 ? 0 : min_int(i + 4 * 64, count); i < end; i++)
      prefetch(&entries[(uint32_t)keys[i]].body);
    const uint64_t *four = &keys[4 * leaf];
    const int32_t left = count - 4 * leaf;
    const carom_entry *a = &entries[(uint32_t)four[0]];
    const carom_entry *b = left > 1 ? &entries[(uint32_t)four[1]] : &no_entry;
    const carom_entry *c = left > 2 ? &entries[(uint32_t)four[2]] : &no_entry;
    const carom_entry *d = left > 3 ? &entries[(uint32_t)four[3]] : &no_entry;
    for (int32_t level = 0, node = leaf;; level++, node >>= 2) {
      carom_node boxes = {{a->box, b->box, c->box, d->box}};
      carom_i32x4 tags[4] = {a->tags, b->tags, c->tags, d->tags};
      carom_entry *above = waiting[level + 1], *whole = &above[node & 3];
      whole->box = lanes_union(lanes_union(a->box, b->box), lanes_union(c->box, d->box));
      whole->tags = a->tags | b->tags | c->tags | d->tags;
      i32x4_transpose(boxes.sides);
      i32x4_transpose(tags);
      tree->nodes[tree->level_starts[level] + node] = boxes;
      tree->masks[tree->level_starts[level] + node] = (carom_node_masks){tags[0], tags[1]};
      if (level == 0) {
        *(carom_i32x4 *)&tree->bodies[4 * leaf] = tags[2];
        const float half_perimeter = (float)(tree->slack[leaf] = half_perimeter_of(whole->box)) + 1;
        if (sorted) tree->half_perimeters[leaf] = half_perimeter;
        const float growth = half_perimeter / tree->half_perimeters[leaf];
        area_growth += growth * growth - 1;
      }
      if (level == top) tree->layers = whole->layers;
      if (level == top || ((node & 3) != 3 && node != sizes[level] - 1)) break;
      for (int32_t lane = (node & 3) + 1; lane < 4; lane++) above[lane] = no_entry;
      a = above, b = above + 1, c = above + 2, d = above + 3;
    }
  }
  tree->area_growth = area_growth;
}

bool carom_tree_update(carom_tree *tree, int32_t slot, const carom_entry *entry) {
  for (int32_t level = 1, child = slot >> 2; level <= tree->top; level++, child >>= 2) {
    const int32_t node = tree->level_starts[level] + (child >> 2);
    const carom_entry old = entry_at(tree, node, child & 3);
    const carom_entry grown = {.box = lanes_union(old.box, entry->box),
                               .tags = old.tags | (entry->tags & (carom_i32x4){-1, -1, 0, 0})};
    if (!i32x4_signs((grown.box != old.box) | (grown.tags != old.tags))) break;
    if (level == 1) {
      const uint32_t growth = half_perimeter_of(grown.box) - half_perimeter_of(old.box);
      if (growth > tree->slack[child]) return false;
      tree->slack[child] -= growth;
      tree->area_growth += 2 * (float)growth / ((float)half_perimeter_of(grown.box) + 1);
    }
    put_entry(tree, node, child & 3, &grown);
  }
  put_entry(tree, slot >> 2, slot & 3, entry);
  drop_grid(tree);
  tree->layers |= entry->layers;
  tree->accepted_by_all &= entry->accepts;
  return true;
}

void carom_tree_take_out(carom_tree *tree, int32_t slot) {
  CAROM_ASSERT(slot < tree->slot_count && tree->bodies[slot] >= 0);
  put_entry(tree, slot >> 2, slot & 3, &no_entry);
  tree->bodies[slot] = -1;
  tree->body_count--;
}

carom_entry carom_tree_entry(const carom_tree *tree, int32_t slot) {
  carom_entry entry = entry_at(tree, slot >> 2, slot & 3);
  entry.body = tree->bodies[slot];
  return entry;
}
