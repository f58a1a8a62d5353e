// Which bodies are in which sensors. Call carom_events_prepare before any of these hooks. Each takes a
// body's index, deals with its children too, and returns at once in a world with no sensors.
#ifndef CAROM_WORLD_SENSORS_H
#define CAROM_WORLD_SENSORS_H

#include "world/events.h"

// All zero is an empty one.
typedef struct carom_sensors {
  int32_t count; // of bodies that are sensors
  CAROM_ARRAY(struct carom_watch) watches;
} carom_sensors;

// The body went along `leg`. Give a body's legs in order; it may be put at its new place before or after.
// This is a note (see events.h), and is false if there is no memory for it.
bool carom_sensors_travelled(carom_world *world, int32_t body, const carom_leg *leg);
// The body got to where it is by no path: a teleport, a push-out, a solver's correction. Not a note, so
// it cannot fail or be taken back; neither can those below.
void carom_sensors_teleported(carom_world *world, int32_t body);
// After it is added, or its shape, angle, scale, flip, parent, layers or `sensor` changed.
void carom_sensors_changed(carom_world *world, int32_t body);
// After cells within `area`, in world space, were edited.
void carom_sensors_edited(carom_world *world, int32_t body, carom_box area);
// Before it is removed, while its handle is good. Call this one for each child too.
void carom_sensors_removing(carom_world *world, int32_t body);

void carom_sensors_free(carom_sensors *sensors);

#endif
