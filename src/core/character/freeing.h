// Freeing a mover from overlaps.
#ifndef CAROM_CHARACTER_FREEING_H
#define CAROM_CHARACTER_FREEING_H

#include "core/character/mover.h"
#include "core/collision/overlap.h"

// The length of the shortest way out of its obstacles, or 0. It takes the way if that is no longer than
// `most`.
double carom_mover_take_way_out(carom_mover *mover, double most);
// Frees it before a move, if it can. True if it was inside something.
bool carom_mover_free(carom_mover *mover);
// Undoes what slack and rounding have let it sink in. False if that cannot be done, though it was clear at
// its start.
bool carom_mover_settle(carom_mover *mover);
// The deepest overlap of two pieces, or the way out of a seam. One-way pieces do not count.
bool carom_find_overlap(const carom_collider *a, const carom_collider *b, carom_shape_distance *out);
// True if slack and rounding can have caused it. A dynamic body has other causes.
static inline bool is_slight(const carom_shape_distance *overlap, bool is_dynamic) {
  return -overlap->distance <= (is_dynamic ? CAROM_SETTLE_DEPTH : CAROM_NUDGE_DEPTH);
}

#endif
