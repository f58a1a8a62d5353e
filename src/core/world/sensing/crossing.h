// A sensor and a body over one interval, in which each goes along at most one leg of each cause.
#ifndef CAROM_WORLD_SENSING_CROSSING_H
#define CAROM_WORLD_SENSING_CROSSING_H

#include "core/world/world.h"

// The part of a leg that falls in the interval, in fractions of the leg.
typedef struct carom_leg_part {
  const carom_trail_entry *entry; // NULL for none
  double from, to;
} carom_leg_part;

typedef struct carom_traveller {
  const carom_trail_entry *state; // gives its shape, scale and layers
  carom_vec position;             // with each of the legs at its start
  double angle;
  carom_leg_part parts[CAUSE_COUNT];
} carom_traveller;

typedef struct carom_crossing_job {
  carom_world *world;
  carom_traveller sides[2]; // the sensor, and the body
  double slack;             // shallower overlaps are the rounding of two bodies that both move
  carom_event latest;       // the call and time of the pair's last event
} carom_crossing_job;

// Queues the enters and leaves of the interval. False if there is no memory.
bool carom_cross(carom_crossing_job *job);

#endif
