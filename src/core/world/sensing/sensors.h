// Finds the pairs that may have begun or ceased to overlap or touch, and judges them: it tests them, and
// queues their events. A watcher is a sensor, or a body that reports touches. Trails give events with their
// times. Whatever else has changed is judged by where it is at the end of the step.
#ifndef CAROM_WORLD_SENSING_SENSORS_H
#define CAROM_WORLD_SENSING_SENSORS_H

#include "core/world/sensing/trails.h"

// The interval in which a body is in a sensor, or in one tile of it, as two fractions of a straight way. They
// are -1 and 2 for before the start and after the end; so `first` is 2, or `last` is -1, if that sweep
// missed.
typedef struct carom_stay {
  double first, last;
  carom_tile tile;
} carom_stay;

// An entry of a trail, with its times as fractions of the frame.
typedef struct carom_timed_entry {
  const carom_trail_entry *entry;
  double since, until;
  double gap_time;    // when it jumps from the end of this leg to the start of the next
  double move_length; // of all the legs of the move that it starts
  bool starts_move;
} carom_timed_entry;

#define CAROM_FEW_WATCHERS 24

// Working space. All zero is an empty one.
typedef struct carom_sensors {
  CAROM_ARRAY(int32_t) near, order;
  CAROM_ARRAY(carom_stay) stays;
  CAROM_ARRAY(carom_timed_entry) timed[2];
  int32_t few[CAROM_FEW_WATCHERS], few_count; // all of SET_WATCHER, or none
  carom_box few_boxes[CAROM_FEW_WATCHERS];    // round their trails
} carom_sensors;

// Whether either is a sensor, and they have been near each other since the last step.
bool carom_trails_may_cross(const carom_world *world, int32_t i, int32_t j);
void carom_sensors_free(carom_sensors *sensors);

// ---- For the event queue -------------------------------------------------------------------------
//
// These queue their events in no lasting order. Those that return false have run out of memory part way.

// Judges all of the trails, and leaves them as they are.
bool carom_sensors_judge_all(carom_world *world);
// Judges only the pairs that this body is in.
bool carom_sensors_judge_body(carom_world *world, int32_t body);
// Judges each body in SET_CHANGED_FOR_SENSORS, and leaves it there. Pairs end in the latest call, and begin
// in the one after.
bool carom_sensors_settle(carom_world *world);

#endif
