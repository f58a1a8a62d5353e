// The parts that a body has only if it needs them, and their default values.
#ifndef CAROM_WORLD_PARTS_H
#define CAROM_WORLD_PARTS_H

#include "core/shapes/shape.h"
#include "core/world/world.h"

extern const carom_frame carom_default_frame;
extern const carom_dynamics carom_default_dynamics;
extern const carom_platformer carom_default_platformer;
extern const carom_combat carom_default_combat;

static inline const carom_frame *body_frame(const carom_world *world, int32_t index) {
  const carom_frame *own = world->records[index].frame;
  return own ? own : &carom_default_frame;
}

static inline const carom_dynamics *body_dynamics(const carom_world *world, int32_t index) {
  const carom_dynamics *own = world->records[index].dynamics;
  return own ? own : &carom_default_dynamics;
}

static inline const carom_platformer *body_platformer(const carom_world *world, int32_t index) {
  const carom_platformer *own = world->records[index].platformer;
  return own ? own : &carom_default_platformer;
}

static inline const carom_combat *body_combat(const carom_world *world, int32_t index) {
  const carom_combat *own = world->records[index].combat;
  return own ? own : &carom_default_combat;
}

// A body's own material, but for what a tile gives. `tile` may be NULL.
static inline carom_material material_of(const carom_dynamics *own, const carom_material *tile) {
  carom_material material = {own->friction, own->bounce, own->surface_speed};
  if (!tile) return material;
  if (tile->friction != CAROM_UNSET) material.friction = tile->friction;
  if (tile->bounce != CAROM_UNSET) material.bounce = tile->bounce;
  if (tile->surface_speed != CAROM_UNSET) material.surface_speed = tile->surface_speed;
  return material;
}

// NULL if it has not been moved or shoved since the last step.
static inline const carom_motion *body_motion(const carom_world *world, int32_t index) {
  const int32_t place = world->records[index].motion;
  return place ? &world->motions.list.items[place - 1] : NULL;
}

// Gravity and its own, together.
static inline carom_vec acceleration_of(const carom_world *world, const carom_dynamics *own) {
  return vec_step(own->acceleration, world->settings.gravity, own->gravity_scale);
}

// The mass of its shape must have been measured.
static inline double body_inertia(const carom_world *world, int32_t index) {
  const carom_dynamics *own = body_dynamics(world, index);
  const double scale = body_frame(world, index)->global_scale;
  const double of_shape = own->mass * world->cores[index].shape->mass.inertia * scale * scale;
  return own->inertia > 0 ? own->inertia : max_of(of_shape, 1 / CAROM_MAX_INERTIA);
}

// These give the body a part of its own to write to, or NULL if there is no memory for it.
carom_frame *carom_own_frame(carom_world *world, int32_t index);
carom_dynamics *carom_own_dynamics(carom_world *world, int32_t index);
carom_platformer *carom_own_platformer(carom_world *world, int32_t index);
carom_combat *carom_own_combat(carom_world *world, int32_t index);
void carom_free_parts(carom_record *record);

#endif
