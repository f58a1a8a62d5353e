// Freeing a mover from overlaps.
#ifndef CAROM_CHARACTER_SETTLE_H
#define CAROM_CHARACTER_SETTLE_H

#include "core/character/mover.h"
#include "core/collision/overlap.h"

// The shortest way out of all that it overlaps, or 0. It takes the way if that is no longer than `most`.
double carom_mover_free(carom_mover *mover, double most);
// Frees it before it is pushed or carried. False if it is too deep in something.
bool carom_mover_unsink(carom_mover *mover);
// Frees it before a move, if it can. True if it was inside something.
bool carom_mover_push_out(carom_mover *mover);
// True if it is more than the slack deep in one of the obstacles, one-way platforms included.
bool carom_mover_overlaps(const carom_mover *mover);
// The way out of the obstacles that are not one-way, if it overlaps any.
bool carom_mover_penetration(const carom_mover *mover, carom_shape_distance *out);
// Undoes what the slack let it sink in. False if it is left overlapping.
bool carom_mover_settle(carom_mover *mover);

#endif
