// Impulses from the game.
#include "core/base/check.h"
#include "core/world/handles.h"
#include "core/world/sleep.h"

static carom_status apply(carom_world *world, int32_t index, carom_vec impulse, double spin_change) {
  carom_dynamics *own = world->records[index].dynamics;
  const carom_vec velocity =
      vec(own->velocity.x + impulse.x / own->mass, own->velocity.y + impulse.y / own->mass);
  if (!vec_equal(velocity, vec_within_limits(velocity)) || fabs(own->spin + spin_change) > CAROM_MAX_NUMBER)
    return CAROM_LIMIT;
  if (vec_is_zero(impulse)) return CAROM_OK;
  own->velocity = velocity;
  own->spin += spin_change;
  // This spin is that of its own inertia, and not of what a tension adds; see joints/stiffness.h.
  for (int32_t i = carom_first_joint(world, index); i >= 0 && spin_change != 0;
       i = carom_next_joint(world, i, index))
    world->joints.records.items[i].tension = 0;
  own->still_steps = 0;
  carom_wake(world, index);
  return CAROM_OK;
}

static carom_status find_dynamic(const carom_world *world, carom_body body, carom_vec impulse,
                                 int32_t *index) {
  CAROM_TRY(carom_find_body(world, body, index));
  CAROM_TRY(carom_check_vec(impulse));
  return world->cores[*index].flags & BODY_DYNAMIC ? CAROM_OK : CAROM_INVALID_ARGUMENT;
}

carom_status carom_body_impulse(carom_world *world, carom_body body, carom_vec impulse) {
  int32_t index;
  CAROM_TRY(find_dynamic(world, body, impulse, &index));
  return apply(world, index, impulse, 0);
}

carom_status carom_body_impulse_at(carom_world *world, carom_body body, carom_vec impulse, carom_vec point) {
  int32_t index;
  CAROM_TRY(find_dynamic(world, body, impulse, &index));
  CAROM_TRY(carom_check_vec(point));
  if (!(world->cores[index].flags & BODY_ROTATES)) return apply(world, index, impulse, 0);
  carom_mass mass;
  CAROM_TRY(carom_body_mass(world, body, &mass));
  return apply(world, index, impulse, vec_cross(vec_sub(point, mass.center), impulse) / mass.inertia);
}
