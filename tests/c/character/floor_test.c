#include "support/level.h"

static const level_options PLAIN = {0};

TEST(a_floor_of_separate_tiles_never_reports_a_wall) {
  new_level();
  for (int32_t i = 0; i < 10; i++) wall(16 * i, 100, 16 * i + 16, 116);
  const carom_body body = put_box(1.25, 80, 13.25, 100, .platformer = true);
  for (int32_t i = 0; i < 40; i++) {
    const carom_move result = move(body, 3, 0.5);
    CHECK(result.hits.count == 1 && result.hits.items[0].normal.y == -1);
    CHECK(state_of(body).on_floor && !state_of(body).on_wall);
  }
  CHECK_BOUNDS(body, 121.25, 80, 133.25, 100);
}

TEST(a_fast_fall_lands_on_a_thin_floor) {
  new_level();
  const carom_body floor = wall(0, 200, 100, 204), body = put_box(20, 40, 30, 50, .platformer = true);
  CHECK_EQUAL(move(body, 0, 400).hits.items[0].time, 0.375);
  CHECK_BOUNDS(body, 20, 190, 30, 200);
  CHECK(state_of(body).on_floor && state_of(body).floor == floor);
  CHECK_VEC(state_of(body).floor_normal, 0, -1, 0);
}

TEST(the_floor_is_known_after_every_move_however_small) {
  new_level();
  const carom_body floor = wall(-100, 100, 100, 110), body = put_box(0, 90, 10, 100, .platformer = true);
  const carom_vec deltas[] = {{0, 0}, {0, 0.001}, {1, 0}};
  for (int32_t i = 0; i < 3; i++) {
    move(body, deltas[i].x, deltas[i].y);
    CHECK(state_of(body).on_floor);
  }
  move(body, 0, -4);
  CHECK(!state_of(body).on_floor);
  move(body, 0, 4);
  CHECK(state_of(body).on_floor);
  CHECK_OK(carom_body_remove(level, floor));
  move(body, 0, 0);
  CHECK(!state_of(body).on_floor && state_of(body).floor == 0);
}

TEST(a_body_that_is_no_platformer_has_no_floor_logic) {
  new_level();
  put(POLYGON({0, 100}, {80, 40}, {80, 100}), .x = 0);
  const carom_body body = wall(30, 60, 40, 70);
  move(body, 0, 5);
  CHECK_VEC(position_of(body), 35 - 2.4, 65 + 1.8, 1e-12);
  CHECK(!state_of(body).on_floor);
}

TEST(walls_and_ceilings_are_known_while_they_are_touched) {
  FOR_EACH_FIGURE_AND_SIDE {
    put(tiles_from("#####|#...#|#...#|#####|", 16), .x = -40, .y = -32);
    const carom_body body = put(figure(number), .platformer = true);
    move(body, 0, -50);
    CHECK(state_of(body).on_ceiling && !state_of(body).on_wall && !state_of(body).on_floor);
    move(body, 50 * side, 1);
    CHECK(!state_of(body).on_ceiling && state_of(body).on_wall && !state_of(body).on_floor);
    move(body, 0, 50);
    CHECK(!state_of(body).on_ceiling && state_of(body).on_wall && state_of(body).on_floor);
    move(body, -0.01 * side, 1);
    CHECK(!state_of(body).on_wall && state_of(body).on_floor);
  }
}

TEST(a_body_at_rest_on_a_slope_does_not_creep) {
  new_level();
  put(POLYGON({0, 100}, {80, 40}, {80, 100}), .x = 0);
  const carom_body body = put_box(30, 60, 40, 70, .platformer = true);
  for (int32_t i = 0; i < 200; i++) move(body, 0, 0.25);
  CHECK_BOUNDS(body, 30, 60, 40, 70);
  CHECK_VEC(state_of(body).floor_normal, -0.6, -0.8, 1e-15);
}

TEST(a_wall_that_is_too_steep_is_not_climbed) {
  new_level();
  wall(-100, 100, 100, 110);
  put(POLYGON({50, 100}, {60, 40}, {60, 100}), .x = 0);
  const carom_body body = put_box(24, 76, 40, 100, .platformer = true);
  move(body, 30, 0);
  CHECK_BOUNDS(body, 34, 76, 50, 100);
  CHECK(state_of(body).on_floor && state_of(body).on_wall);
}

TEST(every_figure_walks_over_a_hill_at_full_speed_and_never_leaves_it) {
  for (int32_t kind = 0; kind < 4; kind++) {
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("hill %d, figure %d, side %d", kind, number, side);
      const carom_shape *outline = CHAIN({-200, 0}, {-48, 0}, {-16, -32}, {16, -32}, {48, 0}, {200, 0});
      if (kind == 0)
        put(POLYGON({-200, 0}, {-48, 0}, {-16, -32}, {16, -32}, {48, 0}, {200, 0}, {0, 50}), .x = 0);
      if (kind == 1) put(tiles_from("..../##\\....|.../####\\...|############|", 16), .x = -96, .y = -32);
      if (kind >= 2) put(outline, .one_way = kind == 3);
      const carom_body body = stand(number, -80 * side, PLAIN);
      for (int32_t i = 1; i <= 64; i++) {
        CHECK_EQUAL(move(body, 2.5 * side, i % 2 * 0.5).position.x, (2.5 * i - 80) * side);
        CHECK(state_of(body).on_floor && !state_of(body).on_wall);
      }
      CHECK_NEAR(position_of(body).y, -8, 1e-9);
    }
  }
}

TEST(a_slope_of_exactly_the_steepest_angle_is_a_floor_and_a_steeper_one_is_not) {
  for (int32_t degrees = 10; degrees <= 80; degrees += 10) {
    for (int32_t steeper = 0; steeper < 2; steeper++) {
      describe_trial("%d degrees, %d", degrees, steeper);
      new_level();
      const double limit = degrees * CAROM_PI / 180;
      put(half_plane(0, 0, 1, 0), .angle = -limit - steeper * 1e-6);
      const carom_body body = put(circle(5), .y = -40, .platformer = true, .max_slope = limit);
      move_with(body, 0, 50, CAROM_STOP);
      CHECK(state_of(body).on_floor == !steeper && state_of(body).on_wall == steeper);
      const double x = move(body, 3, 1).position.x;
      CHECK(steeper ? x < 0 : x == 3);
    }
  }
}

TEST(pushing_against_a_steep_slope_neither_lifts_a_body_nor_slows_its_jump) {
  FOR_EACH_FIGURE_AND_SIDE {
    wall(-200, 0, 200, 10);
    put(POLYGON({20, 0}, {70, -100}, {70, 0}), .flip_x = side < 0);
    const carom_body body = stand(number, 0, PLAIN);
    for (int32_t i = 0; i < 20; i++) CHECK_NEAR(move(body, 3 * side, 0.5).position.y, -8, 1e-9);
    CHECK(state_of(body).on_floor && state_of(body).on_wall);
    CHECK_NEAR(move(body, 8 * side, -5).position.y, -13, 1e-9);
    CHECK(move(body, 8 * side, 1).position.y > -12.5);
  }
}

TEST(one_long_move_follows_a_ramp_and_stays_on_the_ground_beyond_it) {
  new_level();
  put(POLYGON({-50, 0}, {0, 0}, {32, -32}, {500, -32}, {500, 50}), .x = 0);
  const carom_body body = stand(0, -20, (level_options){.no_snap = true});
  CHECK_POINT(move(body, 300, 0).position, 280, -40, 0);
  CHECK(state_of(body).on_floor);
}

TEST(a_body_snaps_down_only_from_a_floor_only_so_far_and_never_in_a_jump) {
  const struct {
    double drop, height, dy;
    bool snaps;
  } trials[] = {{4, 0, 0, true}, {4.01, 0, 0, false}, {2, 0, -0.001, false}, {2, 0.5, 0, false}};
  for (int32_t i = 0; i < 4; i++) {
    describe_trial("trial %d", i);
    new_level();
    wall(-50, 0, 0, 10);
    wall(0, trials[i].drop, 50, 10);
    const carom_body body = put(box(4, 4), .x = -2, .y = -2 - trials[i].height, .platformer = true);
    const double y = move(body, 6, trials[i].dy).position.y;
    CHECK(state_of(body).on_floor == trials[i].snaps);
    CHECK_EQUAL(y, trials[i].snaps ? 2 : -2 - trials[i].height + trials[i].dy);
  }
}

TEST(a_dynamic_platformer_body_knows_its_floor_and_can_drop_through_it) {
  for (int32_t number = 0; number < FIGURE_COUNT; number++) {
    describe_trial("figure %d", number);
    new_level();
    set_gravity(0.5);
    const carom_body floors[] = {put_box(-50, 0, 50, 4, .one_way = true), wall(-50, 50, 50, 60)};
    const carom_body body = put(figure(number), .y = -20, .platformer = true, .dynamic = true);
    put(box(12, 12), .y = -40, .dynamic = true);
    for (int32_t i = 0; i < 2; i++) {
      carom_event_list events;
      for (int32_t k = 0; k < 200; k++) {
        CHECK_OK(carom_world_step(level, 1, &events));
        CHECK(k < 40 || state_of(body).floor == floors[i]);
      }
      CHECK_OK(carom_body_drop_through(level, body));
    }
  }
}

TEST(bodies_of_any_size_walk_over_turned_scaled_and_distant_hills) {
  const carom_shape *shapes[] = {
      point_shape(), segment(0, -9, 0, 0), segment(-4, 0, 4, 0), circle(0.01), figure(0), figure(2)};
  const double offsets[] = {0, 1e6 + 0.1, -9e8};
  for (int32_t trial = 0; trial < 6 * 3 * 4; trial++) {
    const int32_t kind = trial / 18;
    describe_trial("shape %d, offset %g, hill %d", trial % 6, offsets[trial / 6 % 3], kind);
    new_level();
    const double at = offsets[trial / 6 % 3];
    const carom_shape *tiles = tiles_from("..../##\\....|.../####\\...|############|", 8);
    const carom_shape *outline = CHAIN({0, 16}, {24, 16}, {40, 0}, {56, 0}, {72, 16}, {96, 16});
    put(kind < 2 ? tiles : outline, .x = at + 96, .y = at, .scale = 2, .flip_x = true,
        .angle = kind == 1 ? 0.1 : 0, .one_way = kind == 3);
    const carom_body body = put(shapes[trial % 6], .x = at - 80, .y = at - 50, .platformer = true,
                                .max_slope = kind == 1 ? 0.9 : 0);
    move(body, 0, 200);
    for (int32_t i = 1; i <= 80; i++) {
      CHECK_NEAR(move(body, 2, 0.5).position.x - at, 2 * i - 80, 1e-4);
      CHECK(state_of(body).on_floor && !state_of(body).on_wall);
    }
  }
}

TEST(a_floor_is_forgotten_on_a_teleport_or_its_removal_but_not_on_turning_round) {
  new_level();
  const carom_body floor = wall(-100, 0, 100, 10), body = stand(0, 0, PLAIN);
  carom_body_def def;
  CHECK_OK(carom_body_get(level, body, &def));
  def.flip_x = true;
  CHECK_OK(carom_body_set(level, body, &def));
  CHECK(state_of(body).on_floor);
  CHECK_OK(carom_body_set_position(level, body, vec(0, -50)));
  CHECK(!state_of(body).on_floor && !state_of(body).floor);
  move(body, 0, 100);
  CHECK_OK(carom_body_remove(level, floor));
  CHECK(!state_of(body).on_floor);
}

TEST(a_floor_is_forgotten_when_the_last_cell_that_holds_the_body_is_dug_out) {
  for (int32_t kind = 0; kind < 3; kind++) {
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("kind %d, figure %d, side %d", kind, number, side);
      const carom_shape *shape =
          kind ? tiles_from(kind == 1 ? "####|####|" : "----|....|", 1) : pixels_from("####|####|");
      const carom_body ground = put(shape, .x = -32 * side, .scale = 16, .flip_x = side < 0);
      const carom_body body = stand(number, 0, PLAIN), other = stand(number, 24 * side, PLAIN);
      CHECK_OK(carom_body_set_cell(level, ground, 1, 1, 0));
      CHECK_OK(carom_body_set_cell(level, ground, 1, 0, 0));
      CHECK(state_of(body).floor == ground);
      CHECK_OK(carom_body_set_cell(level, ground, 2, 0, 0));
      CHECK(!state_of(body).on_floor && !state_of(body).floor && state_of(other).floor == ground);
      CHECK_POINT(position_of(body), 0, -8, 1e-9);
    }
  }
}

TEST(a_steep_face_is_no_floor_to_a_body_whose_ground_is_dug_out) {
  new_level();
  const carom_body ground = put(tiles_from("./|##|", 16), .x = 0);
  const carom_body body = put_box(4, 0, 16, 16, .platformer = true, .max_slope = 0.5);
  move(body, 0, 1);
  CHECK(state_of(body).on_floor);
  CHECK_OK(carom_body_set_cell(level, ground, 0, 1, 0));
  CHECK(!state_of(body).on_floor);
}
