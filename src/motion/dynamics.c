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

CAROM_NOINLINE bool carom_step_reserve(carom_step *step, step_array *array, int32_t needed,
                                       size_t item_size) {
  if (needed <= array->capacity || carom_grow(&array->items, &array->capacity, needed, item_size))
    return true;
  step->failed = true;
  return false;
}

CAROM_COLD static void free_step(carom_step *step) {
  for (step_array *array = (step_array *)&step->track_of; array <= (step_array *)&step->poses; array++)
    carom_free(array->items);
  carom_free(step);
}

// False if there is no memory.
CAROM_COLD static bool begin(carom_step *step, carom_world *world, double dt) {
  if (step->failed) step->track_of.count = 0; // any other step leaves it clear
  for (step_array *array = (step_array *)&step->group; array <= (step_array *)&step->poses; array++)
    array->count = 0;
  memset(step, 0, offsetof(carom_step, track_of));
  step->world = world;
  step->dt = dt;
  step->turn = 1;
  step->bounded = !duo_at_most(duo_max(box_low(world->settings.bounds), -box_high(world->settings.bounds)),
                               duo(-CAROM_FAR, -CAROM_FAR));
  const int32_t known = step->track_of.count;
  STEP_RESERVE(step, track_of, world->index_count + 1);
  STEP_RESERVE(step, links, 1);
  STEP_RESERVE(step, contacts, 1);
  step->links.count = step->contacts.count = step->tracks.count = 1;
  if (!carom_step_add_tracks(step, step->group.items, 0)) return false;
  step->track_of.count = max_int(known, world->index_count);
  memset(step->track_of.items + known, 0, (size_t)(step->track_of.count - known) * sizeof(int32_t));
  step->tracks.items[STEP_OUTSIDE] = (step_track){.has_actor = true};
  step->actors.items[STEP_OUTSIDE] =
      (step_actor){.body = -1, .own = (carom_dynamics *)&carom_default_dynamics};
  return true;
}

// A slow body is not at rest if nothing would stop it, or if it is gathering speed.
static bool is_still(const carom_step *step, const step_actor *actor, const step_start *start) {
  const double speed = duo_manhattan(actor->velocity), kick = duo_manhattan(actor->kick);
  if (speed * step->dt > CROWDED_REST || actor->restless || !(actor->flags & BODY_CAN_SLEEP)) return false;
  const double before = duo_manhattan(start->velocity);
  const bool supported = actor->held || actor->landed;
  if (kick > 0 && !supported) return false;
  if (speed - before > kick * (actor->crowded ? 0.02 : 1e-4)) return false;
  const bool damped = actor->own->drag > 0 || (supported && speed < before);
  const double most = actor->crowded ? CROWDED_REST
                      : damped       ? DAMPED_REST
                      : supported    ? SLIDING_REST
                                     : COASTING_REST;
  const carom_duo moved = actor->position - start->position;
  return max_of(speed * step->dt, duo_manhattan(moved)) <= most;
}

// Takes an awake actor from its last impact to the end of the step.
static void finish_flight(carom_step *step, step_actor *actor) {
  carom_duo end = actor_place(actor, 1);
  if (step->bounded) {
    const carom_box room = carom_step_room(step, actor);
    end = duo_min(duo_max(end, box_low(room)), box_high(room));
  }
  carom_step_arrive(step, actor, duo_within_limits(end), 1);
  DUO_IN(actor->own->velocity) = actor->velocity = duo_tidy(duo_within_limits(actor->velocity));
}

// An island sleeps as a whole.
static void come_to_rest(carom_step *step) {
  bool any = false;
  for (int32_t i = 0; i < step->cast.count; i++) {
    const int32_t index = step->cast.items[i];
    step_actor *actor = &step->actors.items[index];
    const step_start *start = &step->starts.items[index];
    if (!actor->awake) continue;
    finish_flight(step, actor);
    step->flags |= actor->flags;
    step->tracks.items[index].origin = actor->position;
    step->tracks.items[index].path = duo(0, 0);
    if (actor->flags & BODY_DROPPING && fabs(actor->position[1] - start->position[1]) > CAROM_RESTING)
      actor->core->flags ^= BODY_DROPPING;
    actor->own->still_steps =
        is_still(step, actor, start) ? min_int(actor->own->still_steps + 1, STEPS_BEFORE_SLEEP) : 0;
    if (actor->own->still_steps == STEPS_BEFORE_SLEEP) {
      any = true;
    } else {
      (actor->touching ? carom_step_island(step, index) : &actor->island)->lively = true;
    }
  }
  for (int32_t i = 0; i < step->cast.count && any; i++) {
    step_actor *actor = &step->actors.items[step->cast.items[i]];
    if (!actor->awake || carom_step_island(step, step->cast.items[i])->lively) continue;
    actor->core->flags |= BODY_ASLEEP;
    actor->awake = false;
    step->world->sleeper_count++;
    actor->own->velocity = vec(0, 0);
    actor->own->energy_gained = actor->own->energy_lost = 0;
  }
}

// Sleepers have no contacts, so they must be awake before a body slides onto them.
CAROM_COLD static void wake_ahead(carom_step *step) {
  for (int32_t i = step->first_busy; i < step->links.count && step->world->sleeper_count; i++) {
    step_actor *a = &step->actors.items[step->links.items[i].a],
               *b = &step->actors.items[step->links.items[i].b];
    if (a->held && !a->own->still_steps) carom_step_wake(step, b);
    if (b->held && !b->own->still_steps) carom_step_wake(step, a);
  }
}

CAROM_NOINLINE static void trade_loads(carom_world *world) {
  const carom_loads loads = world->loads;
  world->loads = world->step->loads;
  world->step->loads = loads;
}

// Puts each body at the end of its track, and gives it back its true extent.
CAROM_NOINLINE static void place_bodies(carom_world *world, const carom_step *step) {
  const step_track *tracks = step->tracks.items;
  const step_start *starts = step->starts.items;
  for (int32_t i = 1, end = step->tracks.count; i < end; i++) {
    const int32_t body = tracks[i].body;
    carom_core *core = &world->cores[body];
    core->extent = starts[i].extent;
    step->track_of.items[body] = 0;
    if (core->flags & BODY_DYNAMIC)
      body_place(world, body, vec_of(duo_within_limits(tracks[i].origin + tracks[i].path)));
  }
}

carom_status carom_dynamics_step(carom_world *world, double dt) {
  if (!world->step) world->step = carom_alloc(1, sizeof *world->step);
  if (!world->step) return CAROM_OUT_OF_MEMORY;
  world->free_step = free_step;
  carom_step *step = world->step;
  const int32_t notes = world->events.notes.count;
  if (!begin(step, world, dt)) return CAROM_OUT_OF_MEMORY;
  if (dt == 0) return CAROM_OK;

  static void (*const phases[])(carom_step *) = {
      carom_step_launch,    carom_step_recall_loads, carom_step_link, carom_step_find_contacts,
      carom_step_solve,     carom_step_fly,          come_to_rest,    wake_ahead,
      carom_step_keep_loads};
  for (size_t i = 0; i < sizeof phases / sizeof *phases && !step->failed; i++) phases[i](step);
  trade_loads(world);
  place_bodies(world, step);
  if (!step->failed) return CAROM_OK;
  carom_dynamics_undo(world);
  world->events.notes.count = notes;
  return CAROM_OUT_OF_MEMORY;
}

bool carom_dynamics_has_platformers(const carom_world *world) {
  return world->step->flags & BODY_PLATFORMER || world->step->dt == 0;
}

CAROM_COLD void carom_dynamics_undo(carom_world *world) {
  carom_step *step = world->step;
  if (step->dt == 0) return;
  trade_loads(world);
  for (int32_t i = 1; i < step->tracks.count; i++) {
    step_track *track = &step->tracks.items[i];
    const step_start *start = &step->starts.items[i];
    const step_actor *actor = &step->actors.items[i];
    track->origin = start->position;
    track->path = duo(0, 0);
    if (!(world->cores[track->body].flags & BODY_DYNAMIC)) continue;
    carom_dynamics *own = world->records[track->body].dynamics;
    DUO_IN(own->velocity) = start->velocity;
    if (!track->has_actor) continue;
    world->sleeper_count += !!(actor->flags & BODY_ASLEEP) - !!(actor->core->flags & BODY_ASLEEP);
    actor->core->flags = actor->flags;
    own->energy_gained = actor->energy_gained;
    own->energy_lost = actor->energy_lost;
    own->still_steps = actor->still_steps;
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
