// A packed tree of boxes, four to a node, that is built in one go. It needs no links: the children of node n
// are nodes 4n to 4n + 3 of the level below, and below the leaves they are slots.
#ifndef CAROM_BROADPHASE_TREE_H
#define CAROM_BROADPHASE_TREE_H

#include "core/broadphase/entry.h"
#include "core/broadphase/leaf_grid.h"

// Coordinates are whole numbers up to this, so that they are as fine far out as near the origin, and no
// difference of two overflows.
#define TREE_LIMIT 0x3fff0000
#define TREE_MOST_LEVELS 10 // for CAROM_MAX_BODIES

enum { LEFT, TOP, RIGHT, BOTTOM };

typedef struct carom_node {
  carom_i32x4 sides[4];
} carom_node;

// The layers that the bodies below each lane are on, and those that any of them accepts.
typedef struct carom_node_masks {
  carom_i32x4 layers, accepts;
} carom_node_masks;

// All zero is an empty tree.
typedef struct carom_tree {
  carom_node *nodes;
  carom_node_masks *masks;
  int32_t *bodies;        // by slot; -1 once taken out
  uint32_t *slack;        // by leaf: how much more it may grow
  float *half_perimeters; // by leaf: its width plus height when the bodies were last sorted
  int32_t slot_count, body_count;
  int32_t top, level_starts[TREE_MOST_LEVELS]; // leaves are level 0
  int32_t layers, accepted_by_all;             // masks: the layers that any body is on, and that all accept
  float area_growth; // what the leaves have gained since the last sort, as a sum of fractions of each
  carom_leaf_grid grid;
  int32_t searches_until_grid; // counts down while no body moves
  int32_t capacity;
  void *memory;
} carom_tree;

// Gives an empty tree with room for `count` bodies, or with none and false.
bool carom_tree_prepare(carom_tree *tree, int32_t count);
void carom_tree_free(carom_tree *tree);
// Slot i gets the entry that keys[i] names. Unless they are `sorted` afresh, the keys are those of last time.
void carom_tree_fill(carom_tree *tree, const carom_entry *entries, const uint64_t *keys, int32_t count,
                     bool sorted);
// Changes the entry in a slot, unless it has strayed too far from its neighbours.
bool carom_tree_update(carom_tree *tree, int32_t slot, const carom_entry *entry);
void carom_tree_take_out(carom_tree *tree, int32_t slot);
carom_entry carom_tree_entry(const carom_tree *tree, int32_t slot);

#endif
