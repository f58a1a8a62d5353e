// Searching all of the broad phase: its trees and its loose bodies.
#ifndef CAROM_WORLD_CANDIDATES_H
#define CAROM_WORLD_CANDIDATES_H

#include "core/base/tolerances.h"
#include "core/broadphase/tree_cast.h"
#include "core/world/broad_phase.h"

// How much a box must be grown to find all that it may touch. An open side has no rounding to cover.
static inline double rounding_of(carom_box box) {
  const carom_vec magnitude = box_magnitude(box);
  return min_of(magnitude.x + magnitude.y, 8 * CAROM_MAX_NUMBER) * CAROM_BOUNDS_MARGIN;
}

// As carom_tree_probe does, for all of the bodies. Refresh first.
void carom_probe(const carom_world *world, const carom_entry *probes, int32_t count, carom_sink *sink);

// The size of a typical leaf in pixels, or 0 if there is no tree large enough to tell.
double carom_typical_leaf_size(const carom_broad_phase *broad);

// The bodies that `box` may touch, each once. The sink's `a` may be NULL.
void carom_search_box(carom_world *world, const carom_box *box, uint32_t layers, carom_sink *sink);
// The bodies that `box` may touch on its way along `delta`. One may be named twice.
void carom_cast(carom_world *world, const carom_box *box, carom_vec delta, uint32_t layers,
                carom_caster *caster);

#endif
