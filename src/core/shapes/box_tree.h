// A bounding volume hierarchy over the pieces or parts of one shape. It never changes.
#ifndef CAROM_SHAPES_BOX_TREE_H
#define CAROM_SHAPES_BOX_TREE_H

#include "carom.h"

// A branch is followed by its first child. A tree of n items has 2n - 1 nodes.
typedef struct carom_box_node {
  carom_box bounds;
  int32_t second_child; // 0 in a leaf
  int32_t item;
} carom_box_node;

// NULL if there is no memory. `count` is at least 1.
carom_box_node *carom_build_box_tree(const carom_box *boxes, int32_t count);

#endif
