// What sensors, sleep and floors need to hear of when a user changes a body. Those that can wait read one of
// the sets of changed bodies instead.
#ifndef CAROM_WORLD_HOOKS_H
#define CAROM_WORLD_HOOKS_H

#include "world/overlaps.h"
#include "world/sleep.h"

// Before a body and its children are teleported, turned, reshaped, edited, given other options or removed,
// once nothing can fail. `area` is the part that changes if that is one cell, and otherwise NULL.
CAROM_INLINE void hook_disturbing(carom_world *world, int32_t index, const carom_box *area) {
  if (world->sleeper_count) carom_wake_around(world, index, area);
  if (area) carom_sensors_edited(world, index, area);
}

// After a body is given another position, angle, scale, mirroring, parent or shape.
CAROM_INLINE void hook_teleported(carom_world *world, int32_t index) {
  if (world->sleeper_count) carom_wake_around(world, index, NULL);
}

// After a body's options are set, also when it is new: its `old_flags` are then 0.
CAROM_INLINE void hook_configured(carom_world *world, int32_t index, uint32_t old_flags) {
  (void)old_flags;
  if (world->sleeper_count) carom_wake_around(world, index, NULL);
}

// Before a body and its children are removed; they are listed by rising index. On failure nothing is removed.
CAROM_INLINE carom_status hook_removing(carom_world *world, const carom_indices *family) {
  return carom_sensors_removing(world, family->items, family->count);
}

// Frees what other parts keep in the world.
CAROM_INLINE void hook_destroying(carom_world *world) {
  carom_events_free(&world->events);
  carom_overlaps_free(&world->sensors);
  for (int32_t i = 0; i < world->lent.count; i++) carom_shape_release(world->lent.items[i]);
  carom_free((void *)world->lent.items);
  carom_free(world->journal.changes.items);
  carom_free(world->passengers.items);
  carom_free(world->loads.items);
  if (world->step) world->free_step(world->step);
}

// Sets x and y as a user does, with no check: the position must be within the limits.
CAROM_INLINE void body_teleport(carom_world *world, int32_t index, carom_vec position) {
  if (vec_equal(body_local_position(world, index), position)) return;
  hook_disturbing(world, index, NULL);
  body_place(world, index, position);
  world->cores[index].flags &= ~BODY_CONTACTS;
  hook_teleported(world, index);
}

#endif
