#include "core/dynamics/step_links.h"

#include "core/dynamics/step_actors.h"
#include "core/dynamics/step_tracks.h"
#include "core/world/changes.h"
#include "core/world/pairs.h"
#include "core/world/search.h"

// There must be room for it.
static inline void add_link(carom_step *step, int32_t index_a, int32_t index_b) {
  step_track *a = &step->tracks.items[index_a], *b = &step->tracks.items[index_b];
  const int32_t index = step->links.count++;
  step->links.items[index] = (step_link){index_a, index_b, a->first_link, b->first_link, false, false};
  a->first_link = b->first_link = index;
  a->link_count++;
  b->link_count++;
}

// Makes an actor of each. One of them has a track, and there must be room for the link.
static void link_bodies(carom_step *step, int32_t lower, int32_t higher) {
  const int32_t *track_of = step->track_of.items;
  if (!track_of[lower] || !track_of[higher])
    carom_step_add_tracks(step, &(int32_t){track_of[lower] ? higher : lower}, 1);
  if (step->failed) return;
  int32_t index_a = track_of[lower], index_b = track_of[higher];
  cast_track(step, index_a);
  cast_track(step, index_b);
  if (actor_is_solid(&step->actors.items[index_a])) {
    index_a = index_b;
    index_b = track_of[lower];
  }
  add_link(step, index_a, index_b);
  step->actors.items[index_a].near_solids |= actor_is_solid(&step->actors.items[index_b]);
}

// A carom_pair_filter. Only the awake bodies have tracks yet, and the rest get that of STEP_OUTSIDE, which
// has an actor.
static int32_t link_idle(void *context, const int32_t *these, const int32_t *those, int32_t count,
                         carom_pair *rest) {
  carom_step *step = context;
  if (!STEP_RESERVE(step, links, step->links.count + count)) return 0;
  const int32_t *track_of = step->track_of.items;
  const step_track *tracks = step->tracks.items;
  const carom_core *cores = step->world->cores;
  bool is_idle[CAROM_BATCH];
  for (int32_t i = 0; i < count; i++) {
    const step_track *a = &tracks[track_of[these[i]]], *b = &tracks[track_of[those[i]]];
    is_idle[i] = !(a->has_actor | b->has_actor) &&
                 stays_beyond(a->origin - b->origin, a->path - b->path, a->span + b->span + STEP_SLOP);
  }
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t lower = min_int(these[i], those[i]), higher = max_int(these[i], those[i]);
    if (!box_meets(core_bounds(&cores[lower]), core_bounds(&cores[higher]))) continue;
    if (is_idle[i])
      add_link(step, track_of[lower], track_of[higher]);
    else
      rest[kept++] = (carom_pair){lower, higher};
  }
  return kept;
}

void carom_step_link(carom_step *step) {
  if (step->group.count && !carom_near_pairs(step->world, &step->group, link_idle, step, &step->pairs))
    step->failed = true;
  step->first_busy = step->links.count;
  // Sensors hear of the way of each actor, in the order of the cast.
  for (int32_t i = 1; i <= step->group.count && step->world->sensor_count; i++) cast_track(step, i);
  (void)STEP_RESERVE(step, links, step->links.count + step->pairs.count);
  for (int32_t i = 0; i < step->pairs.count; i++) {
    link_bodies(step, step->pairs.items[i].a, step->pairs.items[i].b);
  }
}

// Links an actor to what is new in its reach.
static void roam(carom_step *step, int32_t index) {
  const int32_t body = step->tracks.items[index].body;
  mark_stale(step->world, body);
  step->mark++;
  for (int32_t i = step->tracks.items[index].first_link; i; i = link_next(&step->links.items[i], index)) {
    step->tracks.items[step->links.items[i].a + step->links.items[i].b - index].mark = step->mark;
  }
  carom_search search = search_around(step->world, body, vec(0, 0), 0);
  search.skip = BODY_SENSOR;
  if (!carom_gather(step->world, &search, &step->found)) step->failed = true;
  (void)STEP_RESERVE(step, links, step->links.count + step->found.count);
  for (int32_t i = 0; i < step->found.count; i++) {
    const int32_t other = step->found.items[i];
    if (step->tracks.items[step->track_of.items[other]].mark != step->mark)
      link_bodies(step, min_int(body, other), max_int(body, other));
  }
}

void carom_step_cover_path(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  step_track *track = &step->tracks.items[index];
  if (f64x2_manhattan(actor->path) > STEP_LONGEST_PATH) actor->path = carom_step_shorten(actor->path);
  track->origin = actor_place(actor, 0);
  track->path = actor->path;
  const bool has_reach = index <= step->group.count || track->redirected;
  track->redirected = true;

  carom_core *core = actor->core;
  const carom_f64x2 centre = actor->position - F64X2_AT(core->position) + actor->centre,
                    half = actor->half + (actor->radius + STEP_SLOP);
  const carom_f64x2 travel = actor->path * (1 - actor->since);
  const carom_box box = step_box_between(centre - half, centre + half), reach = core->extent;
  const carom_f64x2 excess =
      f64x2_max(step_box_low(reach) - step_box_low(box) - f64x2_min(travel, f64x2(0, 0)),
                step_box_high(box) + f64x2_max(travel, f64x2(0, 0)) - step_box_high(reach));
  if ((has_reach && f64x2_at_most(excess, f64x2(0, 0))) || actor->flags & BODY_SENSOR) return;
  core->extent = reach_of(box, travel, step->usual_travel);
  roam(step, index);
}

carom_obstacles carom_step_solids(carom_step *step, int32_t index, double margin) {
  const step_track *track = &step->tracks.items[index];
  if (!STEP_RESERVE(step, solids, track->link_count) || !STEP_RESERVE(step, colliders, track->link_count))
    return (carom_obstacles){0};
  const step_actor *actor = &step->actors.items[index];
  const carom_box way =
      box_grow(box_swept(box_at(vec_of(actor->position)), vec_of(actor->path * (1 - actor->since))),
               track->span + margin);
  int32_t count = 0;
  for (int32_t i = track->first_link; i >= step->first_busy; i = link_next(&step->links.items[i], index)) {
    const step_actor *other = &step->actors.items[step->links.items[i].b];
    if (!actor_is_solid(other) || !box_meets(way, core_bounds(other->core))) continue;
    step->solids.items[count] = step->links.items[i].b;
    step->colliders.items[count++] = carom_step_collider(step, other, 0);
  }
  return (carom_obstacles){step->colliders.items, count, false};
}
