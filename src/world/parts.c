// The parts that a body has only if it needs them, and their default values.
#include "world/world.h"

#include <string.h>

const carom_frame carom_default_frame = {
    .scale = 1,
    .parent = -1,
    .first_child = -1,
    .next_sibling = -1,
    .previous_sibling = -1,
    .rotation = {1, 0},
    .global_scale = 1,
    .mirror = 1,
};

const carom_dynamics carom_default_dynamics = {.mass = 1, .gravity_scale = 1, .max_speed = INFINITY};

const carom_character carom_default_character = {.max_slope = CAROM_PI / 4, .snap = 4, .life = 1};

static CAROM_NOINLINE void *copy_of(const void *defaults, size_t size) {
  void *part = NULL;
  return carom_resize(&part, 1, size) ? memcpy(part, defaults, size) : NULL;
}

carom_frame *carom_own_frame(carom_world *world, int32_t index) {
  carom_frame **part = &world->records[index].frame;
  if (!*part) *part = copy_of(&carom_default_frame, sizeof **part);
  return *part;
}

carom_dynamics *carom_own_dynamics(carom_world *world, int32_t index) {
  carom_dynamics **part = &world->records[index].dynamics;
  if (!*part) *part = copy_of(&carom_default_dynamics, sizeof **part);
  return *part;
}

carom_character *carom_own_character(carom_world *world, int32_t index) {
  carom_character **part = &world->records[index].character;
  if (!*part) *part = copy_of(&carom_default_character, sizeof **part);
  return *part;
}
