#include "core/dynamics/characters/riders.h"

#include "core/character/floor.h"
#include "core/character/shove.h"
#include "core/dynamics/bodies.h"
#include "core/dynamics/pairs.h"
#include "core/dynamics/waking.h"
#include "core/world/parts.h"
#include "core/world/sets.h"

// The floor and a point mass at `arm` from its centre become one body, with a centre between the two:
//   k = m / (M + m)      I' = I + M k |arm|^2
// The mass has the velocity that the point had, and its own acceleration.
static carom_vec add_weight(const carom_step *step, step_body *floor, const carom_dynamics *rider,
                            carom_vec arm) {
  const double share = rider->mass / (floor->mass + rider->mass);
  const carom_vec kick = vec_scale(acceleration_of(step->world, rider), step->dt);
  const carom_vec gain = vec_scale(vec_sub(kick, floor->kick), share),
                  shift = vec_scale(arm, floor->inverse_inertia > 0 ? share : 0);
  floor->velocity = vec_within_limits(vec_add(vec_step(floor->velocity, vec_perp(shift), floor->spin), gain));
  floor->kick = vec_add(floor->kick, gain);
  if (floor->inverse_inertia > 0) {
    floor->inverse_inertia = 1 / (1 / floor->inverse_inertia + vec_dot(arm, shift) * floor->mass);
    floor->spin = within_limits(floor->spin + vec_cross(arm, gain) * floor->mass * floor->inverse_inertia);
  }
  floor->inverse_mass = 1 / (floor->mass += rider->mass);
  floor->arm = vec_add(floor->arm, shift);
  floor->radius += vec_length(shift);
  floor->has_hull = false;
  floor->is_unmoved = false;
  carom_follow_velocity(step, floor);
  return shift;
}

static void mount(carom_step *step, int32_t slot, int32_t index, carom_vec foot, double headroom) {
  step_body *floor = &step->bodies.items[slot], *rider = &step->bodies.items[step_slot(step, index)];
  const carom_vec arm = vec_sub(vec_sub(foot, floor->position), floor->arm);
  // To all else, it goes along with its floor.
  carom_vec velocity = vec_step(vec_sub(floor->velocity, floor->kick), vec_perp(arm), floor->spin);
  velocity.y = max_of(velocity.y, -headroom / step->dt);
  if (vec_manhattan(velocity) * step->dt > CAROM_REST_CROWDED) {
    rider->velocity = vec_within_limits(vec_add(rider->velocity, velocity));
    rider->path = vec_step(rider->path, velocity, step->dt);
    rider->moving = true;
  }
  STEP_PUSH(step, riders, (step_rider){add_weight(step, floor, rider->own, arm), slot});
  carom_cover_path(step, slot);
}

void carom_mount_riders(carom_step *step) {
  carom_world *world = step->world;
  if (carom_set_next(world, SET_PLATFORMER, 0) < 0) return;
  for (int32_t i = 1; i < step->pairs.count && !step->failed; i++) {
    const step_pair pair = step->pairs.items[i];
    const step_body *a = &step->bodies.items[pair.a], *b = &step->bodies.items[pair.b];
    if ((b->flags & (BODY_PLATFORMER | BODY_DYNAMIC | BODY_KINEMATIC)) != BODY_PLATFORMER ||
        !(a->awake || b->moving))
      continue;
    const int32_t floor = a->index, rider = b->index;
    if (!carom_lies_on(world, rider, floor, vec(0, 1))) continue;
    // Against a ceiling it cannot be lifted, and so holds its floor down.
    const double rise = max_of(-a->path.y, 0) + fabs(a->turn) * a->radius,
                 headroom = carom_headroom(world, rider, within_limits(rise + CAROM_SKIN));
    step->pairs.items[i].ignored = headroom == INFINITY;
    step->pairs.items[i].has_rider = true;
    if (!a->awake) carom_wake_cluster(step, pair.a);
    step->bodies.items[pair.a].carries = true;
    carom_shape_cast foot;
    if (carom_rides_on(world, rider, floor, &foot)) mount(step, pair.a, rider, foot.point, headroom);
  }
  step->failed |= world->journal.failed;
}

void carom_dismount_riders(carom_step *step) {
  for (int32_t i = 0; i < step->riders.count; i++) {
    const step_rider *rider = &step->riders.items[i];
    step_body *floor = &step->bodies.items[rider->floor];
    const carom_vec shift =
        vec_turn(rider->shift, carom_rotation(floor->angle - step->starts.items[rider->floor].angle));
    floor->velocity = vec_within_limits(vec_step(floor->velocity, vec_perp(shift), -floor->spin));
  }
}

void carom_carry_step_riders(const carom_step *step) {
  if (carom_set_next(step->world, SET_PLATFORMER, 0) < 0) return;
  for (int32_t slot = 1; slot < step->bodies.count; slot++) {
    const step_start *start = &step->starts.items[slot];
    if (step->bodies.items[slot].carries)
      carom_carry_from(step->world, step->bodies.items[slot].index, start->position, start->angle);
  }
}
