#include "core/dynamics/sleep.h"

#include "core/dynamics/islands/islands.h"
#include "core/world/family.h"

#define STEPS_BEFORE_SLEEP 30

// A slow body is not at rest if nothing would stop it, or if it is gathering speed.
static bool is_still(const carom_step *step, const step_body *body, const step_start *start) {
  if (!(body->flags & BODY_CAN_SLEEP) || body->restless || body->crushed) return false;
  const double speed = vec_manhattan(body->velocity) + fabs(body->spin) * body->radius;
  if (speed * step->dt > CAROM_REST_CROWDED) return false;
  const bool is_tied = body->crowded || body->flags & BODY_JOINTED, rotates = body->flags & BODY_ROTATES;
  const double before = vec_manhattan(start->velocity) + (rotates ? fabs(start->spin) * body->radius : 0);
  const double kick =
      vec_manhattan(body->kick) + fabs(body->own->torque) * body->inverse_inertia * step->dt * body->radius;
  if (kick > 0 && !body->held) return false;
  if (speed - before >
      kick * (is_tied ? CAROM_GAIN_CROWDED : CAROM_GAIN_ALONE) + CAROM_SAME_SIZE * body->thrust)
    return false;
  const bool is_damped = (body->own->drag > 0 && body->spin == 0) ||
                         ((body->held || body->own->spin_drag > 0) && speed < before);
  const double most = is_tied      ? CAROM_REST_CROWDED
                      : is_damped  ? CAROM_REST_DAMPED
                      : body->held ? CAROM_REST_SLIDING
                                   : CAROM_REST_COASTING;
  const double moved = vec_manhattan(vec_sub(body->position, start->position)) +
                       fabs(body->angle - start->angle) * body->radius;
  return max_of(speed * step->dt, moved) <= most;
}

bool carom_count_still_steps(carom_step *step, int32_t slot) {
  const step_body *body = &step->bodies.items[slot];
  uint8_t *count = &step->world->records[body->index].dynamics->still_steps;
  *count =
      is_still(step, body, &step->starts.items[slot]) ? (uint8_t)min_int(*count + 1, STEPS_BEFORE_SLEEP) : 0;
  return *count == STEPS_BEFORE_SLEEP;
}

void carom_put_islands_to_sleep(carom_step *step) {
  carom_world *world = step->world;
  for (int32_t i = 1; i < step->bodies.count; i++) {
    const step_body *body = &step->bodies.items[i];
    if (body->awake && body->own->still_steps < STEPS_BEFORE_SLEEP) carom_island_of(step, i)->lively = true;
  }
  for (int32_t i = 1; i < step->bodies.count; i++) {
    step_body *body = &step->bodies.items[i];
    if (!body->awake || carom_island_of(step, i)->lively) continue;
    carom_dynamics *own = world->records[body->index].dynamics;
    world->cores[body->index].flags |= BODY_ASLEEP;
    world->sleeper_count++;
    own->velocity = body->velocity = vec(0, 0);
    body->spin = own->energy_gained = own->energy_lost = 0;
    if (body->flags & BODY_ROTATES) own->spin = 0;
    // To carry its riders the last little way would wake it.
    if (body->carries)
      carom_set_pose(world, body->index, step->starts.items[i].position, step->starts.items[i].angle);
    body->carries = false;
  }
  // A sleeper keeps no contacts, so that it costs a step nothing.
  carom_contact_cache *cache = &step->next_cache;
  int32_t kept = 0;
  for (int32_t i = 0; i < cache->count; i++)
    if (!(world->cores[cache->items[i].a].flags & BODY_ASLEEP)) cache->items[kept++] = cache->items[i];
  cache->count = kept;
}
