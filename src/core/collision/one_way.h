// When a one-way platform blocks a mover: it holds up what comes from above, and nothing else.
#ifndef CAROM_COLLISION_ONE_WAY_H
#define CAROM_COLLISION_ONE_WAY_H

#include "core/collision/sweep.h"

// The first three are the arguments of the sweep.
typedef struct carom_one_way_rules {
  const carom_collider *mover;
  carom_vec delta;
  carom_obstacles obstacles;
  bool dropping; // the one-way platforms that it rests on let it through
  bool dropped;  // set once one has
  bool passing;  // a drop has taken it part of the way through
  double sunk;   // how much deeper than flush a mover may be in a platform, and still be on top of it
  const carom_collider *arrival; // the mover at the impact, for one that may turn; or NULL
} carom_one_way_rules;

// For `one_way_blocks`, with a carom_one_way_rules as the context.
bool carom_one_way_blocks(void *context, const carom_piece *a, const carom_piece *b,
                          const carom_shape_cast *impact);

// True for a face that looks up and is no steeper than the angle whose cosine and sine are `steepest`.
bool carom_is_walkable(carom_vec normal, carom_vec steepest);

#endif
