// When a body is in a sensor, or in each of its tiles, along one straight way.
#ifndef CAROM_WORLD_SENSING_PRESENCE_H
#define CAROM_WORLD_SENSING_PRESENCE_H

#include "core/shapes/shape.h"
#include "core/world/world.h"

// Lists in `sensors.stays` how `a` meets `b`, or each tile of it, on its way along `delta`. Call it first
// from the start of a way, and then `backward` from the end. False if there is no memory.
bool carom_find_stays(carom_world *world, const carom_collider *a, const carom_collider *b, carom_vec delta,
                      double slack, bool per_tile, bool backward);
// Leaves one stay for each tile, in order of row and column. False if there is no memory.
bool carom_merge_stays(carom_world *world);
// Whether the merged stays have this tile.
bool carom_has_stay(const carom_world *world, carom_tile tile);

// Whether a body is a sensor that would tell the tiles of this shape apart.
static inline bool senses_per_tile(const carom_world *world, int32_t body, const carom_shape *shape) {
  const uint32_t both = BODY_SENSOR | BODY_PER_TILE;
  return (world->cores[body].flags & both) == both && shape->kind == CAROM_TILEMAP;
}

// Of two bodies, of which at least one is a sensor: the one that senses the other.
int32_t carom_sensor_of(const carom_world *world, int32_t i, int32_t j);

#endif
