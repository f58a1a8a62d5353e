#include "support/level.h"

static carom_body crate(double left, double top) {
  return put_box(left, top, left + 10, top + 10, .pushable = true);
}

TEST(a_row_is_pushed_until_it_jams_and_then_stops_the_mover) {
  new_level();
  const carom_body body = wall(0, 0, 10, 10), first = crate(12, 0), second = crate(25, 0),
                   third = crate(35, 0);
  wall(60, -50, 70, 50);
  const carom_move result = move(body, 7, 0);
  CHECK(result.hits.count == 1 && result.hits.items[0].body == first);
  CHECK_AT(body, 12, 5);
  CHECK_AT(third, 42, 5);
  for (int32_t i = 0; i < 2; i++) move(body, 1000.3, 0);
  CHECK_BOUNDS(body, 20, 0, 30, 10);
  CHECK_BOUNDS(first, 30, 0, 40, 10);
  CHECK_BOUNDS(second, 40, 0, 50, 10);
  CHECK_BOUNDS(third, 50, 0, 60, 10);
}

TEST(every_figure_pushes_a_row_of_its_own_kind_in_every_direction) {
  for (int32_t trial = 0; trial < 4 * FIGURE_COUNT; trial++) {
    describe_trial("figure %d, direction %d", trial / 4, trial % 4);
    if (trial / 4 == DIAMOND) continue; // tip against tip, they slip past each other
    new_level();
    const carom_vec way = vec(carom_cos(trial * CAROM_PI / 2), carom_sin(trial * CAROM_PI / 2));
    carom_body row[3];
    for (int32_t i = 0; i < 3; i++)
      row[i] = put(figure(trial / 4), .x = 20 * i * way.x, .y = 20 * i * way.y, .pushable = i > 0);
    for (int32_t i = 0; i < 10; i++) move(row[0], 3 * way.x, 3 * way.y);
    CHECK_VEC(position_of(row[0]), 30 * way.x, 30 * way.y, 1e-9);
    CHECK_TOUCHING(row[0], row[1]);
    CHECK_TOUCHING(row[1], row[2]);
  }
}

TEST(a_row_of_two_hundred_is_pushed_as_one) {
  new_level();
  const carom_body body = wall(-10, 0, 0, 10);
  carom_body last = 0;
  for (int32_t i = 0; i < 200; i++) last = crate(10 * i, 0);
  move(body, 3, 0);
  CHECK_AT(last, 1998, 5);
}

TEST(a_body_is_pushed_no_further_than_the_mover_can_follow) {
  new_level();
  const carom_body body = wall(0, 0, 10, 20), loose = crate(10, 0), jammed = crate(10, 10);
  wall(24, 10, 30, 20);
  for (int32_t i = 0; i < 3; i++) move(body, 50, 0);
  CHECK_AT(body, 9, 10);
  CHECK_AT(loose, 19, 5);
  CHECK_AT(jammed, 19, 15);
}

TEST(a_mover_slides_along_what_it_pushes_at_a_slant_and_slips_off_its_end) {
  new_level();
  const carom_body body = wall(0, 0, 10, 10), pushed = crate(10, 0);
  move(body, 2, 2);
  CHECK_AT(body, 7, 7);
  CHECK_AT(pushed, 17, 5);
  CHECK_POINT(move(body, 100, 100).position, 107, 107, 0);
  CHECK_VEC(position_of(pushed), 27, 5, 2);
}

TEST(only_a_slide_pushes) {
  new_level();
  const carom_body body = wall(0, 0, 10, 10), pushed = crate(12, 0);
  for (carom_response response = CAROM_STOP; response <= CAROM_UNDO; response++)
    move_with(body, 5, 0, response);
  CHECK_AT(pushed, 17, 5);
}

TEST(a_platformer_body_pushes_a_crate_up_a_slope_and_stands_on_one) {
  new_level();
  put(POLYGON({-50, 10}, {40, 10}, {240, -40}, {240, 50}), .x = 0);
  const carom_body body = put_box(0, 0, 10, 10, .platformer = true);
  const carom_body pushed = put_box(12, 0, 22, 10, .platformer = true, .pushable = true);
  for (int32_t i = 1; i <= 40; i++) CHECK_EQUAL(move(body, 2, 0.5).position.x, 5 + 2 * i);
  CHECK_VEC(position_of(pushed), 95, -10, 1e-9);
  CHECK(state_of(body).on_floor && state_of(pushed).on_floor);

  const carom_body floating = crate(80, -100);
  CHECK_OK(carom_body_set_position(level, body, vec(85, -120)));
  move(body, 0, 50);
  CHECK(state_of(body).floor == floating);
  CHECK_AT(floating, 85, -95);
}

TEST(a_jammed_pyramid_takes_no_time_that_grows_with_its_paths) {
  new_level();
  const carom_body body = wall(-10, 0, 0, 10);
  for (int32_t column = 0; column < 30; column++) {
    for (int32_t row = 0; row <= column; row++) crate(10 * column, 10 * row - 5 * column);
  }
  wall(301, -500, 310, 500);
  CHECK_POINT(move(body, 5, 0).position, -4, 5, 0);
}

TEST(every_figure_pushes_a_crate_up_a_ramp_and_down_the_other_side) {
  // The last figure would carry the crate on its arm.
  for (int32_t number = 0; number < FIGURE_COUNT - 1; number++) {
    describe_trial("figure %d", number);
    new_level();
    put(POLYGON({-100, 0}, {0, 0}, {64, -48}, {128, -48}, {192, -32}, {400, -32}, {400, 50}, {-100, 50}),
        .x = 0);
    const carom_body body = put(figure(number), .x = -60, .y = -8, .platformer = true);
    const carom_body pushed = put(box(16, 24), .x = -30, .y = -12, .platformer = true, .pushable = true);
    for (int32_t i = 0; i < 150; i++) {
      move(body, 2, 0.4);
      move(pushed, 0, 0.4);
    }
    CHECK_POINT(position_of(body), 240, -40, 1e-5);
    CHECK_POINT(position_of(pushed), 254, -44, 1e-5);
  }
}

TEST(a_figure_that_gets_a_shoulder_under_a_crate_on_a_steep_ramp_pushes_on) {
  for (int32_t number = 0; number < FIGURE_COUNT; number++) {
    describe_trial("figure %d", number);
    new_level();
    put(POLYGON({-100, 0}, {0, 0}, {64, -64}, {400, -64}, {400, 50}, {-100, 50}), .x = 0);
    const carom_body body = put(figure(number), .x = -60, .y = -8, .platformer = true);
    const carom_body pushed = put(box(16, 16), .x = -30, .y = -8, .platformer = true, .pushable = true);
    for (int32_t i = 0; i < 100; i++) {
      const double before = position_of(pushed).x;
      move(body, 2, 0.4);
      CHECK(position_of(pushed).x - before <= 4);
      move(pushed, 0, 0.4);
    }
    CHECK_NEAR(position_of(body).x, 140, 1e-5);
    CHECK(position_of(pushed).x > 64); // the top, where one that was carried is left behind
  }
}

TEST(a_row_is_pushed_over_the_crest_of_a_ramp_at_full_speed) {
  for (int32_t k = 2; k <= 16; k++) {
    const double speed = k * 0.5;
    describe_trial("speed %g", speed);
    new_level();
    wall(-2000, 0, 2000, 20);
    put(POLYGON({40, 0}, {100, -60}, {900, -60}, {900, 10}, {40, 10}), .x = 0);
    carom_body row[3];
    for (int32_t i = 0; i < 3; i++) {
      row[i] = put(i ? box(14, 14) : capsule(12, 20), .x = i ? 14 * i - 1 : 0, .y = i ? -7 : -10,
                   .pushable = i > 0, .platformer = true, .step_height = 4, .snap = 8);
    }
    for (int32_t i = 1; i * speed < 150; i++) {
      CHECK_NEAR(move(row[0], speed, 0.4).position.x, i * speed, 1e-5);
      move(row[1], 0, 0.4);
      move(row[2], 0, 0.4);
    }
  }
}

TEST(a_point_pushes_a_crate_along_the_floor_and_does_not_get_under_it) {
  new_level();
  wall(-50, 10, 100, 20);
  const carom_body dot = put(point_shape(), .x = -5, .y = 10), pushed = crate(0, 0);
  CHECK_POINT(move(dot, 20, 3).position, 15, 10, 0);
  CHECK_AT(pushed, 20, 5);
}

TEST(a_crate_is_pushed_up_a_long_slope_far_from_the_origin) {
  for (int32_t trial = 0; trial < 40; trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = trial % 2 ? 9e8 : 1e6, slope = random_between(0.2, 0.7), speed = random_between(0.5, 3);
    put(POLYGON({-50, 50 * slope}, {1e5, -1e5 * slope}, {1e5, 50}), .x = at, .y = at);
    const carom_body crate =
        put(box(10, 10), .x = at + 10, .y = at - 30, .platformer = true, .pushable = true);
    const carom_body hero = put(box(10, 20), .x = at, .y = at - 30, .platformer = true);
    move(crate, 0, 50);
    move(hero, 0, 50);
    for (int32_t frame = 1; frame <= 30; frame++) {
      CHECK_NEAR(move(hero, speed, 0.4).position.x, at + frame * speed, 1e-4);
      CHECK_TOUCHING(hero, crate);
    }
  }
}

TEST(a_point_that_carries_a_crate_far_from_the_origin_ends_where_it_was_asked_to) {
  for (int32_t trial = 0; trial < 20; trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = 9e8;
    const carom_vec delta = {random_between(-5, 5), random_between(-170, -150)};
    const carom_body crate = put(box(4, 2), .x = at, .y = at - 1, .platformer = true, .pushable = true);
    CHECK_POINT(move(put(point_shape(), .x = at, .y = at), delta.x, delta.y).position, at + delta.x,
                at + delta.y, 0);
    CHECK_NEAR(position_of(crate).y, at - 1 + delta.y, 1e-4);
  }
}
