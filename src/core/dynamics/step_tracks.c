#include "core/dynamics/step_tracks.h"

#include "core/base/sort.h"
#include "core/dynamics/step_actors.h"
#include "core/world/sets.h"
#include "core/world/sleep.h"

carom_f64x2 carom_step_shorten(carom_f64x2 path) {
  return path * (STEP_LONGEST_PATH / max_of(f64x2_manhattan(path), STEP_LONGEST_PATH));
}

// Applies drag and the limits to an accelerated body, and gives its path.
static carom_f64x2 hold_back(carom_dynamics *own, double dt) {
  carom_f64x2 velocity = F64X2_AT(own->velocity);
  if (own->drag != 0) velocity *= carom_exp(-own->drag * dt);
  if (f64x2_dot(velocity, velocity) > own->max_speed * own->max_speed)
    velocity = f64x2_unit(velocity) * own->max_speed;
  F64X2_AT(own->velocity) = velocity = f64x2_canonical(f64x2_within_limits(velocity));
  return carom_step_shorten(velocity * dt);
}

// The furthest point of the extent with its corners rounded off.
static inline double span_of(carom_box extent, uint8_t rounding) {
  const carom_f64x2 size = step_box_high(extent) - step_box_low(extent),
                    radius = f64x2_min(size, f64x2_swap(size)) * (rounding * (0.5 / 255));
  return f64x2_length(f64x2_max(-step_box_low(extent), step_box_high(extent)) - radius) + radius[0];
}

bool carom_step_add_tracks(carom_step *step, const int32_t *bodies, int32_t count) {
  const int32_t first = step->tracks.count, end = first + count;
  (void)STEP_RESERVE(step, tracks, end);
  (void)STEP_RESERVE(step, starts, end);
  (void)STEP_RESERVE(step, actors, end);
  (void)STEP_RESERVE(step, cast, end);
  (void)STEP_RESERVE(step, parents, end);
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
    const carom_f64x2 position = F64X2_AT(core->position);
    *track = (step_track){position, {0, 0}, span_of(extent, core->rounding), body, 0, 0, track_of[body],
                          false,    false};
    start->extent = extent;
    start->position = position;
    track_of[body] = index;
  }
  return true;
}

// This loop is short, so that the processor can wait for the memory of many bodies at once.
static void accelerate(carom_step *step) {
  const carom_record *records = step->world->records;
  const carom_f64x2 gravity = F64X2_AT(step->world->settings.gravity);
  const double dt = step->dt;
  double travel = 0;
  step_track *track = step->tracks.items;
  step_start *start = step->starts.items;
  for (int32_t i = 1, last = step->group.count; i <= last; i++) {
    carom_dynamics *own = records[(++track)->body].dynamics;
    const carom_f64x2 velocity =
        f64x2_canonical(((++start)->velocity = F64X2_AT(own->velocity)) + kick_of(own, gravity, dt));
    F64X2_AT(own->velocity) = velocity;
    track->path = velocity * dt;
    const double speed = f64x2_manhattan(velocity);
    if (own->drag != 0 || speed > own->max_speed || speed + speed * dt > CAROM_MAX_NUMBER)
      track->path = hold_back(own, dt);
    travel += min_of(speed * dt, track->span);
    if (own->still_steps) carom_step_add_actor(step, i);
  }
  step->usual_travel = travel / step->tracks.count;
}

// Gives each awake body its reach, and an actor if there is more to its step than other bodies and its path.
static void reach_out(carom_step *step) {
  carom_core *cores = step->world->cores;
  const carom_box *bounds = step->bounded ? &step->world->settings.bounds : NULL;
  const step_track *track = step->tracks.items;
  for (int32_t i = 1, last = step->group.count; i <= last; i++) {
    carom_core *core = &cores[(++track)->body];
    const carom_f64x2 path = track->path, travel = f64x2_sums(f64x2_abs(path)), end = track->origin + path;
    core->extent = reach_of(core->extent, path, step->usual_travel);
    if (core->flags &
            (BODY_ASLEEP | BODY_WOKEN | BODY_PLATFORMER | BODY_DROPPING | BODY_SENSOR | BODY_IN_FAMILY) ||
        travel[0] <= STEP_MOST_REST ||
        (bounds && !f64x2_at_most(f64x2(track->span, track->span),
                                  f64x2_min(end - step_box_low(*bounds), step_box_high(*bounds) - end)))) {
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
static void pass_over_sleepers(carom_step *step) {
  carom_world *world = step->world;
  int32_t *group = step->group.items, awake = 0;
  for (int32_t i = 0; i < step->group.count; i++) {
    if (!(world->cores[group[i]].flags & BODY_ASLEEP)) group[awake++] = group[i];
  }
  step->group.count = awake;
  for (int32_t i = 0; i < step->group.count; i++) {
    const uint32_t flags = world->cores[group[i]].flags;
    if (!(flags & (BODY_ASLEEP | BODY_WOKEN | BODY_IN_FAMILY))) continue;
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
