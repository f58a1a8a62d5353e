// Runs the phases of a step, puts islands to sleep, and hands the outcome to the world.
#include "motion/dynamics.h"

#include "motion/ledge.h"
#include "motion/step.h"

#include <string.h>

#define STEPS_BEFORE_SLEEP 30
// The most pixels a step that count as rest: in a crowd, under drag or friction, when sliding freely, and in
// flight.
#define CROWDED_REST 0.005
#define DAMPED_REST 0.001
#define SLIDING_REST 1e-7
#define COASTING_REST 1e-12

CAROM_COLD static void free_step(carom_step *step) {
  void *const arrays[] = {
      step->actors.items,  step->actor_of.items, step->links.items,     step->contacts.items,
      step->impacts.items, step->roamers.items,  step->next_load.items, step->loads.items,
      step->islands.items, step->motions.items,  step->rows.items,      step->boxes.items,
      step->pairs.items,   step->found.items,    step->solids.items,    step->poses.items,
      step->pushes.items,  step->group.items,    step->by_solids.items};
  for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) carom_free(arrays[i]);
  carom_free(step);
}

CAROM_COLD static void begin(carom_step *step, carom_world *world, double dt) {
  const carom_box bounds = world->settings.bounds;
  step->world = world;
  step->dt = dt;
  step->failed = false;
  step->bounded =
      max_of(bounds.left, bounds.top) > -CAROM_FAR || min_of(bounds.right, bounds.bottom) < CAROM_FAR;
  step->serial = step->mark = 0;
  // Clearing all of it is quicker, unless few bodies took part.
  if (step->actors.count > step->actor_of.count / 64) step->actor_of.count = step->actors.count = 0;
  for (int32_t i = 1; i < step->actors.count; i++) step->actor_of.items[step->actors.items[i].body] = 0;
  step->actors.count = step->links.count = step->contacts.count = 0;
  step->usual_travel = 0;
  step->by_solids.count = step->boxes.count = step->impacts.count = step->roamers.count = step->loads.count =
      0;
  if (!STEP_RESERVE(step, actor_of, world->index_count) || !STEP_RESERVE(step, links, 1) ||
      !STEP_RESERVE(step, contacts, 1) ||
      !STEP_PUSH(step, actors, (step_actor){.body = -1, .own = &carom_default_dynamics})) {
    return;
  }
  step->links.count = step->contacts.count = 1;
  const int32_t missing = world->index_count - step->actor_of.count;
  if (missing <= 0) return;
  memset(step->actor_of.items + step->actor_of.count, 0, (size_t)missing * sizeof(int32_t));
  step->actor_of.count += missing;
}

// A slow body is not at rest if nothing would stop it, or if it is gathering speed.
static bool is_still(const carom_step *step, const step_actor *actor) {
  const double speed = duo_manhattan(actor->now.velocity), kick = duo_manhattan(actor->kick);
  if (speed * step->dt > CROWDED_REST || actor->restless || !(actor->now.flags & BODY_CAN_SLEEP))
    return false;
  const double before = vec_manhattan(actor->own->velocity);
  const bool supported = actor->held || actor->landed;
  if (kick > 0 && !supported) return false;
  if (speed - before > kick * (actor->crowded ? 0.02 : 1e-4)) return false;
  const bool damped = actor->own->drag > 0 || (supported && speed < before);
  const double most = actor->crowded ? CROWDED_REST
                      : damped       ? DAMPED_REST
                      : supported    ? SLIDING_REST
                                     : COASTING_REST;
  const carom_duo moved = actor->now.position - DUO_IN(step->world->cores[actor->body].position);
  return max_of(speed * step->dt, duo_manhattan(moved)) <= most;
}

// Ends each flight. An island sleeps as a whole.
static void come_to_rest(carom_step *step) {
  bool any = false;
  for (int32_t i = 1; i < step->actors.count; i++) {
    step_actor *actor = &step->actors.items[i];
    if (!actor_is_awake(actor)) continue;
    carom_step_finish(step, actor);
    if (i >= step->islands.count) continue; // a sleeper that was hit
    if (actor->now.flags & BODY_DROPPING &&
        fabs(actor->now.position[1] - step->world->cores[actor->body].position.y) > CAROM_RESTING) {
      actor->now.flags ^= BODY_DROPPING;
    }
    actor->now.still_steps =
        is_still(step, actor) ? min_int(actor->now.still_steps + 1, STEPS_BEFORE_SLEEP) : 0;
    if (actor->now.still_steps == STEPS_BEFORE_SLEEP) {
      any = true;
    } else {
      carom_step_island(step, i)->lively = true;
    }
  }
  for (int32_t i = 1; i < step->islands.count && any; i++) {
    step_actor *actor = &step->actors.items[i];
    if (!actor_is_awake(actor) || carom_step_island(step, i)->lively) continue;
    actor->now.flags |= BODY_ASLEEP;
    actor->now.velocity = duo(0, 0);
    actor->now.energy_gained = actor->now.energy_lost = 0;
  }
}

// Sleepers have no contacts, so they must be awake before a body slides onto them.
CAROM_COLD static void wake_ahead(carom_step *step) {
  for (int32_t i = 1; i < step->links.count && step->world->sleeper_count; i++) {
    step_actor *a = &step->actors.items[step->links.items[i].a],
               *b = &step->actors.items[step->links.items[i].b];
    if (a->held && !a->now.still_steps && !actor_is_solid(b)) actor_wake(b);
    if (b->held && !b->now.still_steps) actor_wake(a);
  }
}

// Trades each body's state for its actor's. Doing so again undoes it.
CAROM_NOINLINE static void exchange(carom_world *world, carom_step *step) {
  for (step_actor *actor = step->actors.items; actor < step->actors.items + step->actors.count; actor++) {
    if (actor_is_solid(actor)) continue;
    carom_core *core = &world->cores[actor->body];
    carom_dynamics *own = world->records[actor->body].dynamics;
    const step_outcome next = actor->now;
    const carom_duo position = actor->now.position = DUO_IN(core->position);
    actor->now.velocity = DUO_IN(own->velocity);
    actor->now.energy_gained = own->energy_gained;
    actor->now.energy_lost = own->energy_lost;
    actor->now.flags = core->flags;
    actor->now.still_steps = own->still_steps;
    world->sleeper_count += !!(next.flags & BODY_ASLEEP) - !!(core->flags & BODY_ASLEEP);
    core->flags = next.flags;
    DUO_IN(own->velocity) = next.velocity;
    own->energy_gained = next.energy_gained;
    own->energy_lost = next.energy_lost;
    own->still_steps = next.still_steps;
    if (!duo_equal(next.position, position)) body_place(world, actor->body, vec_of(next.position));
  }
  const carom_loads loads = world->loads;
  world->loads = step->loads;
  step->loads = loads;
}

carom_status carom_dynamics_step(carom_world *world, double dt) {
  if (!world->step) world->step = carom_alloc(1, sizeof *world->step);
  if (!world->step) return CAROM_OUT_OF_MEMORY;
  world->free_step = free_step;
  carom_step *step = world->step;
  const int32_t notes = world->events.notes.count;
  begin(step, world, dt);
  if (dt == 0) return step->failed ? CAROM_OUT_OF_MEMORY : CAROM_OK;

  static void (*const phases[])(carom_step *) = {
      carom_step_cast,      carom_step_recall_loads, carom_step_link, carom_step_find_contacts,
      carom_step_solve,     carom_step_fly,          come_to_rest,    wake_ahead,
      carom_step_keep_loads};
  for (size_t i = 0; i < sizeof phases / sizeof *phases && !step->failed; i++) phases[i](step);
  if (step->failed) {
    world->events.notes.count = notes;
    return CAROM_OUT_OF_MEMORY;
  }
  exchange(world, step);
  return CAROM_OK;
}

void carom_dynamics_undo(carom_world *world) {
  if (world->step->dt != 0) exchange(world, world->step);
}

CAROM_COLD carom_status carom_body_impulse(carom_world *world, carom_body body, carom_vec impulse) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_vec(impulse));
  if (!(world->cores[index].flags & BODY_DYNAMIC)) return CAROM_INVALID_ARGUMENT;
  carom_dynamics *own = world->records[index].dynamics;
  const carom_duo velocity = DUO_IN(own->velocity) + duo_of(impulse) / own->mass;
  if (!duo_equal(velocity, duo_within_limits(velocity))) return CAROM_LIMIT;
  if (vec_is_zero(impulse)) return CAROM_OK;
  own->velocity = vec_of(velocity);
  own->still_steps = 0;
  carom_wake(world, index);
  return CAROM_OK;
}
