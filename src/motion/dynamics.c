// Runs the phases of a step, puts islands to sleep, and hands the outcome to the world.
#include "motion/dynamics.h"

#include "motion/ledge.h"
#include "motion/step.h"

#include <string.h>

#define STEPS_BEFORE_SLEEP 30
// The most pixels a step that count as rest: in a crowd, under drag or friction, when sliding freely, and in
// flight.
#define CROWDED_REST STEP_MOST_REST
#define DAMPED_REST 0.001
#define SLIDING_REST 1e-7
#define COASTING_REST 1e-12

CAROM_COLD static void free_step(carom_step *step) {
  void *const arrays[] = {
      step->actors.items,  step->track_of.items, step->links.items,     step->contacts.items,
      step->impacts.items, step->queue.items,    step->next_load.items, step->loads.items,
      step->tracks.items,  step->starts.items,   step->cast.items,      step->motions.items,
      step->rows.items,    step->pairs.items,    step->found.items,     step->solids.items,
      step->poses.items,   step->pushes.items,   step->group.items,     step->by_solids.items};
  for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) carom_free(arrays[i]);
  carom_free(step);
}

CAROM_COLD static void begin(carom_step *step, carom_world *world, double dt) {
  const carom_box bounds = world->settings.bounds;
  step->world = world;
  step->dt = dt;
  step->bounded =
      max_of(bounds.left, bounds.top) > -CAROM_FAR || min_of(bounds.right, bounds.bottom) < CAROM_FAR;
  step->turn = 1;
  step->mark = 0;
  step->redirected = false;
  step->flags = dt == 0 ? UINT32_MAX : 0;
  // Clearing all of it is quicker, unless few bodies took part.
  if (step->failed || step->tracks.count > step->track_of.count / 64)
    step->track_of.count = step->tracks.count = 0;
  for (int32_t i = 1; i < step->tracks.count; i++) step->track_of.items[step->tracks.items[i].body] = 0;
  step->failed = false;
  step->tracks.count = step->cast.count = step->actors.count = step->links.count = step->contacts.count = 0;
  step->by_solids.count = step->impacts.count = step->queue.count = step->loads.count = 0;
  if (!STEP_RESERVE(step, track_of, world->index_count) || !STEP_RESERVE(step, links, 1) ||
      !STEP_RESERVE(step, contacts, 1) || !STEP_PUSH(step, tracks, (step_track){.has_actor = true}) ||
      !STEP_PUSH(step, actors, (step_actor){.body = -1, .own = (carom_dynamics *)&carom_default_dynamics})) {
    return;
  }
  step->links.count = step->contacts.count = 1;
  const int32_t missing = world->index_count - step->track_of.count;
  if (missing <= 0) return;
  memset(step->track_of.items + step->track_of.count, 0, (size_t)missing * sizeof(int32_t));
  step->track_of.count += missing;
}

// A slow body is not at rest if nothing would stop it, or if it is gathering speed.
CAROM_NOINLINE static bool is_still(const carom_step *step, const step_actor *actor,
                                    const step_start *start) {
  const double speed = duo_manhattan(actor->now.velocity), kick = duo_manhattan(actor->kick);
  if (actor->restless || !(actor->now.flags & BODY_CAN_SLEEP)) return false;
  const double before = duo_manhattan(start->velocity);
  const bool supported = actor->held || actor->landed;
  if (kick > 0 && !supported) return false;
  if (speed - before > kick * (actor->crowded ? 0.02 : 1e-4)) return false;
  const bool damped = actor->own->drag > 0 || (supported && speed < before);
  const double most = actor->crowded ? CROWDED_REST
                      : damped       ? DAMPED_REST
                      : supported    ? SLIDING_REST
                                     : COASTING_REST;
  const carom_duo moved = actor->now.position - start->position;
  return max_of(speed * step->dt, duo_manhattan(moved)) <= most;
}

// Takes an awake actor from its last impact to the end of the step.
static void finish_flight(carom_step *step, step_actor *actor) {
  carom_duo end = actor_place(actor, 1);
  if (step->bounded) {
    const carom_box room = actor_room(step, actor);
    end = duo_min(duo_max(end, box_low(room)), box_high(room));
  }
  end = duo_within_limits(end);
  if (step->world->sensor_count) carom_step_note_leg(step, actor, end, 1);
  actor->now.position = end;
  actor->now.velocity = duo_tidy(duo_within_limits(actor->now.velocity));
}

// An island sleeps as a whole.
static void come_to_rest(carom_step *step) {
  bool any = false;
  for (int32_t i = 0; i < step->cast.count; i++) {
    const int32_t index = step->cast.items[i];
    step_actor *actor = &step->actors.items[index];
    const step_start *start = &step->starts.items[index];
    if (!actor_is_awake(actor)) continue;
    finish_flight(step, actor);
    step->flags |= actor->now.flags;
    step->tracks.items[index].origin = actor->now.position;
    step->tracks.items[index].path = duo(0, 0);
    if (actor->now.flags & BODY_DROPPING && fabs(actor->now.position[1] - start->position[1]) > CAROM_RESTING)
      actor->now.flags ^= BODY_DROPPING;
    const bool is_slow = duo_manhattan(actor->now.velocity) * step->dt <= CROWDED_REST;
    actor->now.still_steps =
        is_slow && is_still(step, actor, start) ? min_int(actor->now.still_steps + 1, STEPS_BEFORE_SLEEP) : 0;
    if (actor->now.still_steps == STEPS_BEFORE_SLEEP) {
      any = true;
    } else {
      island_of(step, index)->lively = true;
    }
  }
  for (int32_t i = 0; i < step->cast.count && any; i++) {
    step_actor *actor = &step->actors.items[step->cast.items[i]];
    if (!actor_is_awake(actor) || island_of(step, step->cast.items[i])->lively) continue;
    actor->now.flags |= BODY_ASLEEP;
    actor->now.velocity = duo(0, 0);
    actor->now.energy_gained = actor->now.energy_lost = 0;
  }
}

// Sleepers have no contacts, so they must be awake before a body slides onto them.
CAROM_COLD static void wake_ahead(carom_step *step) {
  for (int32_t i = step->first_busy; i < step->links.count && step->world->sleeper_count; i++) {
    step_actor *a = &step->actors.items[step->links.items[i].a],
               *b = &step->actors.items[step->links.items[i].b];
    if (a->held && !a->now.still_steps && !actor_is_solid(b)) actor_wake(b);
    if (b->held && !b->now.still_steps) actor_wake(a);
  }
}

// Trades the state of each actor, but for its position, for that of its body. Doing so again undoes it.
CAROM_NOINLINE static void exchange(carom_world *world, carom_step *step) {
  for (int32_t i = 0; i < step->cast.count; i++) {
    step_actor *actor = &step->actors.items[step->cast.items[i]];
    if (actor_is_solid(actor)) continue;
    carom_core *core = &world->cores[actor->body];
    carom_dynamics *own = actor->own;
    const step_outcome next = actor->now;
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
  }
  const carom_loads loads = world->loads;
  world->loads = step->loads;
  step->loads = loads;
}

// Puts each body at the end of its track, and gives it back its true extent.
CAROM_NOINLINE static void place_bodies(carom_world *world, const carom_step *step) {
  const step_start *start = step->starts.items;
  for (const step_track *track = step->tracks.items, *end = track + step->tracks.count; ++track < end;) {
    const int32_t body = track->body;
    carom_core *core = &world->cores[body];
    core->extent = (++start)->extent;
    if (!(core->flags & BODY_DYNAMIC)) continue;
    const carom_duo position = duo_within_limits(track->origin + track->path);
    if (duo_equal(position, DUO_IN(core->position)))
      mark_stale(world, body);
    else
      body_place(world, body, vec_of(position));
  }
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
      carom_step_launch,    carom_step_recall_loads, carom_step_link, carom_step_find_contacts,
      carom_step_solve,     carom_step_fly,          come_to_rest,    wake_ahead,
      carom_step_keep_loads};
  for (size_t i = 0; i < sizeof phases / sizeof *phases && !step->failed; i++) phases[i](step);
  exchange(world, step);
  place_bodies(world, step);
  if (!step->failed) return CAROM_OK;
  carom_dynamics_undo(world);
  world->events.notes.count = notes;
  return CAROM_OUT_OF_MEMORY;
}

bool carom_dynamics_has_platformers(const carom_world *world) { return world->step->flags & BODY_PLATFORMER; }

CAROM_COLD void carom_dynamics_undo(carom_world *world) {
  carom_step *step = world->step;
  if (step->dt == 0) return;
  exchange(world, step);
  for (int32_t i = 1; i < step->tracks.count; i++) {
    step_track *track = &step->tracks.items[i];
    track->origin = step->starts.items[i].position;
    track->path = duo(0, 0);
    if (i <= step->group.count)
      DUO_IN(world->records[track->body].dynamics->velocity) = step->starts.items[i].velocity;
  }
  place_bodies(world, step);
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
