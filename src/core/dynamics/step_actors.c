#include "core/dynamics/step_actors.h"

#include "core/dynamics/step_tracks.h"
#include "core/shapes/bounds.h"
#include "core/world/parts.h"
#include "core/world/sleep.h"

static void take_outline(const carom_step *step, step_actor *actor, carom_box extent) {
  const carom_core *core = actor->core;
  const carom_shape *shape = core->shape;
  const bool round = shape->kind == CAROM_CIRCLE;
  carom_collider collider = carom_step_collider(step, actor, 0);
  collider.transform.position = vec(0, 0);
  const bool boxy = shape->kind == CAROM_BOX || shape->kind == CAROM_CAPSULE || shape->upright_box;
  actor->simple =
      (round || (boxy && transform_is_square(&collider.transform))) && !shape->has_thin && !collider.one_way;
  if (actor->simple || step->bounded)
    extent = core->flags & BODY_TRANSFORMED || !boxy ? carom_tight_bounds(&collider) : shape->bounds;
  if (box_is_empty(extent)) return;
  actor->radius = actor->simple ? shape->radius * collider.transform.scale : 0;
  actor->centre = (step_box_low(extent) + step_box_high(extent)) * 0.5;
  if (!round || !actor->simple)
    actor->half = (step_box_high(extent) - step_box_low(extent)) * 0.5 - actor->radius;
}

void carom_step_wake(carom_step *step, step_actor *actor) {
  if (actor->awake || actor_is_solid(actor)) return;
  actor->awake = true;
  carom_wake(step->world, actor->body);
  actor->own->still_steps = 1;
}

void carom_step_add_actor(carom_step *step, int32_t index) {
  step_track *track = &step->tracks.items[index];
  step_actor *actor = &step->actors.items[index];
  track->has_actor = true;
  step->parents.items[index] = index;
  step->cast.items[step->cast.count++] = index;
  *actor = (step_actor){0};
  carom_core *core = actor->core = &step->world->cores[actor->body = track->body];
  carom_dynamics *own = actor->own =
      (carom_dynamics *)body_dynamics(step->world, actor->body); // a solid's is only read
  actor->flags = core->flags;
  actor->still_steps = 0;
  actor->position = track->origin;
  actor->path = actor->velocity = track->path;
  if (!(core->flags & BODY_DYNAMIC)) return;

  actor->velocity = F64X2_AT(own->velocity);
  actor->energy_gained = own->energy_gained;
  actor->energy_lost = own->energy_lost;
  actor->still_steps = own->still_steps;
  actor->inverse_mass = 1 / own->mass;
  if (index <= step->group.count) {
    step->world->sleeper_count -= !!(core->flags & BODY_ASLEEP);
    core->flags &= ~(uint32_t)(BODY_ASLEEP | BODY_WOKEN);
    if (track->mark == KEPT_AWAKE) own->still_steps = 1;
    actor->awake = true;
    actor->kick = kick_of(own, F64X2_AT(step->world->settings.gravity), step->dt);
  } else {
    actor->held = true;
    step->starts.items[index].velocity = actor->velocity;
  }
  if (core->shape->kind == CAROM_CIRCLE && core->shape->radius > 0 &&
      !(core->flags & (BODY_TRANSFORMED | BODY_ONE_WAY))) {
    actor->simple = true;
    actor->radius = core->shape->radius;
  } else {
    take_outline(step, actor, step->starts.items[index].extent);
  }
}

carom_collider carom_step_collider(const carom_step *step, const step_actor *actor, double time) {
  carom_collider collider = body_collider(step->world, actor->body);
  F64X2_AT(collider.transform.position) = actor_place(actor, time);
  return collider;
}

carom_box carom_step_room(const carom_step *step, const step_actor *actor) {
  const carom_box *bounds = &step->world->settings.bounds;
  const carom_f64x2 half = actor->half + actor->radius;
  return step_box_between(step_box_low(*bounds) - (actor->centre - half),
                          step_box_high(*bounds) - (actor->centre + half));
}

step_gap carom_step_gap_to_bounds(const carom_step *step, const step_actor *actor, int32_t side) {
  const carom_box room = carom_step_room(step, actor);
  const carom_f64x2 inward = side < 2 ? f64x2(1 - side, side) : f64x2(side - 3, 2 - side);
  const carom_f64x2 gaps =
      side < 2 ? actor->position - step_box_low(room) : step_box_high(room) - actor->position;
  return (step_gap){side % 2 ? gaps[1] : gaps[0], inward, 0};
}
