// Who takes part in a step.
#include "base/sort.h"
#include "motion/step.h"

// Sleepers that are about to be launched: in `track_of`, and then as the first mark of their tracks.
enum { ROUSED = -1, KEPT_AWAKE = -2 };

CAROM_NOINLINE static void take_outline(const carom_step *step, step_actor *actor, carom_box extent) {
  const carom_core *core = actor->core;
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

CAROM_NOINLINE void carom_step_wake(carom_step *step, step_actor *actor) {
  if (actor->awake || actor_is_solid(actor)) return;
  actor->awake = true;
  carom_wake(step->world, actor->body);
  actor->own->still_steps = 1;
}

CAROM_NOINLINE void carom_step_add_actor(carom_step *step, int32_t index) {
  step_track *track = &step->tracks.items[index];
  step_actor *actor = &step->actors.items[index];
  track->has_actor = true;
  step->parents.items[index] = index;
  step->cast.items[step->cast.count++] = index;
  // Plain stores: in wasm, a call to clear so little would take longer than all the rest.
  for (size_t at = sizeof *actor; at > offsetof(step_actor, since); at -= 2 * sizeof(carom_duo)) {
    volatile carom_duo *end = (carom_duo *)((char *)actor + at);
    end[-1] = duo(0, 0);
    end[-2] = duo(0, 0);
  }
  carom_core *core = actor->core = &step->world->cores[actor->body = track->body];
  carom_dynamics *own = actor->own =
      (carom_dynamics *)body_dynamics(step->world, actor->body); // a solid's is only read
  actor->flags = core->flags;
  actor->still_steps = 0;
  actor->position = track->origin;
  actor->path = actor->velocity = track->path;
  if (!(core->flags & BODY_DYNAMIC)) return;

  actor->velocity = DUO_IN(own->velocity);
  actor->energy_gained = own->energy_gained;
  actor->energy_lost = own->energy_lost;
  actor->still_steps = own->still_steps;
  actor->inverse_mass = 1 / own->mass;
  if (index <= step->group.count) {
    step->world->sleeper_count -= !!(core->flags & BODY_ASLEEP);
    core->flags &= ~(uint32_t)(BODY_ASLEEP | BODY_STIRRED);
    if (track->mark == KEPT_AWAKE) own->still_steps = 1;
    actor->awake = true;
    actor->kick = kick_of(own, DUO_IN(step->world->settings.gravity), step->dt);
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

CAROM_NOINLINE carom_duo carom_step_shorten(carom_duo path) {
  return path * (STEP_LONGEST_PATH / max_of(duo_manhattan(path), STEP_LONGEST_PATH));
}

// Applies drag and the limits to an accelerated body, and gives its path.
CAROM_NOINLINE static carom_duo hold_back(carom_dynamics *own, double dt) {
  carom_duo velocity = DUO_IN(own->velocity);
  if (own->drag != 0) velocity *= carom_exp(-own->drag * dt);
  if (duo_dot(velocity, velocity) > own->max_speed * own->max_speed)
    velocity = duo_unit(velocity) * own->max_speed;
  DUO_IN(own->velocity) = velocity = duo_tidy(duo_within_limits(velocity));
  return carom_step_shorten(velocity * dt);
}

// The furthest point of the extent with its corners rounded off.
CAROM_INLINE double span_of(carom_box extent, uint8_t rounding) {
  const carom_duo size = box_high(extent) - box_low(extent),
                  radius = duo_min(size, duo_swap(size)) * (rounding * (0.5 / 255));
  return duo_length(duo_max(-box_low(extent), box_high(extent)) - radius) + radius[0];
}

CAROM_NOINLINE bool carom_step_add_tracks(carom_step *step, const int32_t *bodies, int32_t count) {
  const int32_t first = step->tracks.count, end = first + count;
  STEP_RESERVE(step, tracks, end);
  STEP_RESERVE(step, starts, end);
  STEP_RESERVE(step, actors, end);
  STEP_RESERVE(step, cast, end);
  STEP_RESERVE(step, parents, end);
  if (step->failed) return false;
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
  const double dt = step->dt;
  double travel = 0;
  step_track *track = step->tracks.items;
  step_start *start = step->starts.items;
  for (int32_t i = 1, last = step->group.count; i <= last; i++) {
    carom_dynamics *own = records[(++track)->body].dynamics;
    const carom_duo velocity =
        duo_tidy(((++start)->velocity = DUO_IN(own->velocity)) + kick_of(own, gravity, dt));
    DUO_IN(own->velocity) = velocity;
    track->path = velocity * dt;
    const double speed = duo_manhattan(velocity);
    if (own->drag != 0 || speed > own->max_speed || speed + speed * dt > CAROM_MAX_NUMBER)
      track->path = hold_back(own, dt);
    travel += min_of(speed * dt, track->span);
    if (own->still_steps) carom_step_add_actor(step, i);
  }
  step->usual_travel = travel / step->tracks.count;
}

// Gives each awake body its reach, and an actor if there is more to its step than other bodies and its path.
CAROM_NOINLINE static void reach_out(carom_step *step) {
  carom_core *cores = step->world->cores;
  const carom_box *bounds = step->bounded ? &step->world->settings.bounds : NULL;
  const step_track *track = step->tracks.items;
  for (int32_t i = 1, last = step->group.count; i <= last; i++) {
    carom_core *core = &cores[(++track)->body];
    const carom_duo path = track->path, travel = duo_sums(duo_abs(path)), end = track->origin + path;
    core->extent = reach_of(core->extent, path, step->usual_travel);
    if (core->flags &
            (BODY_ASLEEP | BODY_STIRRED | BODY_PLATFORMER | BODY_DROPPING | BODY_SENSOR | BODY_IN_FAMILY) ||
        travel[0] <= STEP_MOST_REST ||
        (bounds && !duo_at_most(duo(track->span, track->span),
                                duo_min(end - box_low(*bounds), box_high(*bounds) - end)))) {
      cast_track(step, i);
    }
  }
}

typedef struct rousing {
  carom_step *step;
  int32_t mark;
} rousing;

static void rouse(void *context, int32_t body) {
  const rousing *self = context;
  carom_step *step = self->step;
  if (!(step->world->cores[body].flags & BODY_ASLEEP)) return;
  int32_t *mark = &step->track_of.items[body];
  if (!*mark) step->group.items[step->group.count++] = body; // it had room for all
  *mark = min_int(*mark, self->mark);
}

// Leaves the awake bodies in the group, and adds the sleepers that those or their children may be holding up.
CAROM_COLD static void pass_over_sleepers(carom_step *step) {
  carom_world *world = step->world;
  int32_t *group = step->group.items, awake = 0;
  for (int32_t i = 0; i < step->group.count; i++) {
    if (!(world->cores[group[i]].flags & BODY_ASLEEP)) group[awake++] = group[i];
  }
  step->group.count = awake;
  for (int32_t i = 0; i < step->group.count; i++) {
    const uint32_t flags = world->cores[group[i]].flags;
    if (!(flags & (BODY_ASLEEP | BODY_STIRRED | BODY_IN_FAMILY))) continue;
    // A child is only moved once the step is over, so what rests on it must stay awake to find out.
    const bool moves_children = flags & BODY_IN_FAMILY && !world->records[group[i]].dynamics->still_steps;
    carom_each_beside(world, group[i], NULL, rouse, &(rousing){step, moves_children ? KEPT_AWAKE : ROUSED});
  }
  carom_sort(group + awake, step->group.count - awake, NULL, NULL);
}

void carom_step_launch(carom_step *step) {
  step->failed = !carom_set_list(step->world, SET_DYNAMIC, &step->group);
  if (step->failed) return;
  if (step->world->sleeper_count) pass_over_sleepers(step);
  if (!carom_step_add_tracks(step, step->group.items, step->group.count)) return;
  accelerate(step);
  reach_out(step);
}

CAROM_NOINLINE carom_posed carom_step_posed(const carom_step *step, const step_actor *actor, double time) {
  carom_posed posed = carom_body_posed(step->world, actor->body);
  DUO_IN(posed.transform.position) = actor_place(actor, time);
  return posed;
}

CAROM_NOINLINE carom_box carom_step_room(const carom_step *step, const step_actor *actor) {
  const carom_box *bounds = &step->world->settings.bounds;
  const carom_duo half = actor->half + actor->radius;
  return box_between(box_low(*bounds) - (actor->centre - half), box_high(*bounds) - (actor->centre + half));
}

CAROM_NOINLINE step_gap carom_step_gap_to_bounds(const carom_step *step, const step_actor *actor,
                                                 int32_t side) {
  const carom_box room = carom_step_room(step, actor);
  const carom_duo inward = side < 2 ? duo(1 - side, side) : duo(side - 3, 2 - side);
  const carom_duo gaps = side < 2 ? actor->position - box_low(room) : box_high(room) - actor->position;
  return (step_gap){side % 2 ? gaps[1] : gaps[0], inward, 0};
}
