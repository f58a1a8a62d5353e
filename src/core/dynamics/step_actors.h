// The bodies to which something may happen in a step.
#ifndef CAROM_DYNAMICS_STEP_ACTORS_H
#define CAROM_DYNAMICS_STEP_ACTORS_H

#include "core/dynamics/step.h"

// The next step wakes the sleepers beside it too.
void carom_step_wake(carom_step *step, step_actor *actor);
// For a track that has none.
void carom_step_add_actor(carom_step *step, int32_t index);

static inline void cast_track(carom_step *step, int32_t index) {
  if (!step->tracks.items[index].has_actor) carom_step_add_actor(step, index);
}

carom_collider carom_step_collider(const carom_step *step, const step_actor *actor, double time);
// The positions that the world's bounds leave to it.
carom_box carom_step_room(const carom_step *step, const step_actor *actor);
// The sides are left, top, right and bottom.
step_gap carom_step_gap_to_bounds(const carom_step *step, const step_actor *actor, int32_t side);

#endif
