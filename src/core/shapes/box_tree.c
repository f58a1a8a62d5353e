#include "core/shapes/box_tree.h"

#include "core/base/assertions.h"
#include "core/base/box.h"
#include "core/base/memory.h"

// Below this depth items are halved by count, so that no input makes the tree deep.
#define DEEPEST_SPATIAL_SPLIT 24

typedef struct tree_builder {
  const carom_box *boxes;
  carom_box_node *nodes;
  int32_t node_count;
} tree_builder;

// Puts the items on one side of the middle of the longer axis first, and gives how many they are.
static int32_t partition(const carom_box *boxes, int32_t *items, int32_t count) {
  carom_box centres = box_empty();
  for (int32_t i = 0; i < count; i++) centres = box_union(centres, box_at(box_centre(boxes[items[i]])));
  const carom_vec size = box_size(centres), axis = size.x >= size.y ? vec(1, 0) : vec(0, 1);
  const double middle = vec_dot(box_centre(centres), axis);
  int32_t before = 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t item = items[i];
    if (vec_dot(box_centre(boxes[item]), axis) >= middle) continue;
    items[i] = items[before];
    items[before++] = item;
  }
  return before;
}

static void add_subtree(tree_builder *builder, int32_t *items, int32_t count, int depth) {
  carom_box_node *node = &builder->nodes[builder->node_count++];
  if (count == 1) {
    *node = (carom_box_node){builder->boxes[items[0]], 0, items[0]};
    return;
  }
  int32_t before = depth < DEEPEST_SPATIAL_SPLIT ? partition(builder->boxes, items, count) : 0;
  if (before == 0 || before == count) before = count / 2;
  add_subtree(builder, items, before, depth + 1);
  node->second_child = builder->node_count;
  add_subtree(builder, items + before, count - before, depth + 1);
  node->bounds = box_union(node[1].bounds, builder->nodes[node->second_child].bounds);
}

carom_box_node *carom_build_box_tree(const carom_box *boxes, int32_t count) {
  CAROM_ASSERT(count >= 1);
  int32_t *items = carom_alloc((size_t)count, sizeof *items);
  if (!items) return NULL;
  tree_builder builder = {boxes, carom_alloc(2 * (size_t)count - 1, sizeof(carom_box_node)), 0};
  for (int32_t i = 0; i < count; i++) items[i] = i;
  if (builder.nodes) add_subtree(&builder, items, count, 0);
  carom_free(items);
  return builder.nodes;
}
