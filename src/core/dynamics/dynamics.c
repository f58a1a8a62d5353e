// Runs the phases of a step, puts islands to sleep, and hands the outcome to the world.
#include "core/dynamics/dynamics.h"

#include "core/base/check.h"
#include "core/dynamics/step_actors.h"
#include "core/dynamics/step_contacts.h"
#include "core/dynamics/step_flight.h"
#include "core/dynamics/step_links.h"
#include "core/dynamics/step_solver.h"
#include "core/dynamics/step_tracks.h"
#include "core/world/family.h"
#include "core/world/handles.h"
#include "core/world/parts.h"
#include "core/world/sleep.h"

#include <string.h>

#define STEPS_BEFORE_SLEEP 30
// The most pixels a step that count as rest: in a crowd, under drag or friction, when sliding freely, and in
// flight.
#define CROWDED_REST STEP_MOST_REST
#define DAMPED_REST 0.001
#define SLIDING_REST 1e-7
#define COASTING_REST 1e-12

static void free_step(void *data) {
  carom_step *step = data;
  carom_free(step->track_of.items);
  carom_free(step->group.items);
  carom_free(step->tracks.items);
  carom_free(step->starts.items);
  carom_free(step->actors.items);
  carom_free(step->cast.items);
  carom_free(step->links.items);
  carom_free(step->contacts.items);
  carom_free(step->impacts.items);
  carom_free(step->queue.items);
  carom_free(step->parents.items);
  carom_free(step->next_load.items);
  carom_free(step->loads.items);
  carom_free(step->motions.items);
  carom_free(step->pushes.items);
  carom_free(step->rows.items);
  carom_free(step->pairs.items);
  carom_free(step->found.items);
  carom_free(step->solids.items);
  carom_free(step->colliders.items);
  carom_free(step);
}

// False if there is no memory.
static bool begin(carom_step *step, carom_world *world, double dt) {
  if (step->failed) step->track_of.count = 0; // any other step leaves it clear
  step->group.count = step->cast.count = step->impacts.count = step->queue.count = step->loads.count =
      step->pairs.count = 0;
  step->usual_travel = step->first_busy = step->mark = step->flags = 0;
  step->failed = false;
  step->world = world;
  step->dt = dt;
  step->turn = 1;
  step->bounded =
      !f64x2_at_most(f64x2_max(step_box_low(world->settings.bounds), -step_box_high(world->settings.bounds)),
                     f64x2(-CAROM_FAR, -CAROM_FAR));
  const int32_t known = step->track_of.count;
  (void)STEP_RESERVE(step, track_of, world->index_count + 1);
  (void)STEP_RESERVE(step, links, 1);
  (void)STEP_RESERVE(step, contacts, 1);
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
  const double speed = f64x2_manhattan(actor->velocity), kick = f64x2_manhattan(actor->kick);
  if (speed * step->dt > CROWDED_REST || actor->restless || !(actor->flags & BODY_CAN_SLEEP)) return false;
  const double before = f64x2_manhattan(start->velocity);
  const bool supported = actor->held || actor->landed;
  if (kick > 0 && !supported) return false;
  if (speed - before > kick * (actor->crowded ? 0.02 : 1e-4)) return false;
  const bool damped = actor->own->drag > 0 || (supported && speed < before);
  const double most = actor->crowded ? CROWDED_REST
                      : damped       ? DAMPED_REST
                      : supported    ? SLIDING_REST
                                     : COASTING_REST;
  const carom_f64x2 moved = actor->position - start->position;
  return max_of(speed * step->dt, f64x2_manhattan(moved)) <= most;
}

// Takes an awake actor from its last impact to the end of the step.
static void finish_flight(carom_step *step, step_actor *actor) {
  carom_f64x2 end = actor_place(actor, 1);
  if (step->bounded) {
    const carom_box room = carom_step_room(step, actor);
    end = f64x2_min(f64x2_max(end, step_box_low(room)), step_box_high(room));
  }
  carom_step_arrive(step, actor, f64x2_within_limits(end), 1);
  F64X2_AT(actor->own->velocity) = actor->velocity = f64x2_canonical(f64x2_within_limits(actor->velocity));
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
    step->tracks.items[index].path = f64x2(0, 0);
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
static void wake_ahead(carom_step *step) {
  for (int32_t i = step->first_busy; i < step->links.count && step->world->sleeper_count; i++) {
    step_actor *a = &step->actors.items[step->links.items[i].a],
               *b = &step->actors.items[step->links.items[i].b];
    if (a->held && !a->own->still_steps) carom_step_wake(step, b);
    if (b->held && !b->own->still_steps) carom_step_wake(step, a);
  }
}

static void trade_loads(carom_world *world) {
  carom_step *step = world->step.data;
  const carom_loads loads = world_loads(world);
  *carom_own_loads(world) = step->loads;
  step->loads = loads;
}

// Puts each body at the end of its track, and gives it back its true extent.
static void place_bodies(carom_world *world, const carom_step *step) {
  const step_track *tracks = step->tracks.items;
  const step_start *starts = step->starts.items;
  for (int32_t i = 1, end = step->tracks.count; i < end; i++) {
    const int32_t body = tracks[i].body;
    carom_core *core = &world->cores[body];
    core->extent = starts[i].extent;
    step->track_of.items[body] = 0;
    if (core->flags & BODY_DYNAMIC)
      body_place(world, body, vec_of(f64x2_within_limits(tracks[i].origin + tracks[i].path)));
  }
}

carom_status carom_dynamics_step(carom_world *world, double dt) {
  carom_step *step = carom_extend(&world->step, sizeof *step, free_step);
  if (!step || !carom_own_loads(world)) return CAROM_OUT_OF_MEMORY;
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
  const carom_step *step = world->step.data;
  return step->flags & BODY_PLATFORMER || step->dt == 0;
}

void carom_dynamics_undo(carom_world *world) {
  carom_step *step = world->step.data;
  if (step->dt == 0) return;
  trade_loads(world);
  for (int32_t i = 1; i < step->tracks.count; i++) {
    step_track *track = &step->tracks.items[i];
    const step_start *start = &step->starts.items[i];
    const step_actor *actor = &step->actors.items[i];
    track->origin = start->position;
    track->path = f64x2(0, 0);
    if (!(world->cores[track->body].flags & BODY_DYNAMIC)) continue;
    carom_dynamics *own = world->records[track->body].dynamics;
    F64X2_AT(own->velocity) = start->velocity;
    if (!track->has_actor) continue;
    world->sleeper_count += !!(actor->flags & BODY_ASLEEP) - !!(actor->core->flags & BODY_ASLEEP);
    actor->core->flags = actor->flags;
    own->energy_gained = actor->energy_gained;
    own->energy_lost = actor->energy_lost;
    own->still_steps = actor->still_steps;
  }
  place_bodies(world, step);
}

carom_status carom_body_impulse(carom_world *world, carom_body body, carom_vec impulse) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_vec(impulse));
  if (!(world->cores[index].flags & BODY_DYNAMIC)) return CAROM_INVALID_ARGUMENT;
  carom_dynamics *own = world->records[index].dynamics;
  const carom_f64x2 velocity = F64X2_AT(own->velocity) + f64x2_of(impulse) / own->mass;
  if (!f64x2_equal(velocity, f64x2_within_limits(velocity))) return CAROM_LIMIT;
  if (vec_is_zero(impulse)) return CAROM_OK;
  own->velocity = vec_of(velocity);
  own->still_steps = 0;
  carom_wake(world, index);
  return CAROM_OK;
}
