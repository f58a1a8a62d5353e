// Searching a tree along the path of a moving box.
#ifndef CAROM_BROADPHASE_TREE_CAST_H
#define CAROM_BROADPHASE_TREE_CAST_H

#include "core/broadphase/tree_search.h"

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
