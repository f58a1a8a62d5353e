#include "support/level.h"

enum { LEDGE_KINDS = 6 };

// Its top runs from (0, 0) to (48, 0).
static void put_ledge(int32_t kind) {
  if (kind == 0) put_box(0, 0, 48, 8, .one_way = true);
  if (kind == 1) put(segment(48, 0, 0, 0), .one_way = true);
  if (kind == 2) put(tiles_from("---|", 16), .x = 0);
  if (kind == 3) put(pixels_from("######|.####.|..##..|"), .scale = 8, .one_way = true);
  if (kind == 4)
    put(POLYGON({0, 0}, {48, 0}, {48, 4}, {30, 4}, {30, 20}, {18, 20}, {18, 4}, {0, 4}), .one_way = true);
  for (int32_t i = 0; i < 3 && kind == 5; i++) put_box(16 * i, 0, 16 * i + 16, 4, .one_way = true);
}

static void for_each_ledge_and_figure(void (*test)(carom_body body)) {
  for (int32_t trial = 0; trial < LEDGE_KINDS * FIGURE_COUNT; trial++) {
    describe_trial("ledge %d, figure %d", trial / FIGURE_COUNT, trial % FIGURE_COUNT);
    new_level();
    put_ledge(trial / FIGURE_COUNT);
    test(put(figure(trial % FIGURE_COUNT), .platformer = true));
    run_deferred();
  }
}

static void teleport(carom_body body, double x, double y) {
  CHECK_OK(carom_body_set_position(level, body, vec(x, y)));
}

TEST(a_ledge_lets_a_box_pass_from_the_side) {
  new_level();
  put_box(40, 100, 80, 108, .one_way = true);
  const carom_body body = put_box(10, 86, 26, 106, .platformer = true);
  CHECK_EQUAL(move(body, 60, 2).hits.count, 0);
  CHECK_BOUNDS(body, 70, 88, 86, 108);
  CHECK(!state_of(body).on_floor);
}

static void pass_from_the_side(carom_body body) {
  for (int32_t trial = 0; trial < 24; trial++) {
    const double side = trial & 1 ? 1 : -1, speed = trial & 2 ? 80 : 1, y = -7.5 + (trial >> 2) * 1.5;
    teleport(body, 24 - 40 * side, y);
    for (int32_t i = 0; i * speed < 80; i++) CHECK_EQUAL(move(body, speed * side, 0).hits.count, 0);
    CHECK_AT(body, 24 + 40 * side, y);
  }
}

TEST(a_ledge_never_lifts_a_figure_that_comes_from_the_side) { for_each_ledge_and_figure(pass_from_the_side); }

static void jump_through_and_walk(carom_body body) {
  teleport(body, 8, 40);
  CHECK(move(body, 0, -60).hits.count == 0 && !state_of(body).on_ceiling);
  move(body, 0, 5000);
  for (int32_t i = 1; i <= 32; i++) {
    CHECK_POINT(move(body, 1, 0.5).position, 8 + i, -8, 1e-9);
    CHECK(state_of(body).on_floor && !state_of(body).on_wall);
  }
}

TEST(a_figure_jumps_up_through_a_ledge_and_then_walks_on_it) {
  for_each_ledge_and_figure(jump_through_and_walk);
}

static void fall_back(carom_body body) {
  for (int32_t depth = 1; depth < 16; depth++) {
    teleport(body, 22, 40);
    move(body, 0, depth - 48);
    for (int32_t i = 0; i < 40; i++) {
      const carom_move result = move(body, 0, 1);
      CHECK(!result.started_inside && result.hits.count == 0 && !state_of(body).on_floor);
    }
  }
}

TEST(a_figure_that_gets_only_part_of_the_way_through_falls_back) { for_each_ledge_and_figure(fall_back); }

static void drop_to_the_next(carom_body body) {
  const carom_body below = put_box(0, 40, 48, 44, .one_way = true);
  teleport(body, 16, -8);
  CHECK_OK(carom_body_drop_through(level, body));
  CHECK_AT(body, 16, -8);
  CHECK_POINT(move(body, 1, 0).position, 17, -8, 0);
  CHECK(!state_of(body).on_floor);
  CHECK_POINT(move(body, 3, 100).position, 20, 32, 1e-9);
  CHECK_POINT(move(body, 0, 100).position, 20, 32, 1e-9);
  CHECK(state_of(body).floor == below);
}

TEST(a_drop_goes_through_one_ledge_and_lands_on_the_next) { for_each_ledge_and_figure(drop_to_the_next); }

TEST(a_drop_on_solid_ground_or_in_the_air_is_forgotten) {
  new_level();
  wall(-48, 0, 0, 8);
  put_ledge(0);
  const carom_body body = put(box(8, 8), .y = -4, .platformer = true);
  CHECK_OK(carom_body_drop_through(level, body));
  CHECK_POINT(move(body, 10, 0).position, 10, -4, 0);
  CHECK_POINT(move(body, 0, 1).position, 10, -4, 0);
  move(body, 0, -5);
  CHECK_OK(carom_body_drop_through(level, body));
  CHECK_POINT(move(body, 0, 50).position, 10, -4, 0);
}

TEST(a_body_that_runs_down_a_sloped_ledge_drops_through_as_it_gathers_speed) {
  new_level();
  put(segment(0, 0, 200, 100), .one_way = true);
  const carom_body body = put(box(8, 8), .x = 20, .y = -20, .platformer = true);
  move(body, 0, 50);
  CHECK_OK(carom_body_drop_through(level, body));
  for (int32_t i = 1; i < 20; i++) move(body, 3, 0.5 * i);
  CHECK(position_of(body).y > 70);
}

TEST(a_round_body_that_falls_on_the_end_of_a_ledge_stands_there) {
  new_level();
  put_ledge(0);
  const carom_body body = put(circle(10), .x = -6, .y = -30, .platformer = true);
  for (int32_t i = 0; i < 40; i++) move(body, 0, 0.75);
  CHECK_VEC(position_of(body), -6, -8, 1e-9);
  for (int32_t i = 0; i < 10; i++) move(body, 2, 0.5);
  CHECK_VEC(position_of(body), 14, -10, 1e-9);
}

TEST(a_long_walk_far_from_the_origin_never_sinks_through_a_sloped_ledge) {
  for (int32_t trial = 0; trial < 3; trial++) {
    new_level();
    put(segment(-100, 31, 5000, -1550), .x = 9e8, .y = 9e8, .one_way = true);
    const carom_shape *shape = trial == 2 ? point_shape() : figure(trial);
    const carom_body body = put(shape, .x = 9e8, .y = 9e8 - 30, .platformer = true);
    move(body, 0, 50);
    for (int32_t i = 0; i < 2000; i++) {
      describe_trial("trial %d, move %d", trial, i);
      move(body, 1.1, 0.5);
      CHECK(state_of(body).on_floor);
    }
  }
}
