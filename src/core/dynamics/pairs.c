#include "core/dynamics/pairs.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/contacts/pieces.h"
#include "core/dynamics/replay.h"
#include "core/world/changes.h"
#include "core/world/pairs.h"
#include "core/world/parts.h"
#include "core/world/search.h"

// The room to be deflected in, as a part of a body's own travel plus the usual. It saves most of them a new
// search.
#define ROOM 0.38
// With more pairs than this for each body, the first window is the time in which they go this many radii.
#define CROWDED_PAIRS 8
#define WINDOW_RADII 2
#define SHORTEST_WINDOW (1.0 / STEP_SPENT)

// The part of the step that a body's box must cover. A solid's is not renewed for each window.
static double time_covered(const carom_step *step, const step_body *body) {
  return (is_solid(body) ? 1 : step->horizon) - step->now;
}

// Its extent at all angles from that in the world to the one that it has after a time.
static carom_box turned_extent(const carom_step *step, const step_body *body, carom_box extent, double time) {
  const double turned =
      fabs(body->angle - body_frame(step->world, body->index)->global_angle) + fabs(body->turn) * time;
  if (turned == 0) return extent;
  // A turn moves the origin as well as the corners.
  const carom_box circle = box_grow(box_at(body->arm), body->radius),
                  grown =
                      box_grow(extent, min_of(turned * (body->radius + vec_length(body->arm)), CAROM_FAR));
  return box_between(vec_max(box_low(grown), box_low(circle)), vec_min(box_high(grown), box_high(circle)));
}

// All that the body covers from now on, relative to its position in the world.
static carom_box swept_box(const carom_step *step, int32_t slot) {
  const step_body *body = &step->bodies.items[slot];
  const double elapsed = step->now - body->since, left = time_covered(step, body);
  const carom_vec shift =
      vec_step(vec_sub(body->position, step->world->cores[body->index].position), body->path, elapsed);
  carom_box box = step->starts.items[slot].extent;
  if (body->flags & BODY_ROTATES || is_solid(body)) box = turned_extent(step, body, box, elapsed + left);
  return box_swept(box_shift(box, shift), vec_scale(body->path, left));
}

static void set_box(carom_step *step, int32_t slot, carom_box swept) {
  step_body *body = &step->bodies.items[slot];
  const double room = min_of(
      (vec_manhattan(body->path) * time_covered(step, body) + step->usual_travel) * ROOM, body->radius);
  step->world->cores[body->index].extent = box_grow(swept, CAROM_SKIN + (is_solid(body) ? 0 : room));
}

// Takes in the pair that has been written after the last.
static inline void link_next_pair(carom_step *step) {
  step_pair *pair = &step->pairs.items[step->pairs.count];
  step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  pair->next_of_a = a->first_pair;
  pair->next_of_b = b->first_pair;
  a->first_pair = b->first_pair = step->pairs.count++;
  a->near_solids |= is_solid(b);
}

static inline void link_pair(carom_step *step, int32_t a, int32_t b) {
  if (!STEP_RESERVE(step, pairs, step->pairs.count + 1)) return;
  step_pair *pair = &step->pairs.items[step->pairs.count];
  pair->a = a;
  pair->b = b;
  pair->exit = vec(0, 0);
  pair->has_axis = pair->has_contact = pair->deep = pair->crushed = pair->soft = pair->has_rider =
      pair->ignored = false;
  pair->carried = 0;
  pair->predicted = pair->visited = -1;
  link_next_pair(step);
}

// For bodies of which one is a solid or a sleeper.
static void add_mixed_pair(carom_step *step, int32_t lower, int32_t higher) {
  int32_t a = carom_add_body(step, lower), b = carom_add_body(step, higher);
  if (step->failed) return;
  if (is_solid(&step->bodies.items[a])) {
    const int32_t solid = a;
    a = b;
    b = solid;
  }
  const step_body *dynamic = &step->bodies.items[a], *other = &step->bodies.items[b];
  // Characters walk through one-way bodies, and so cannot be in their way either.
  if (dynamic->flags & BODY_ONE_WAY && is_solid(other) && other->flags & (BODY_PLATFORMER | BODY_WALKS))
    return;
  if (is_solid(other) && dynamic->awake &&
      !carom_may_reach_box(step, other, core_bounds(&step->world->cores[dynamic->index])))
    return;
  if (other->moving && !carom_feels_motion(step, a, b)) b = carom_still_view(step, b);
  if (!step->failed) link_pair(step, a, b);
}

static inline void add_pair(carom_step *step, int32_t lower, int32_t higher) {
  const int32_t a = step_slot(step, lower), b = step_slot(step, higher);
  if (step->bodies.items[a].awake && step->bodies.items[b].awake)
    link_pair(step, a, b);
  else
    add_mixed_pair(step, lower, higher);
}

static void add_bounds(carom_step *step, int32_t slot) {
  step_body *body = &step->bodies.items[slot];
  if (!step->bounded || body->near_bounds ||
      box_contains(step->world->settings.bounds, core_bounds(&step->world->cores[body->index])))
    return;
  body->near_bounds = true;
  link_pair(step, slot, STEP_BOUNDS);
}

// Pairs a body with what is new in its box, and has all of the `wanted` flags.
static void search_box(carom_step *step, int32_t slot, uint32_t wanted) {
  carom_world *world = step->world;
  step_body *bodies = step->bodies.items;
  const int32_t index = bodies[slot].index, mark = ++step->mark;
  for (int32_t i = bodies[slot].first_pair; i; i = next_pair(&step->pairs.items[i], slot)) {
    const int32_t other = other_of(&step->pairs.items[i], slot);
    if (other != STEP_BOUNDS) bodies[step_slot(step, bodies[other].index)].mark = mark;
  }
  mark_stale(world, index);
  if (!is_solid(&bodies[slot])) add_bounds(step, slot);
  if (world->cores[index].flags & BODY_SENSOR) return;
  carom_search search = search_around(world, index, vec(0, 0), 0);
  search.skip = BODY_SENSOR;
  step->failed |= !carom_gather(world, &search, &step->found);
  for (int32_t i = 0; i < step->found.count && !step->failed; i++) {
    const int32_t other = step->found.items[i];
    if (step->bodies.items[step_slot(step, other)].mark == mark || ~world->cores[other].flags & wanted)
      continue;
    add_pair(step, min_int(index, other), max_int(index, other));
  }
}

static void cover(carom_step *step, int32_t slot, carom_box box) {
  if (box_contains(step->world->cores[step->bodies.items[slot].index].extent, box_grow(box, CAROM_SLOP)))
    return;
  set_box(step, slot, box);
  search_box(step, slot, 0);
}

void carom_renew_box(carom_step *step, int32_t slot) {
  set_box(step, slot, swept_box(step, slot));
  search_box(step, slot, is_solid(&step->bodies.items[slot]) ? BODY_DYNAMIC : 0);
}

void carom_cover_path(carom_step *step, int32_t slot) { cover(step, slot, swept_box(step, slot)); }

void carom_cover_distance(carom_step *step, int32_t slot, double distance) {
  cover(step, slot, box_grow(swept_box(step, slot), distance));
}

typedef struct near_search {
  const carom_world *world;
  int64_t most; // once it has more pairs than this, it needs no others
} near_search;

// The trees round their boxes by an amount that depends on their history, so the true ones must decide.
static int32_t keep_touching(void *context, const int32_t *these, const int32_t *those, int32_t count,
                             carom_pair *kept) {
  const near_search *search = context;
  if (search->world->keys.count > search->most) return 0;
  const carom_core *cores = search->world->cores;
  int32_t kept_count = 0;
  for (int32_t i = 0; i < count; i++) {
    kept[kept_count] = (carom_pair){these[i], those[i]};
    kept_count += box_meets(core_bounds(&cores[these[i]]), core_bounds(&cores[those[i]]));
  }
  return kept_count;
}

// Gives the awake bodies their boxes, and lists the pairs of those in `step->near`. False if there are more
// than `most`.
static bool find_near(carom_step *step, int64_t most) {
  for (int32_t i = 0; i < step->awake.count; i++) {
    const int32_t slot = step->slots.items[step->awake.items[i]];
    set_box(step, slot, swept_box(step, slot));
  }
  near_search search = {step->world, most};
  step->near.count = 0;
  if (step->awake.count)
    step->failed |= !carom_near_pairs(step->world, &step->awake, keep_touching, &search, &step->near);
  return step->near.count <= most;
}

static bool is_paired(const carom_step *step, carom_pair near) {
  const int32_t a = step_slot(step, near.a), b = step_slot(step, near.b);
  if (!a || !b) return false;
  const bool is_swapped = is_solid(&step->bodies.items[a]);
  const int32_t slot = is_swapped ? b : a, other = is_swapped ? near.a : near.b;
  int32_t i = step->bodies.items[slot].first_pair;
  while (i && step->bodies.items[other_of(&step->pairs.items[i], slot)].index != other)
    i = next_pair(&step->pairs.items[i], slot);
  return i;
}

static void add_near_pairs(carom_step *step) {
  const bool has_pairs = step->pairs.count > 1;
  for (int32_t i = 0; i < step->near.count && !step->failed; i++)
    if (!has_pairs || !is_paired(step, step->near.items[i]))
      add_pair(step, step->near.items[i].a, step->near.items[i].b);
  for (int32_t i = 0; i < step->awake.count && step->bounded; i++)
    add_bounds(step, step->slots.items[step->awake.items[i]]);
}

void carom_find_pairs(carom_step *step) {
  carom_world *world = step->world;
  const int32_t awake = step->awake.count, moving = step->bodies.count;
  if (awake + world->sleeper_count == 0) return;
  double travel = 0, limited_travel = 0, radii = 0;
  for (const step_body *body = step->bodies.items + 1; body <= step->bodies.items + awake; body++) {
    travel += vec_manhattan(body->path);
    limited_travel += min_of(vec_manhattan(body->path), body->radius);
    radii += body->radius;
  }
  step->usual_travel = limited_travel / (awake + 1);
  for (int32_t slot = awake + 1; slot < moving; slot++) {
    set_box(step, slot, swept_box(step, slot));
    mark_stale(world, step->bodies.items[slot].index);
  }

  const bool is_fast = travel > WINDOW_RADII * radii;
  if (!find_near(step, is_fast ? (int64_t)CROWDED_PAIRS * awake : INT64_MAX)) {
    step->horizon = max_of(WINDOW_RADII * radii / travel, SHORTEST_WINDOW);
    find_near(step, INT64_MAX);
  }
  add_near_pairs(step);
  // The bodies that are awake have found the solids.
  for (int32_t slot = awake + 1; slot < moving && world->sleeper_count && !step->failed; slot++)
    if (step->bodies.items[slot].moving) search_box(step, slot, BODY_ASLEEP);
}

// Whether a pair holds something that a search for awake bodies' neighbours would not find again.
static bool must_last(const carom_step *step, const step_pair *pair) {
  const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  return pair->deep || pair->ignored || pair->carried == a->changed || (!a->awake && is_solid(b));
}

void carom_renew_pairs(carom_step *step) {
  step->awake.count = 0;
  for (int32_t slot = 0; slot < step->bodies.count; slot++) {
    step_body *body = &step->bodies.items[slot];
    body->first_pair = 0;
    body->near_solids = false;
    if (body->awake) STEP_PUSH(step, awake, body->index);
  }
  const int32_t count = step->pairs.count;
  step->pairs.count = 1;
  for (int32_t i = 1; i < count; i++) {
    const step_pair *pair = &step->pairs.items[i];
    if (must_last(step, pair)) {
      step->pairs.items[step->pairs.count] = *pair;
      link_next_pair(step);
    } else if (pair->b == STEP_BOUNDS) {
      step->bodies.items[pair->a].near_bounds = false;
    }
  }
  if (step->failed) return;
  find_near(step, INT64_MAX);
  add_near_pairs(step);
}
