// Searching a tree: for its own pairs, with boxes, and along a path.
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

// Receives the bodies along a path, mostly nearest first and with 0 for each `a`. It may lower `until` to cut
// the path short.
typedef struct carom_caster {
  carom_sink sink;
  double until;
} carom_caster;

static inline void cast_at(carom_caster *caster, const int32_t *body) {
  static const int32_t name = 0;
  caster->sink.take(&caster->sink, &name, body, 1);
}

// The probe stands at time `since`, and moves by `velocity` in a unit of time.
void carom_tree_cast(const carom_tree *tree, const carom_entry *probe, carom_vec velocity, double since,
                     carom_caster *caster);

#endif
