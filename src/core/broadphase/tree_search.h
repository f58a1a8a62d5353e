// Searching a tree for its own pairs, and for what touches some boxes, which are called probes.
#ifndef CAROM_BROADPHASE_TREE_SEARCH_H
#define CAROM_BROADPHASE_TREE_SEARCH_H

#include "core/broadphase/tree.h"

// Receives up to CAROM_BATCH pairs at a time. To give it state, make this the first member of a larger
// struct.
typedef struct carom_sink {
  void (*take)(struct carom_sink *sink, const int32_t *a, const int32_t *b, int32_t count);
} carom_sink;

// Every two bodies whose boxes touch and whose layers agree.
void carom_tree_pairs(const carom_tree *tree, carom_sink *sink);

#define TREE_MOST_PROBES 128

// For each probe, the bodies that it touches on the layers that it accepts: its `body` is `a`, and they `b`.
void carom_tree_probe(const carom_tree *tree, const carom_entry *probes, int32_t count, carom_sink *sink);

#endif
