// Who takes part in a step.
#include "base/sort.h"
#include "motion/step.h"
#include "world/search.h"

// Sleepers that are about to be launched: in `track_of`, and then as the first mark of their tracks.
enum { ROUSED = -1, KEPT_AWAKE = -2 };

CAROM_NOINLINE static void take_outline(const carom_step *step, step_actor *actor, carom_box extent) {
  const carom_core *core = &step->world->cores[actor->body];
  const carom_shape *shape = core->shape;
  const bool round = shape->kind == CAROM_CIRCLE;
  carom_posed posed = carom_step_posed(step, actor, 0);
  posed.transform.position = vec(0, 0);
  const bool boxy = shape->kind == CAROM_BOX || shape->kind == CAROM_CAPSULE || shape->upright_box;
  actor->simple =
      (round || (boxy && transform_is_square(&posed.transform))) && !shape->has_thin && !posed.one_way;
  if (actor->simple || step->bounded)
    extent = core->flags & BODY_TRANSFORMED || !boxy ? carom_tight_bounds(&posed) : shape->bounds;
  if (box_is_empty(extent)) return;
  actor->radius = actor->simple ? shape->radius * posed.transform.scale : 0;
  actor->centre = (box_low(extent) + box_high(extent)) * 0.5;
  if (!round || !actor->simple) actor->half = (box_high(extent) - box_low(extent)) * 0.5 - actor->radius;
}

CAROM_INLINE carom_duo kick_of(const carom_dynamics *own, carom_duo gravity, double dt) {
  return (DUO_IN(own->acceleration) + gravity * own->gravity_scale) * dt;
}

CAROM_NOINLINE step_actor *carom_step_actor(carom_step *step, int32_t index) {
  step_track *track = &step->tracks.items[index];
  step_actor *actor = &step->actors.items[index];
  if (track->has_actor) return actor;
  track->has_actor = true;
  step->cast.items[step->cast.count++] = index;
  const carom_core *core = &step->world->cores[track->body];
  carom_dynamics *own = (carom_dynamics *)body_dynamics(step->world, track->body); // a solid's is only read
  // Plain stores: in wasm, a call to clear so little would take longer than all the rest.
#pragma GCC unroll 16
  for (size_t at = sizeof *actor; at >= offsetof(step_actor, since) + sizeof(double); at -= sizeof(carom_duo))
    ((volatile carom_duo *)((char *)actor + at))[-1] = duo(0, 0);
  actor->now = (step_outcome){.position = track->origin, .flags = core->flags};
  actor->path = track->path;
  actor->own = own;
  actor->body = track->body;
  if (!(core->flags & BODY_DYNAMIC)) return actor;

  actor->now.velocity = DUO_IN(own->velocity);
  actor->now.energy_gained = own->energy_gained;
  actor->now.energy_lost = own->energy_lost;
  actor->now.still_steps = own->still_steps;
  actor->inverse_mass = 1 / own->mass;
  if (index <= step->group.count) {
    actor->now.flags &= ~(uint32_t)(BODY_ASLEEP | BODY_STIRRED);
    actor->kick = kick_of(own, DUO_IN(step->world->settings.gravity), step->dt);
  } else {
    actor->held = true;
  }
  if (core->shape->kind == CAROM_CIRCLE && core->shape->radius > 0 &&
      !(core->flags & (BODY_TRANSFORMED | BODY_ONE_WAY))) {
    actor->simple = true;
    actor->radius = core->shape->radius;
  } else {
    take_outline(step, actor, step->starts.items[index].extent);
  }
  return actor;
}

// Applies drag and the limits to an accelerated body, and gives its path.
CAROM_NOINLINE static carom_duo hold_back(carom_dynamics *own, double dt) {
  carom_duo velocity = DUO_IN(own->velocity);
  if (own->drag != 0) velocity *= carom_exp(-own->drag * dt);
  if (duo_dot(velocity, velocity) > own->max_speed * own->max_speed)
    velocity = duo_unit(velocity) * own->max_speed;
  DUO_IN(own->velocity) = velocity = duo_tidy(duo_within_limits(velocity));
  return path_within_limits(velocity * dt);
}

// The furthest point of the extent with its corners rounded off.
CAROM_INLINE double span_of(carom_box extent, uint8_t rounding) {
  const carom_duo size = box_high(extent) - box_low(extent),
                  radius = duo_min(size, duo_swap(size)) * (rounding * (0.5 / 255));
  return duo_length(duo_max(-box_low(extent), box_high(extent)) - radius) + radius[0];
}

CAROM_NOINLINE bool carom_step_add_tracks(carom_step *step, const int32_t *bodies, int32_t count) {
  const int32_t first = step->tracks.count, end = first + count;
  if (!STEP_RESERVE(step, tracks, end) || !STEP_RESERVE(step, starts, end) ||
      !STEP_RESERVE(step, actors, end) || !STEP_RESERVE(step, cast, end))
    return false;
  step->tracks.count = end;
  const carom_core *cores = step->world->cores;
  int32_t *track_of = step->track_of.items;
  step_track *track = step->tracks.items + first;
  step_start *start = step->starts.items + first;
  for (int32_t index = first; index < end; index++, track++, start++) {
    const int32_t body = *bodies++;
    const carom_core *core = &cores[body];
    const carom_box extent = core->extent;
    const carom_duo position = DUO_IN(core->position);
    *track = (step_track){position, {0, 0}, span_of(extent, core->rounding), body, 0, 0, track_of[body],
                          false,    false};
    start->extent = extent;
    start->position = position;
    track_of[body] = index;
  }
  return true;
}

// This loop is short, so that the processor can wait for the memory of many bodies at once.
CAROM_NOINLINE static void accelerate(carom_step *step) {
  const carom_record *records = step->world->records;
  const carom_duo gravity = DUO_IN(step->world->settings.gravity);
  const double dt = step->dt,
               safe_speed = CAROM_MAX_NUMBER / max_of(dt, 1); // its path is within the limits too
  step_track *track = step->tracks.items;
  step_start *start = step->starts.items;
  for (int32_t i = 1, last = step->group.count; i <= last; i++) {
    carom_dynamics *own = records[(++track)->body].dynamics;
    const carom_duo velocity =
        duo_tidy(((++start)->velocity = DUO_IN(own->velocity)) + kick_of(own, gravity, dt));
    DUO_IN(own->velocity) = velocity;
    track->path = velocity * dt;
    if (own->drag != 0 || duo_manhattan(velocity) > min_of(own->max_speed, safe_speed))
      track->path = hold_back(own, dt);
    if (own->still_steps) carom_step_actor(step, i);
  }
}

// Gives each awake body its reach, and an actor if there is more to its step than other bodies and its path.
CAROM_NOINLINE static void reach_out(carom_step *step) {
  carom_core *cores = step->world->cores;
  const carom_box *bounds = step->bounded ? &step->world->settings.bounds : NULL;
  const step_track *track = step->tracks.items;
  carom_duo usual_travel = {0, 0};
  for (int32_t i = 1, last = step->group.count; i <= last; i++) {
    carom_core *core = &cores[(++track)->body];
    const carom_duo path = track->path, travel = duo_sums(duo_abs(path)), end = track->origin + path;
    usual_travel += (travel - usual_travel) / 16;
    core->extent = reach_of(core->extent, path, usual_travel);
    if (core->flags &
            (BODY_ASLEEP | BODY_STIRRED | BODY_PLATFORMER | BODY_DROPPING | BODY_SENSOR | BODY_IN_FAMILY) ||
        travel[0] <= STEP_MOST_REST ||
        (bounds && !duo_at_most(duo(track->span, track->span),
                                duo_min(end - box_low(*bounds), box_high(*bounds) - end)))) {
      step_actor *actor = carom_step_actor(step, i);
      if (track->mark == KEPT_AWAKE) actor->now.still_steps = 1;
    }
  }
  step->usual_travel = usual_travel;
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
    int32_t *mark = &step->track_of.items[sleeper];
    if (!*mark) step->group.items[step->group.count++] = sleeper; // it had room for all
    // A child is only moved once the step is over, so what rests on it must stay awake to find out.
    *mark = min_int(*mark, moving_family ? KEPT_AWAKE : ROUSED);
  }
}

// Leaves the awake bodies in the group, and adds the sleepers that those rouse.
CAROM_COLD static void pass_over_sleepers(carom_step *step) {
  const carom_core *cores = step->world->cores;
  int32_t *group = step->group.items, awake = 0;
  for (int32_t i = 0; i < step->group.count; i++) {
    if (!(cores[group[i]].flags & BODY_ASLEEP)) group[awake++] = group[i];
  }
  step->group.count = awake;
  for (int32_t i = 0; i < step->group.count && !step->failed; i++) {
    if (cores[group[i]].flags & (BODY_ASLEEP | BODY_STIRRED | BODY_IN_FAMILY))
      rouse_neighbours(step, group[i]);
  }
}

void carom_step_launch(carom_step *step) {
  if (!carom_set_list(step->world, SET_DYNAMIC, &step->group)) step->failed = true;
  if (step->world->sleeper_count) pass_over_sleepers(step);
  if (!carom_step_add_tracks(step, step->group.items, step->group.count)) return;
  accelerate(step);
  reach_out(step);
}

CAROM_NOINLINE carom_posed carom_step_posed(const carom_step *step, const step_actor *actor, double time) {
  carom_posed posed = body_posed(step->world, actor->body);
  DUO_IN(posed.transform.position) = actor_place(actor, time);
  return posed;
}

CAROM_NOINLINE step_gap carom_step_gap_to_bounds(const carom_step *step, const step_actor *actor,
                                                 int32_t side) {
  const carom_box room = actor_room(step, actor);
  const carom_duo inward = side < 2 ? duo(1 - side, side) : duo(side - 3, 2 - side);
  const carom_duo gaps =
      side < 2 ? actor->now.position - box_low(room) : box_high(room) - actor->now.position;
  return (step_gap){side % 2 ? gaps[1] : gaps[0], inward, 0};
}
