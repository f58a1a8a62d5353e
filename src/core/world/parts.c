#include "core/world/parts.h"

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

const carom_dynamics carom_default_dynamics = {
    .mass = 1, .friction = CAROM_UNSET, .gravity_scale = 1, .max_speed = INFINITY};

const carom_platformer carom_default_platformer = {.max_slope = CAROM_PI / 4, .snap = 4};

const carom_combat carom_default_combat = {.life = 1};

static void *copy_of(const void *defaults, size_t size) {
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

carom_platformer *carom_own_platformer(carom_world *world, int32_t index) {
  carom_platformer **part = &world->records[index].platformer;
  if (!*part) *part = copy_of(&carom_default_platformer, sizeof **part);
  return *part;
}

carom_combat *carom_own_combat(carom_world *world, int32_t index) {
  carom_combat **part = &world->records[index].combat;
  if (!*part) *part = copy_of(&carom_default_combat, sizeof **part);
  return *part;
}

void carom_free_parts(carom_record *record) {
  carom_free(record->frame);
  carom_free(record->dynamics);
  carom_free(record->platformer);
  carom_free(record->combat);
}
