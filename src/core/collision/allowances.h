// A shape that has grown, turned or changed may be in some obstacles. The shape that it had before tells
// which side of each it belongs on.
#ifndef CAROM_COLLISION_ALLOWANCES_H
#define CAROM_COLLISION_ALLOWANCES_H

#include "core/collision/difference.h"
#include "core/collision/piece_pairs.h"

#define MOST_ALLOWANCES 4

// A face that it is in. The move `normal * depth` frees it from that face, and from all pieces behind it.
typedef struct carom_allowance {
  carom_vec normal;
  double depth;
  double former_depth; // how deep it was before, or 0
} carom_allowance;

typedef struct carom_allowances {
  carom_allowance items[MOST_ALLOWANCES];
  int32_t count;
} carom_allowances;

// Nearest to the former shape first. One-way pieces count only if that was above them, or no more than `sunk`
// deep. It finds none if the former shape was buried itself.
void carom_find_allowances(const carom_collider *a, const carom_collider *former, carom_obstacles obstacles,
                           double sunk, carom_allowances *out);

// The move that stands in for being freed from the second piece of a difference, or 0 if no allowance covers
// that.
carom_vec carom_allowed_offset(const carom_allowances *allowances, const carom_difference *d);

#endif
