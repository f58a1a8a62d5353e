// The pairs that have had an enter and are owed a leave. Each change to them queues its event, so the two
// cannot fall out of step.
#ifndef CAROM_WORLD_OVERLAPS_H
#define CAROM_WORLD_OVERLAPS_H

#include "world/world.h"

CAROM_INLINE int32_t partner_count(const carom_world *world, int32_t body) {
  return body < world->sensors.partners.count ? world->sensors.partners.items[body].count : 0;
}

CAROM_INLINE int32_t partner_at(const carom_world *world, int32_t body, int32_t place) {
  return world->sensors.partners.items[body].items[place] / 2;
}

CAROM_INLINE bool partner_is_the_sensor(const carom_world *world, int32_t body, int32_t place) {
  return world->sensors.partners.items[body].items[place] % 2;
}

// The place of `other` among the partners of `body`, or -1.
int32_t carom_find_partner(const carom_world *world, int32_t body, int32_t other);

// These three change nothing if they return false, for lack of memory. The first queues no event.
bool carom_pair_up(carom_world *world, int32_t sensor, int32_t body);
bool carom_enter(carom_world *world, int32_t sensor, int32_t body, double time);
bool carom_leave(carom_world *world, int32_t body, int32_t place, double time);

// Undoes all but the first `count` events in the queue.
void carom_take_back_events(carom_world *world, int32_t count);

void carom_overlaps_free(carom_sensors *sensors);

#endif
