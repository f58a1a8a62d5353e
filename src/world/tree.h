// A packed tree of boxes, four to a node, that is built in one go. It needs no links: the children of node n
// are nodes 4n to 4n + 3 of the level below, and below the leaves they are slots.
#ifndef CAROM_WORLD_TREE_H
#define CAROM_WORLD_TREE_H

#include "world/order.h"

// Coordinates are whole numbers up to this, so that they are as fine far out as near the origin, and no
// difference of two overflows.
#define TREE_LIMIT 0x3fff0000
#define TREE_MOST_LEVELS 10 // for CAROM_MAX_BODIES

enum { LEFT, TOP, RIGHT, BOTTOM };

typedef struct carom_node {
  carom_lanes sides[4];
} carom_node;

// The layers that the bodies below each lane are on, and those that any of them accepts.
typedef struct carom_node_masks {
  carom_lanes layers, accepts;
} carom_node_masks;

// All zero is an empty tree.
typedef struct carom_tree {
  carom_node *nodes;
  carom_node_masks *masks;
  int32_t *bodies; // by slot; -1 once taken out
  uint32_t *slack; // by leaf: how much more it may grow
  float *girths;   // by leaf: its width plus height when the bodies were last sorted
  int32_t slot_count, body_count;
  int32_t top, level_starts[TREE_MOST_LEVELS]; // leaves are level 0
  int32_t layers, accepted_by_all;
  float wear; // the area that the leaves have gained since then, in leaves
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

// Hears of up to CAROM_BATCH pairs at a time. To give it state, make this the first member of a larger
// struct.
typedef struct carom_sink {
  void (*take)(struct carom_sink *sink, const int32_t *a, const int32_t *b, int32_t count);
} carom_sink;

// Every two bodies whose boxes touch and whose layers agree.
void carom_tree_pairs(const carom_tree *tree, carom_sink *sink);

#define TREE_MOST_PROBES 128

// For each probe, the bodies that it touches on the layers that it accepts: its `body` is `a`, and they `b`.
void carom_tree_probe(const carom_tree *tree, const carom_entry *probes, int32_t count, carom_sink *sink);

// Hears of the bodies along a path, mostly nearest first, and may lower `until` to cut the path short.
typedef struct carom_caster {
  void (*visit)(struct carom_caster *caster, int32_t body);
  double until;
} carom_caster;

// The probe stands at time `since`, and moves by `velocity` in a unit of time.
void carom_tree_cast(const carom_tree *tree, const carom_entry *probe, carom_vec velocity, double since,
                     carom_caster *caster);

#endif
