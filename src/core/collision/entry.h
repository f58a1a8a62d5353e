// Where a line through the origin enters a difference.
#ifndef CAROM_COLLISION_ENTRY_H
#define CAROM_COLLISION_ENTRY_H

#include "core/collision/difference.h"

// Where one piece first meets another.
typedef struct carom_piece_cast {
  double time, gap; // as a multiple of the move, and as a distance along the normal
  carom_vec normal;
  int32_t face;             // of the difference, if the line enters through one
  bool on_curve, at_corner; // either way, the normal may belong to an internal face
  bool thin;                // neither piece has a thickness there
  bool is_head_on;          // the tip of a ray or thin piece meets a corner, and the normal is no face's
} carom_piece_cast;

// The line must pass through the inside. It can still give false if it runs along a face. The time and the
// gap are negative if the entry is behind the origin.
bool carom_difference_entry(const carom_difference *d, carom_vec delta, carom_piece_cast *out);

#endif
