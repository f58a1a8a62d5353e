// Who takes part in a step.
#include "base/sort.h"
#include "motion/step.h"
#include "world/search.h"

CAROM_NOINLINE static void take_outline(const carom_step *step, step_actor *actor) {
  const carom_core *core = &step->world->cores[actor->body];
  const carom_shape *shape = core->shape;
  const bool round = shape->kind == CAROM_CIRCLE;
  carom_posed posed = carom_step_posed(step, actor, 0);
  posed.transform.position = vec(0, 0);
  const bool boxy = shape->kind == CAROM_BOX || shape->kind == CAROM_CAPSULE || shape->upright_box;
  actor->simple =
      (round || (boxy && transform_is_square(&posed.transform))) && !shape->has_thin && !posed.one_way;
  carom_box bounds = core->extent;
  if (actor->simple || step->bounded)
    bounds = core->flags & BODY_TRANSFORMED || !boxy ? carom_tight_bounds(&posed) : shape->bounds;
  if (box_is_empty(bounds)) return;
  const carom_duo_box extent = duo_box_in(&bounds);
  actor->radius = actor->simple ? shape->radius * posed.transform.scale : 0;
  actor->centre = (extent.low + extent.high) * 0.5;
  if (!round || !actor->simple) actor->half = (extent.high - extent.low) * 0.5 - actor->radius;
}

CAROM_NOINLINE int32_t carom_step_actor(carom_step *step, int32_t body) {
  int32_t *index = &step->actor_of.items[body];
  if (*index || !STEP_RESERVE(step, actors, step->actors.count + 1)) return *index;
  const carom_core *core = &step->world->cores[body];
  const carom_dynamics *own = body_dynamics(step->world, body);
  step_actor *actor = &step->actors.items[ *index = step->actors.count++];
  // Plain stores: in wasm, a call to clear so little would take longer than all the rest.
  for (size_t i = 0; i <= offsetof(step_actor, kick) / sizeof(carom_duo); i++)
    ((volatile carom_duo *)actor)[i] = duo(0, 0);
  actor->kick = duo(0, 0);
  actor->now.position = DUO_IN(core->position);
  actor->now.flags = core->flags;
  actor->own = own;
  actor->body = body;
  if (!(core->flags & BODY_DYNAMIC)) return *index;

  actor->now.velocity = DUO_IN(own->velocity);
  actor->now.energy_gained = own->energy_gained;
  actor->now.energy_lost = own->energy_lost;
  actor->now.still_steps = own->still_steps;
  actor->inverse_mass = 1 / own->mass;
  actor->held = core->flags & BODY_ASLEEP;
  if (core->shape->kind == CAROM_CIRCLE && core->shape->radius > 0 &&
      !(core->flags & (BODY_TRANSFORMED | BODY_ONE_WAY))) {
    actor->simple = true;
    actor->radius = core->shape->radius;
  } else {
    take_outline(step, actor);
  }
  return *index;
}

static void accelerate(const carom_step *step, step_actor *actor) {
  const carom_dynamics *own = actor->own;
  actor->kick =
      (DUO_IN(own->acceleration) + DUO_IN(step->world->settings.gravity) * own->gravity_scale) * step->dt;
  carom_duo velocity = actor->now.velocity + actor->kick;
  if (own->drag != 0) velocity *= carom_exp(-own->drag * step->dt);
  if (duo_dot(velocity, velocity) > own->max_speed * own->max_speed)
    velocity = duo_unit(velocity) * own->max_speed;
  actor->now.velocity = duo_within_limits(velocity);
  actor->path = actor->now.velocity * step->dt;
}

// Wakes the sleepers that a body, or one of its children, may be holding up.
CAROM_COLD static void rouse_neighbours(carom_step *step, int32_t body) {
  carom_world *world = step->world;
  const bool moving_family =
      world->cores[body].flags & BODY_IN_FAMILY && !world->records[body].dynamics->still_steps;
  step->solids.count = 0;
  for (int32_t i = body; i >= 0; i = carom_next_in_family(world, body, i)) {
    const carom_search search = search_around(world, i, vec(0, 0), CAROM_SKIN);
    if (!carom_gather(world, &search, &step->found)) step->failed = true;
    for (int32_t k = 0; k < step->found.count && !(world->cores[i].flags & BODY_SENSOR); k++) {
      const int32_t near = step->found.items[k];
      if (world->cores[near].flags & BODY_ASLEEP) (void)STEP_PUSH(step, solids, near);
    }
  }
  carom_sort(step->solids.items, step->solids.count, NULL, NULL); // children come in no lasting order
  for (int32_t k = 0; k < step->solids.count; k++) {
    const int32_t sleeper = step->solids.items[k];
    if (!step->actor_of.items[sleeper])
      step->group.items[step->group.count++] = sleeper; // it had room for all
    const int32_t roused = carom_step_actor(step, sleeper);
    if (!roused) return;
    // A child is only moved once the step is over, so what rests on it must stay awake to find out.
    if (moving_family) step->actors.items[roused].now.still_steps = 1;
  }
}

static void get_ready(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  const uint32_t flags = actor->now.flags;
  actor->now.flags &= ~(uint32_t)(BODY_ASLEEP | BODY_STIRRED);
  actor->held = false;
  accelerate(step, actor);
  carom_step_enter_group(step, actor);
  if (flags & (BODY_ASLEEP | BODY_STIRRED | BODY_IN_FAMILY) && step->world->sleeper_count) {
    rouse_neighbours(step, actor->body);
  }
}

void carom_step_cast(carom_step *step) {
  carom_world *world = step->world;
  if (!carom_set_list(world, SET_DYNAMIC, &step->group) || !STEP_RESERVE(step, boxes, step->group.count)) {
    step->failed = true;
    return;
  }

  int32_t awake = 0;
  for (int32_t i = 0; i < step->group.count; i++) {
    const int32_t body = step->group.items[i];
    if (!world->sleeper_count || !(world->cores[body].flags & BODY_ASLEEP)) step->group.items[awake++] = body;
  }
  step->group.count = awake;
  for (int32_t i = 0; i < step->group.count && !step->failed; i++) {
    const int32_t index = carom_step_actor(step, step->group.items[i]);
    if (index) get_ready(step, index);
  }
}

CAROM_NOINLINE carom_posed carom_step_posed(const carom_step *step, const step_actor *actor, double time) {
  carom_posed posed = body_posed(step->world, actor->body);
  DUO_IN(posed.transform.position) = actor_place(actor, time);
  return posed;
}

CAROM_NOINLINE step_gap carom_step_gap_to_bounds(const carom_step *step, const step_actor *actor,
                                                 int32_t side) {
  const carom_duo_box room = actor_room(step, actor);
  const carom_duo inward = side < 2 ? duo(1 - side, side) : duo(side - 3, 2 - side);
  const carom_duo gaps = side < 2 ? actor->now.position - room.low : room.high - actor->now.position;
  return (step_gap){side % 2 ? gaps[1] : gaps[0], inward, 0};
}
