// When a one-way shape, a ledge, blocks a mover: it holds up what comes from above, and nothing else.
#ifndef CAROM_MOTION_LEDGE_H
#define CAROM_MOTION_LEDGE_H

#include "geometry/query.h"

// Nearer than this, a mover rests on a thing. It is more than the gap that a point keeps from a line.
#define CAROM_RESTING 1e-6

// The first three are the arguments of the sweep.
typedef struct carom_ledge_rules {
  const carom_posed *mover;
  carom_vec delta;
  carom_obstacles obstacles;
  bool dropping; // the ledges that it rests on let it through
  bool dropped;  // set once one has
} carom_ledge_rules;

// For `one_way_blocks`, with a carom_ledge_rules as the context.
bool carom_ledge_blocks(void *context, const carom_piece *a, const carom_piece *b,
                        const carom_impact *impact);

// True for a face that looks up and is no steeper than the angle whose cosine and sine are `steepest`.
bool carom_is_walkable(carom_vec normal, carom_vec steepest);

#endif
