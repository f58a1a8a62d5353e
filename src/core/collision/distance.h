// The signed distance between two convex pieces, which is that from the origin to their difference.
#ifndef CAROM_COLLISION_DISTANCE_H
#define CAROM_COLLISION_DISTANCE_H

#include "core/collision/difference.h"
#include "core/collision/piece_pairs.h"

typedef struct carom_piece_distance {
  double distance; // negative in an overlap, and exactly 0 where it is within rounding error of that
  carom_vec normal;
} carom_piece_distance;

carom_piece_distance carom_difference_distance(const carom_difference *d);
// The same for a pair that a search has found.
carom_piece_distance carom_pair_distance(const carom_pair_search *search, const carom_piece *a,
                                         const carom_piece *b);

#endif
