// What must happen at once when a user changes a body, such as waking sleepers.
#ifndef CAROM_WORLD_HOOKS_H
#define CAROM_WORLD_HOOKS_H

#include "core/world/family.h"
#include "core/world/formers.h"
#include "core/world/sleep.h"

// Before a body and its children are teleported, turned, reshaped, given other options or removed,
// once nothing can fail.
static inline void hook_disturbing(carom_world *world, int32_t index) {
  if (world->sleeper_count) carom_wake_around(world, index);
}

// After a body is added or changed.
static inline void hook_changed(carom_world *world, int32_t index) {
  if (world->sleeper_count) carom_wake_around(world, index);
}

// After a body has been teleported by `jump`.
static inline void hook_teleported(carom_world *world, int32_t index, carom_vec jump) {
  world->cores[index].flags &= ~BODY_CONTACTS;
  if (world->cores[index].flags & BODY_RESHAPED) carom_leave_former(world, index, jump);
}

// Sets x and y as a user does, with no check: the position must be within the limits. Call
// carom_reserve_changes first.
static inline void body_teleport(carom_world *world, int32_t index, carom_vec position) {
  if (vec_equal(body_local_position(world, index), position)) return;
  if (world->trails.taken)
    carom_note_change(world, index, body_parent(world, index) < 0 ? TRAIL_TELEPORT : TRAIL_CHANGE);
  hook_disturbing(world, index);
  const carom_vec from = world->cores[index].position;
  body_place(world, index, position);
  hook_teleported(world, index, vec_sub(world->cores[index].position, from));
  if (world->motions.list.count) carom_note_placing(world, index);
  hook_changed(world, index);
}

#endif
