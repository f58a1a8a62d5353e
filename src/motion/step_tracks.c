// Who takes part in a step, and where each is going as it begins.
#include "base/sort.h"
#include "motion/step.h"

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
