// One convex piece moving in a straight line against another.
#ifndef CAROM_COLLISION_CAST_H
#define CAROM_COLLISION_CAST_H

#include "core/collision/entry.h"

typedef struct carom_cast_input {
  carom_vec delta, direction; // the delta is not zero
  double length;
  double slack; // overlaps up to this deep count as touching
  bool is_ray;
} carom_cast_input;

typedef enum carom_cast_result {
  CAROM_CAST_MISSES,
  CAROM_CAST_GRAZES,  // its line only touches the other piece
  CAROM_CAST_SCRAPES, // it would hit, but for the slack
  CAROM_CAST_HITS,
  CAROM_CAST_STARTS_INSIDE
} carom_cast_result;

// The time may be after the end of the move. A ray never just grazes.
carom_cast_result carom_cast_piece(const carom_difference *d, const carom_cast_input *input,
                                   carom_piece_cast *out);
// True if the hit comes within the move.
bool carom_cast_is_in_range(const carom_difference *d, const carom_cast_input *input,
                            const carom_piece_cast *cast);

#endif
