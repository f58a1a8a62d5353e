#include "core/dynamics/riders.h"

#include "core/collision/one_way.h"
#include "core/world/parts.h"

void carom_mount_riders(carom_step *step) {
  // The contacts of a body with solids are side by side.
  for (int32_t i = 0, last = STEP_BOUNDS; i < step->contacts.count; i++) {
    const step_contact *contact = &step->contacts.items[i];
    step_body *body = &step->bodies.items[contact->a];
    const step_body *floor = &step->bodies.items[contact->b];
    if (!floor->moving || !(body->flags & BODY_PLATFORMER) || contact->a == last ||
        contact->points[0].separation > CAROM_SKIN)
      continue;
    if (!carom_is_walkable(contact->normal,
                           carom_rotation(body_platformer(step->world, body->index)->max_slope)))
      continue;
    const carom_vec velocity = vec_step(floor->velocity, vec_perp(contact->points[0].arm_b), floor->spin);
    body->velocity = vec_add(body->velocity, velocity);
    STEP_PUSH(step, riders, (step_rider){velocity, last = contact->a});
  }
}

void carom_dismount_riders(carom_step *step) {
  for (int32_t i = 0; i < step->riders.count; i++) {
    const step_rider *rider = &step->riders.items[i];
    step_body *body = &step->bodies.items[rider->body];
    const carom_vec own = vec_sub(body->velocity, rider->floor_velocity);
    const double noise = CAROM_SPEED_NOISE * vec_manhattan(rider->floor_velocity);
    body->velocity = vec_within_limits(vec(fabs(own.x) > noise ? own.x : 0, fabs(own.y) > noise ? own.y : 0));
  }
}
