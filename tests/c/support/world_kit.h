// Worlds for the tests of bodies and queries. Each lasts until the test ends, or until run_deferred.
#ifndef CAROM_TESTS_WORLD_KIT_H
#define CAROM_TESTS_WORLD_KIT_H

#include "support/shapes.h"

static inline carom_world *empty_world(void) {
  const carom_world_def def = carom_default_world();
  carom_world *world;
  CHECK_OK(carom_world_create(&def, &world));
  return keep_world(world);
}

static inline carom_body_def body_def_at(double x, double y) {
  carom_body_def def = carom_default_body();
  def.x = x;
  def.y = y;
  return def;
}

static inline carom_body add_as(carom_world *world, const carom_shape *shape, carom_body_def def) {
  carom_body body;
  CHECK_OK(carom_world_add(world, shape, &def, &body));
  return body;
}

static inline carom_body add_at(carom_world *world, const carom_shape *shape, double x, double y) {
  return add_as(world, shape, body_def_at(x, y));
}

static inline carom_body_def def_of(const carom_world *world, carom_body body) {
  carom_body_def def;
  CHECK_OK(carom_body_get(world, body, &def));
  return def;
}

static inline carom_placed placed_of(const carom_world *world, carom_body body) {
  carom_placed placed;
  CHECK_OK(carom_body_placed(world, body, &placed));
  return placed;
}

static inline carom_hit ray_in(carom_world *world, double x, double y, double dx, double dy) {
  carom_hit hit;
  CHECK_OK(carom_world_raycast(world, vec(x, y), vec(dx, dy), NULL, &hit));
  return hit;
}

static inline int32_t index_of(carom_body body) { return (int32_t)(uint32_t)body; }

#define SET_OPTION(world, body, option, value)                                                               \
  do {                                                                                                       \
    carom_body_def changed_def = def_of(world, body);                                                        \
    changed_def.option = value;                                                                              \
    CHECK_OK(carom_body_set(world, body, &changed_def));                                                     \
  } while (0)

#endif
