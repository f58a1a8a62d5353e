#include "core/dynamics/characters/strikes.h"

#include "core/character/floor.h"
#include "core/character/legs.h"
#include "core/dynamics/bodies.h"
#include "core/dynamics/pairs.h"
#include "core/dynamics/waking.h"
#include "core/world/parts.h"

// The impulse of a solid that comes at `speed`, along n, on a point that is leaving at v:
//   J = (1 + bounce) (speed - v) / k      k = 1 / m + (arm x n)^2 / I
// A body that is not pushable gets no more than the mover's own mass can give, so a heavy one stands firm.
static void strike(carom_step *step, int32_t slot, const carom_dynamics *mover, const carom_shape_cast *hit,
                   double speed) {
  step_body *body = &step->bodies.items[slot];
  const double lever = vec_cross(hit->normal, vec_sub(vec_sub(hit->point, body->position), body->arm));
  const double leaving = body->spin * lever - vec_dot(body->velocity, hit->normal),
               bounce = max_of(body->bounce, mover->bounce);
  // One that is coming on fast has an impact of its own, which sends it off faster.
  if (leaving >= speed || -bounce * leaving > speed) return;
  const double response = max_of(body->inverse_mass + lever * lever * body->inverse_inertia,
                                 body->flags & BODY_PUSHABLE ? 0 : 1 / mover->mass);
  const double impulse = (speed - leaving + bounce * (speed - max_of(leaving, 0))) / response;
  body->velocity = vec_within_limits(vec_step(body->velocity, hit->normal, -impulse * body->inverse_mass));
  body->spin = within_limits(body->spin + impulse * lever * body->inverse_inertia);
  carom_follow_velocity(step, body);
  carom_cover_path(step, slot);
}

void carom_strike_bodies(carom_step *step) {
  carom_world *world = step->world;
  for (int32_t i = 1; i < step->pairs.count && world->motions.list.count && !step->failed; i++) {
    const step_pair pair = step->pairs.items[i];
    const int32_t index = step->bodies.items[pair.b].index, struck = step->bodies.items[pair.a].index;
    const carom_motion *motion = index < 0 ? NULL : body_motion(world, index);
    if (!motion || !motion->strikes || world->cores[index].flags & BODY_OBSTACLE_ONLY) continue;
    // The pair may have a view of the mover that stands still.
    const step_body *replay = &step->bodies.items[step_slot(step, index)];
    const carom_vec way = vec_add(replay->path, motion->denied);
    carom_mover mover;
    carom_shape_cast hit;
    carom_mover_begin(&mover, world, (carom_push_rules){0}, index);
    carom_mover_use_bodies(&mover, &struck, 1);
    mover_set_position(&mover, replay->position);
    if (vec_is_zero(way) || !carom_mover_sweep(&mover, vec_step(way, carom_unit(way), CAROM_SKIN), &hit) ||
        carom_mover_bears_on(&mover, struck, hit.normal))
      continue;
    if (!step->bodies.items[pair.a].awake) carom_wake_cluster(step, pair.a);
    strike(step, pair.a, body_dynamics(world, index), &hit,
           within_limits(-vec_dot(way, hit.normal) / step->dt));
  }
  step->failed |= world->journal.failed;
}
