// The sensors and bodies that overlap: each pair has had an enter event, and no leave yet. Each change to
// them queues its event, so the two cannot fall out of step.
#ifndef CAROM_WORLD_SENSOR_PAIRS_H
#define CAROM_WORLD_SENSOR_PAIRS_H

#include "core/world/world.h"

// A body's partners are those that it has entered or been entered by. Each is named by twice its index, plus
// 1 if it is the sensor.
static inline int32_t partner_index(int32_t partner) { return partner >> 1; }
static inline bool partner_is_the_sensor(int32_t partner) { return partner & 1; }

static inline bool has_partners(const carom_world *world, int32_t body) {
  return world->records[body].partners;
}

// The highest partner of `body` that is less than `limit`, or -1. To visit all, start from ABOVE_PARTNERS.
#define ABOVE_PARTNERS INT32_MAX
int32_t carom_partner_below(const carom_world *world, int32_t body, int32_t limit);
// The name of `other` among the partners of `body`, or -1.
int32_t carom_find_partner(const carom_world *world, int32_t body, int32_t other);

// These three change nothing if they return false, for lack of memory. The first queues no event.
bool carom_pair_up(carom_world *world, int32_t sensor, int32_t body);
bool carom_enter(carom_world *world, int32_t sensor, int32_t body, double time);
bool carom_leave(carom_world *world, int32_t body, int32_t partner, double time);

// Undoes all but the first `count` events in the queue.
void carom_take_back_events(carom_world *world, int32_t count);

#endif
