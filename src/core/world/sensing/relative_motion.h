// Lays the trails of a sensor and a body side by side in time.
#ifndef CAROM_WORLD_SENSING_RELATIVE_MOTION_H
#define CAROM_WORLD_SENSING_RELATIVE_MOTION_H

#include "carom.h"

// Queues the enters and leaves along both trails. False if there is no memory.
bool carom_compare_trails(carom_world *world, int32_t sensor, int32_t body);

#endif
