// Which bodies are in which sensors. A leg gives events with their times; whatever else has changed is judged
// by where it is at the end of the step.
#ifndef CAROM_WORLD_SENSORS_H
#define CAROM_WORLD_SENSORS_H

#include "core/world/events.h"

// A node in the tree of one body's partners: see sensor_pairs.h.
typedef struct carom_partner_link {
  int32_t partner;
  int32_t sides[2]; // the trees of lower and of higher partners, or 0
} carom_partner_link;

#define CAROM_FEW_SENSORS 24

// All zero is an empty one. Only the pairs are saved.
typedef struct carom_sensors {
  CAROM_ARRAY(carom_partner_link) links; // counted from 1
  int32_t free_link;                     // the first of a list through `sides[0]`, or 0

  // Working space.
  CAROM_ARRAY(int32_t) near;
  int32_t few[CAROM_FEW_SENSORS], few_count; // all of the sensors, or none
} carom_sensors;

// Notes that a body, and so its children, went along `leg`. Give a body's legs in order; it may be put at its
// new place before or after. False if there is no memory.
bool carom_sensors_travelled(carom_world *world, int32_t body, const carom_leg *leg);
// Cells within `area`, in world space, are about to be edited.
void carom_sensors_edited(carom_world *world, int32_t body, const carom_box *area);
// These bodies are about to be removed: each leaves, or is left by, its partners. Failure changes nothing.
carom_status carom_sensors_removing(carom_world *world, const int32_t *bodies, int32_t count);

// ---- For the event queue -------------------------------------------------------------------------
//
// These queue their events in no lasting order. Those that return false have run out of memory part way.

// Chooses how to find sensors for about this many bodies. Call it before the two below.
void carom_sensors_expect(carom_world *world, int32_t bodies);
bool carom_sensors_read_leg(carom_world *world, int32_t body, const carom_leg *leg);
// Judges each body in SET_CHANGED_FOR_SENSORS, and leaves it there.
bool carom_sensors_settle(carom_world *world);

#endif
