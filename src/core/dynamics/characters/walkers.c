#include "core/dynamics/characters/walkers.h"

#include "core/character/floor.h"
#include "core/character/move.h"
#include "core/collision/one_way.h"
#include "core/dynamics/bodies.h"
#include "core/world/parts.h"
#include "core/world/sets.h"

// The normal of a contact, toward one of its bodies.
static carom_vec normal_for(const step_contact *contact, int32_t slot) {
  return vec_scale(contact->normal, slot == contact->a ? 1 : -1);
}

static bool is_floor_of(const carom_step *step, const step_contact *contact, int32_t slot) {
  return carom_is_walkable(
      normal_for(contact, slot),
      carom_rotation(body_platformer(step->world, step->bodies.items[slot].index)->max_slope));
}

static bool is_jumping(const step_body *body) { return body->velocity.y < 0 || body->own->velocity.y < 0; }

static void deflect(carom_step *step, step_walker *walker, carom_vec change) {
  walker->deflection = vec_add(walker->deflection, change);
  walker->lost -= change.x * step->dt * (1 - step->now);
}

// It goes along a slope at its own horizontal speed, and its weight presses straight in, so that it does not
// creep.
static void stand(carom_step *step, step_walker *walker, const step_contact *contact) {
  step_body *body = &step->bodies.items[walker->body];
  const int32_t other = contact->a + contact->b - walker->body;
  const step_body *floor = &step->bodies.items[other];
  const carom_vec normal = normal_for(contact, walker->body), own = body->velocity;
  const carom_vec arm = other == contact->b ? contact->points[0].arm_b : contact->points[0].arm_a;
  walker->floor_velocity =
      vec_step(vec_step(vec_sub(floor->velocity, floor->kick), vec_perp(arm), floor->spin), vec_perp(normal),
               contact->surface_speed);
  walker->normal = normal;
  walker->is_walking = !is_jumping(body) && other != STEP_BOUNDS;
  if (walker->is_walking)
    body->velocity = vec_step(vec(own.x, -own.x * normal.x / normal.y), normal, own.y * normal.y);
  deflect(step, walker, vec_sub(body->velocity, own));
  body->velocity = vec_add(body->velocity, walker->floor_velocity);
  carom_follow_velocity(step, body);
}

// Walking into a wall must not lift it.
static void stop_at_wall(carom_step *step, const step_contact *contact) {
  step_body *body = &step->bodies.items[contact->a];
  step_walker *walker = &step->walkers.items[body->walker - 1];
  const double into = body->velocity.x - step->bodies.items[contact->b].velocity.x;
  if (contact->normal.y >= 0 || into * contact->normal.x >= 0) return;
  const carom_vec change =
      vec(-into, walker->is_walking && walker->normal.y < 0 ? into * walker->normal.x / walker->normal.y : 0);
  body->velocity = vec_add(body->velocity, change);
  deflect(step, walker, change);
  carom_follow_velocity(step, body);
}

void carom_start_walkers(carom_step *step) {
  for (int32_t index = -1; (index = carom_set_next(step->world, SET_PLATFORMER, index + 1)) >= 0;) {
    const int32_t slot = step_slot(step, index);
    step_body *body = &step->bodies.items[slot];
    if (!body->awake) continue;
    STEP_PUSH(step, walkers,
              (step_walker){.body = slot, .is_walking = body->flags & BODY_ON_FLOOR && !is_jumping(body)});
    body->walker = step->walkers.count;
    // On stairs the solver stops it dead, and it climbs only afterwards.
    body->restless |= fabs(body->own->velocity.x) * step->dt > CAROM_REST_CROWDED;
  }
  if (step->failed || !step->walkers.count) return;
  // What a wall does to it depends on its floor, so walls wait until all floors are known.
  step->found.count = 0;
  for (int32_t i = 0; i < 2 * step->contacts.count; i++) {
    const step_contact *contact = &step->contacts.items[i / 2];
    const int32_t slot = i % 2 ? contact->b : contact->a, place = step->bodies.items[slot].walker;
    if (!place || contact->kind != CONTACT_PLAIN || contact->points[0].separation > CAROM_SKIN) continue;
    step_walker *walker = &step->walkers.items[place - 1];
    if (!is_floor_of(step, contact, slot)) {
      if (is_solid(&step->bodies.items[contact->b])) STEP_PUSH(step, found, i / 2);
    } else if (vec_is_zero(walker->normal)) {
      stand(step, walker, contact);
    }
  }
  for (int32_t i = 0; i < step->found.count; i++)
    stop_at_wall(step, &step->contacts.items[step->found.items[i]]);
}

// A dynamic body that it walks into is ground too, if the contact is low enough to step over.
static bool is_step_of(const carom_step *step, const step_contact *contact, int32_t slot) {
  const step_body *body = &step->bodies.items[slot];
  double top = INFINITY;
  for (const step_point *point = contact->points; point < contact->points + contact->count; point++)
    top = min_of(top, slot == contact->a ? point->arm_a.y : point->arm_b.y);
  return body->own->velocity.x * normal_for(contact, slot).x < 0 &&
         step->starts.items[slot].extent.bottom - body->arm.y - top <=
             carom_step_height(body_platformer(step->world, body->index), BODY_DYNAMIC);
}

void carom_note_deflection(carom_step *step, const step_contact *contact, int32_t slot, carom_vec change) {
  if (contact->b != STEP_BOUNDS && (is_solid(&step->bodies.items[contact->b]) ||
                                    is_floor_of(step, contact, slot) || is_step_of(step, contact, slot)))
    deflect(step, &step->walkers.items[step->bodies.items[slot].walker - 1], change);
}

void carom_end_walkers(carom_step *step) {
  for (int32_t i = 0; i < step->walkers.count; i++) {
    const step_walker *walker = &step->walkers.items[i];
    step_body *body = &step->bodies.items[walker->body];
    const carom_vec own = vec_sub(body->velocity, walker->floor_velocity);
    const double noise = CAROM_SPEED_NOISE * vec_manhattan(walker->floor_velocity);
    body->velocity = vec_within_limits(vec(fabs(own.x) > noise ? own.x : 0, fabs(own.y) > noise ? own.y : 0));
  }
}

void carom_finish_walks(const carom_step *step) {
  carom_world *world = step->world;
  for (int32_t i = 0; i < step->walkers.count; i++) {
    const step_walker *walker = &step->walkers.items[i];
    const int32_t index = step->bodies.items[walker->body].index;
    carom_vec *velocity = &world->records[index].dynamics->velocity;
    const carom_vec free = vec_sub(*velocity, walker->deflection);
    const double noise = CAROM_SPEED_NOISE * (vec_manhattan(*velocity) + vec_manhattan(walker->deflection));
    // A blow or a rope may have taken it off its floor.
    const bool is_rising = free.y < -noise, is_asleep = world->cores[index].flags & BODY_ASLEEP;
    const bool is_off_course = fabs(walker->lost) > noise * step->dt && !is_asleep;
    const carom_vec stood_at = vec_within_limits(
        vec_step(step->starts.items[walker->body].position, walker->floor_velocity, step->dt));
    const bool got_there = carom_walk_on(world, index, is_off_course ? within_limits(walker->lost) : 0,
                                         walker->is_walking && !is_rising ? &stood_at : NULL);
    if (is_asleep) continue;
    if (got_there) velocity->x = fabs(free.x) > noise ? within_limits(free.x) : 0;
    // The ground stops a fall, but throws nobody up.
    velocity->y =
        world->cores[index].flags & BODY_ON_FLOOR && !is_rising ? 0 : max_of(velocity->y, min_of(free.y, 0));
  }
}
