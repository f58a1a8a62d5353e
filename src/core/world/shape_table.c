#include "core/world/shape_table.h"

#include "core/shapes/grid.h"
#include "core/shapes/shape.h"
#include "core/world/world.h"

// The place that holds this hash, or else the free one where it belongs.
static carom_held_shape *place_of(const carom_world *world, uint64_t hash) {
  const uint32_t last = (uint32_t)world->shape_capacity - 1;
  uint32_t place = (uint32_t)hash & last;
  while (world->shapes[place].shape && world->shapes[place].shape->hash != hash) place = (place + 1) & last;
  return &world->shapes[place];
}

static bool grow(carom_world *world) {
  carom_held_shape *old = world->shapes;
  const int32_t old_capacity = world->shape_capacity, capacity = max_int(2 * old_capacity, 8);
  carom_held_shape *shapes = carom_alloc((size_t)capacity, sizeof *shapes);
  if (!shapes) return false;
  world->shapes = shapes;
  world->shape_capacity = capacity;
  for (int32_t i = 0; i < old_capacity; i++) {
    if (old[i].shape) *place_of(world, old[i].shape->hash) = old[i];
  }
  carom_free(old);
  return true;
}

const carom_shape *carom_held_shape_of(const carom_world *world, uint64_t hash) {
  return world->shape_count ? place_of(world, hash)->shape : NULL;
}

bool carom_give_shape(carom_world *world, int32_t index, const carom_shape *shape) {
  if (2 * world->shape_count >= world->shape_capacity && !grow(world)) return false;
  const carom_shape *original = carom_shape_original(shape);
  carom_held_shape *held = place_of(world, original->hash);
  if (!held->shape) {
    carom_shape_retain(held->shape = original);
    world->shape_count++;
  }
  held->users++;
  if (shape == original) shape = held->shape;
  carom_shape_retain(shape);
  carom_drop_shape(world, index);
  world->cores[index].shape = shape;
  return true;
}

void carom_drop_shape(carom_world *world, int32_t index) {
  const carom_shape *shape = world->cores[index].shape;
  if (!shape) return;
  carom_held_shape *held = place_of(world, carom_shape_original(shape)->hash);
  CAROM_ASSERT(held->users > 0);
  carom_shape_release(shape);
  world->cores[index].shape = NULL;
  if (--held->users > 0) return;
  carom_shape_release(held->shape);
  held->shape = NULL;
  world->shape_count--;

  // Those that follow may have been pushed past the place that is now free.
  const ptrdiff_t last = world->shape_capacity - 1;
  for (ptrdiff_t next = (held - world->shapes + 1) & last; world->shapes[next].shape;
       next = (next + 1) & last) {
    const carom_held_shape moved = world->shapes[next];
    world->shapes[next] = (carom_held_shape){0};
    *place_of(world, moved.shape->hash) = moved;
  }
}
