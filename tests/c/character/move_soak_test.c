// Random movers in random levels. The checks use pair queries, so they do not rely on the code that moves.
#include "core/base/tolerances.h"
#include "core/collision/penetration.h"
#include "core/world/world.h"
#include "support/level.h"

#include <string.h>

enum { MOST_BODIES = 40, MOVES_A_LEVEL = 200 };

typedef struct soak {
  carom_vec centre;
  bool whole; // whole numbers and right angles, so that exact touches are common
  carom_body bodies[MOST_BODIES];
  int32_t solids, count; // the solids come first, and then those that move
} soak;

typedef struct measured {
  bool is_known;
  carom_vec at, other_at;
  double depth;
} measured;

static measured depths_measured[MOST_BODIES][MOST_BODIES];

static double random_number(const soak *s, double low, double high) {
  return s->whole ? random_int((int)low, (int)high) : random_between(low, high);
}

static level_options random_pose(const soak *s, double range) {
  level_options options = {.x = s->centre.x + random_number(s, -range, range),
                           .y = s->centre.y + random_number(s, -range, range)};
  if (random_int(0, 1)) options.angle = s->whole ? random_int(0, 3) * CAROM_PI / 2 : random_between(-4, 4);
  if (!random_int(0, 3)) options.scale = s->whole ? 2 : random_between(0.5, 2);
  options.flip_x = !random_int(0, 3);
  return options;
}

// An unbounded shape is put with its solid side away from the middle, or left out.
static void add_solid(soak *s) {
  level_options options = random_pose(s, 90);
  options.one_way = !random_int(0, 7);
  const carom_body body =
      put_with(random_shape_of(random_kind(false), random_number(s, 8, 50), s->whole), options);
  const carom_placed placed = placed_of(body), middle = carom_place(circle(30), s->centre.x, s->centre.y);
  bool is_in_the_way;
  CHECK_OK(carom_overlaps(&middle, &placed, &is_in_the_way));
  const carom_vec size = box_size(bounds_of(body));
  if (is_in_the_way && size.x + size.y > 1e6) {
    CHECK_OK(carom_body_remove(level, body));
  } else {
    s->bodies[s->count++] = body;
  }
}

static const soak *build_level(soak *s, int32_t trial) {
  const double offsets[] = {0, 0, 0, 1e3, 1e6, 9e8}, offset = offsets[trial % 6];
  *s = (soak){.centre = vec(offset, -offset), .whole = trial / 6 % 2};
  new_level();
  memset(depths_measured, 0, sizeof depths_measured);
  const carom_vec fence[] = {{-130, -130}, {130, -130}, {130, 130}, {-130, 130}};
  s->bodies[s->count++] =
      put(chain_of(fence, 4, true), .x = offset, .y = -offset, .angle = s->whole ? 0 : random_between(0, 1));
  for (int32_t i = random_int(4, 20); i > 0; i--) add_solid(s);
  s->solids = s->count;
  for (int32_t i = 0; i < 5; i++) {
    level_options options = random_pose(s, 60);
    options.platformer = random_int(0, 1);
    options.pushable = !random_int(0, 2);
    options.step_height = random_int(0, 1) * 5;
    s->bodies[s->count++] =
        put_with(random_shape_of(random_kind(true), random_number(s, 4, 10), s->whole), options);
  }
  // Legs are noted only in a world with a sensor.
  put(point_shape(), .x = -1e9, .sensor = true);
  return s;
}

// How deep a shape is in the solid parts of a body.
static double depth_in(const carom_placed *placed, carom_body other) {
  if (flags_of(other) & BODY_ONE_WAY ||
      !box_meets(core_bounds(&level->cores[(int32_t)other]), box_grow(box_at(vec(placed->x, placed->y)), 60)))
    return 0;
  const carom_placed obstacle = placed_of(other);
  carom_collider a, b;
  CHECK_OK(carom_collider_of(placed, &a));
  CHECK_OK(carom_collider_of(&obstacle, &b));
  carom_shape_distance touch;
  return carom_penetration_among(&a, one_solid(&b), &touch) ? -touch.distance : 0;
}

// Most pairs have not moved since they were last measured.
static double depth_between(const soak *s, int32_t mover, int32_t other) {
  const carom_placed placed = placed_of(s->bodies[mover]);
  const carom_vec at = vec(placed.x, placed.y), other_at = position_of(s->bodies[other]);
  measured *pair = &depths_measured[mover][other];
  if (!pair->is_known || !vec_equal(pair->at, at) || !vec_equal(pair->other_at, other_at))
    *pair = (measured){true, at, other_at, depth_in(&placed, s->bodies[other])};
  return pair->depth;
}

static double deepest(const soak *s, int32_t mover) {
  double depth = 0;
  for (int32_t i = 0; i < s->count; i++)
    if (i != mover) depth = max_of(depth, depth_between(s, mover, i));
  return depth;
}

static bool is_free(const soak *s, int32_t mover) { return deepest(s, mover) == 0; }

// Each leg must start where the last ended, and have nothing solid in it at some points along it.
static double check_legs(const soak *s, int32_t mover, carom_vec from) {
  carom_placed placed = placed_of(s->bodies[mover]);
  const carom_vec end = vec(placed.x, placed.y);
  const double rounding = 1e-5 + 4 * CAROM_ROUNDING * vec_manhattan(s->centre);
  double length = 0;
  int32_t checked = 0;
  for (int32_t i = level->journal.first_note; i < level->events.notes.count; i++) {
    const carom_note *note = &level->events.notes.items[i];
    if (note->traveller != (int32_t)s->bodies[mover] || note->leg.cause == CAUSE_HOLDING_BACK) continue;
    CHECK_VEC(note->leg.from, from.x, from.y, 1e-3);
    from = note->leg.to;
    const carom_vec leg = vec_sub(note->leg.to, note->leg.from);
    length += vec_length(leg);
    if (checked++ >= 6) continue;
    const carom_vec at = vec_step(note->leg.from, leg, random_between(0, 1));
    placed.x = at.x;
    placed.y = at.y;
    for (int32_t k = 0; k < s->solids; k++) CHECK(depth_in(&placed, s->bodies[k]) <= rounding);
  }
  CHECK_VEC(end, from.x, from.y, 1e-3);
  return length;
}

static bool is_in_the_fence(const soak *s, carom_body body) {
  const carom_placed fence = placed_of(s->bodies[0]);
  carom_vec at;
  CHECK_OK(carom_to_local(&fence, box_centre(bounds_of(body)), &at));
  return max_of(fabs(at.x), fabs(at.y)) < 130 - 2e-7;
}

static carom_vec random_delta(const soak *s) {
  const double length = 0.001 * carom_exp(random_between(0, carom_log(5000 / 0.001)));
  if (s->whole && random_int(0, 1))
    return vec_scale(vec(random_int(-1, 1), random_int(-1, 1)), ceil(length / 2));
  return vec_scale(carom_rotation(random_between(-CAROM_PI, CAROM_PI)), length);
}

static void check_hits(const carom_move *result, carom_response response) {
  CHECK(response == CAROM_SLIDE || response == CAROM_BOUNCE || result->hits.count <= 1);
  for (int32_t i = 0; i < result->hits.count; i++) {
    const carom_hit *hit = &result->hits.items[i];
    CHECK(hit->time >= (i ? hit[-1].time : 0) && hit->time <= 1);
    CHECK_NEAR(vec_length(hit->normal), 1, 1e-12);
  }
}

// It is on a floor just when a fall would be stopped at once by one.
static void check_floor(carom_body body) {
  const carom_body_state state = state_of(body);
  carom_move fall;
  CHECK_OK(carom_body_move(level, body, vec(0, 1), CAROM_STOP, true, &fall));
  const carom_hit *hit = fall.hits.count ? fall.hits.items : NULL;
  if (hit && hit->time < 4e-7 && -hit->normal.y > fabs(hit->normal.x)) CHECK(state.on_floor);
  if (!state.on_floor) return;
  CHECK(hit && hit->time < 1e-4 && gap_between(body, state.floor) < 1e-6);
  CHECK(-state.floor_normal.y > fabs(state.floor_normal.x) - 1e-8);
}

static void check_move(const soak *s, int32_t mover, carom_vec delta, carom_response response) {
  const carom_body body = s->bodies[mover];
  carom_vec starts[MOST_BODIES];
  bool was_free[MOST_BODIES], was_fenced[MOST_BODIES];
  double depths[MOST_BODIES];
  for (int32_t i = s->solids; i < s->count; i++) {
    starts[i] = position_of(s->bodies[i]);
    depths[i] =
        i == mover || flags_of(s->bodies[i]) & (BODY_PUSHABLE | BODY_PLATFORMER) ? deepest(s, i) : INFINITY;
    was_free[i] = depths[i] == 0;
    was_fenced[i] = is_in_the_fence(s, s->bodies[i]);
  }
  const carom_move result = move_with(body, delta.x, delta.y, response);
  check_hits(&result, response);
  // A shape with no area is also inside when it lies in a seam, which no pair query sees.
  CHECK(!result.started_inside || !was_free[mover] || placed_of(body).shape->has_thin);
  was_free[mover] &= !result.started_inside;
  if (response == CAROM_STOP && result.hits.count) CHECK(gap_between(body, result.hits.items[0].body) < 1e-6);

  for (int32_t i = s->solids; i < s->count; i++) {
    if (i != mover && vec_equal(starts[i], position_of(s->bodies[i]))) continue;
    CHECK(i == mover || flags_of(s->bodies[i]) & (BODY_PUSHABLE | BODY_PLATFORMER)); // pushed, or its load
    // One that was put inside something is freed by its own move, and until then is pushed no deeper.
    CHECK(deepest(s, i) <= (i == mover || was_free[i] ? 0 : depths[i] + 1e-6));
    if (!was_free[i]) continue;
    CHECK(!was_fenced[i] || is_in_the_fence(s, s->bodies[i]));
    const double length = check_legs(s, i, starts[i]);
    if (i != mover) continue;
    const carom_vec gone = vec_sub(result.position, starts[i]);
    if (flags_of(body) & BODY_PLATFORMER && response == CAROM_SLIDE) {
      // Floors add height to a walk, and take it away.
      CHECK(fabs(gone.x) <= vec_length(delta) + 1e-5 + fabs(delta.x));
    } else {
      CHECK(length <= vec_length(delta) + 1e-5 + result.hits.count * 1e-6 &&
            vec_length(gone) <= vec_length(delta) + 2e-6);
    }
  }
}

TRIALS(random_moves_never_overlap_cross_a_wall_or_go_further_than_asked, 72, 10000000 / MOVES_A_LEVEL) {
  const soak *s = build_level(&(soak){0}, trial);
  carom_vec delta = {0, 0};
  int32_t mover = s->solids;
  for (int32_t i = 0; i < MOVES_A_LEVEL; i++) {
    // A move is often repeated, which drives bodies into corners.
    if (!random_int(0, 5)) mover = random_int(s->solids, s->count - 1);
    if (!random_int(0, 1)) delta = random_delta(s);
    const carom_response response = random_int(0, 2) ? CAROM_SLIDE : (carom_response)random_int(1, 3);
    describe_trial("level %d, move %d: body %d by (%.17g, %.17g), response %d", trial, i, mover, delta.x,
                   delta.y, response);
    check_move(s, mover, delta, response);
    if (flags_of(s->bodies[mover]) & BODY_PLATFORMER) check_floor(s->bodies[mover]);
  }
}

TRIALS(bodies_that_keep_pressing_one_way_never_shake, 12, 2000) {
  const soak *s = build_level(&(soak){0}, trial);
  for (int32_t i = s->solids; i < s->count; i++) {
    const carom_body body = s->bodies[i];
    const carom_vec delta = vec(random_int(0, 3) ? random_number(s, -6, 6) : 0, random_number(s, 1, 6));
    describe_trial("level %d: body %d by (%.17g, %.17g)", trial, i, delta.x, delta.y);
    for (int32_t k = 0; k < 100; k++) move(body, delta.x, delta.y);
    const carom_vec start = position_of(body);
    carom_vec at = start;
    double length = 0;
    for (int32_t k = 0; k < 20; k++) {
      const carom_vec next = move(body, delta.x, delta.y).position;
      length += vec_length(vec_sub(next, at));
      at = next;
    }
    // It may still be on its way, but not going to and fro.
    CHECK(length <= 8 * vec_length(vec_sub(at, start)) + 1e-4);
  }
}

static bool was_crushed(carom_body body) {
  for (int32_t i = level->journal.first_note; i < level->events.notes.count; i++) {
    const carom_note *note = &level->events.notes.items[i];
    if (note->traveller < 0 && note->event.type == CAROM_CRUSH && note->event.a == body) return true;
  }
  return false;
}

static void check_shove(const soak *s, int32_t shoved, carom_vec delta) {
  carom_vec starts[MOST_BODIES];
  bool was_free[MOST_BODIES], was_fenced[MOST_BODIES];
  for (int32_t i = 0; i < s->count; i++) {
    starts[i] = position_of(s->bodies[i]);
    was_free[i] = i >= s->solids && is_free(s, i);
    was_fenced[i] = i >= s->solids && is_in_the_fence(s, s->bodies[i]);
  }
  shove(s->bodies[shoved], delta.x, delta.y);
  for (int32_t i = 0; i < s->count; i++) {
    const carom_body body = s->bodies[i];
    if (i < s->solids)
      CHECK_AT(body, starts[i].x + (i == shoved) * delta.x, starts[i].y + (i == shoved) * delta.y);
    if (!was_free[i]) continue;
    CHECK(!was_fenced[i] || is_in_the_fence(s, body));
    for (int32_t k = 0; k < s->count; k++) {
      const double depth = k == i ? 0 : depth_between(s, i, k);
      if (depth > 0 && !was_crushed(body) && !was_crushed(s->bodies[k]))
        FAIL("body %d is %g deep in body %d", i, depth, k);
      if (k != shoved) CHECK(depth <= 1e-6);
    }
  }
}

TRIALS(random_shoves_leave_no_overlap_without_a_crush_and_push_nothing_through_a_wall, 24, 3000) {
  const soak *s = build_level(&(soak){0}, trial);
  for (int32_t i = 0; i < MOVES_A_LEVEL / 10 && s->solids > 1; i++) {
    const int32_t shoved = random_int(1, s->solids - 1), target = random_int(s->solids, s->count - 1);
    for (int32_t k = s->solids; k < s->count; k++) move(s->bodies[k], 0, random_int(0, 30));
    carom_vec delta = vec_scale(vec_sub(position_of(s->bodies[target]), position_of(s->bodies[shoved])),
                                random_between(0, 0.4));
    if (s->whole) delta = vec(floor(delta.x), random_int(0, 1) * floor(delta.y));
    for (int32_t k = 0; k < 5; k++) {
      describe_trial("level %d, shove %d: body %d by (%.17g, %.17g)", trial, 5 * i + k, shoved, delta.x,
                     delta.y);
      check_shove(s, shoved, delta);
    }
  }
}
