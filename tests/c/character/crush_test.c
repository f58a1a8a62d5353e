#include "support/level.h"

TEST(a_figure_with_nowhere_to_go_is_crushed_and_one_that_just_fits_is_not) {
  for (int32_t trial = 0; trial < 4 * FIGURE_COUNT; trial++) {
    describe_trial("figure %d, direction %d", trial / 4, trial % 4);
    new_level();
    const carom_vec way = vec(carom_cos(trial * CAROM_PI / 2), carom_sin(trial * CAROM_PI / 2));
    const carom_body press = put(box(40, 40), .x = -40 * way.x, .y = -40 * way.y);
    const carom_body anvil = put(box(40, 40), .x = 40 * way.x, .y = 40 * way.y);
    const carom_body body = put(figure(trial / 4), .platformer = true);
    shove(press, 28 * way.x, 24 * way.y);
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
    CHECK_TOUCHING(body, press);
    for (int32_t i = 0; i < 2; i++) {
      carom_event crush;
      shove(press, way.x, way.y);
      CHECK_EQUAL(count_events(CAROM_CRUSH, &crush), 1);
      CHECK(crush.a == body && crush.b == press);
      CHECK_VEC(crush.normal, way.x, way.y, 1e-6);
      CHECK_TOUCHING(body, anvil);
    }
  }
}

TEST(a_shove_that_passes_right_through_a_jammed_row_crushes_the_first_in_it) {
  new_level();
  const carom_body press = wall(-1, 0, 0, 10), first = put_box(5, 0, 15, 10, .platformer = true);
  const carom_body second = put_box(20, 0, 30, 10, .platformer = true);
  wall(40, 0, 50, 10);
  shove(press, 25, 0);
  carom_event crush;
  CHECK_EQUAL(count_events(CAROM_CRUSH, &crush), 1);
  CHECK(crush.a == first && crush.time == 0.8);
  CHECK_VEC(crush.point, 20, 5, 0);
  CHECK_AT(second, 35, 5);
}

TEST(a_rider_is_crushed_against_a_ceiling_but_a_ledge_passes_through_it) {
  for (int32_t one_way = 0; one_way < 2; one_way++) {
    new_level();
    wall(-50, -30, 50, -20);
    const carom_body lift = put_box(-20, 0, 20, 8, .one_way = one_way),
                     rider = put(box(10, 10), .y = -5, .platformer = true);
    shove(lift, 2, -15);
    CHECK_AT(rider, 2, -15);
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), !one_way);
  }
}

TEST(a_slanted_press_squeezes_a_body_out_along_the_floor) {
  for (int32_t number = 0; number < FIGURE_COUNT; number++) {
    describe_trial("figure %d", number);
    new_level();
    wall(-200, 0, 200, 10);
    const carom_body press = put(POLYGON({-40, 0}, {40, -60}, {-40, -60}), .y = -10);
    const carom_body body = put(figure(number), .y = -8, .platformer = true);
    for (int32_t i = 0; i < 10; i++) shove(press, 0, 4);
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
    CHECK(position_of(body).x > 10 && state_of(body).on_floor);
    CHECK_TOUCHING(body, press);
  }
}

TEST(a_crushed_body_stays_on_its_side_of_the_floor_and_can_walk_out) {
  for (int32_t number = 0; number < FIGURE_COUNT; number++) {
    describe_trial("figure %d", number);
    new_level();
    wall(-300, 8, 300, 10);
    const carom_body press = wall(-50, -48, 50, -8), body = put(figure(number), .platformer = true);
    for (int32_t i = 0; i < 12; i++) {
      shove(press, 0, 1);
      CHECK(move(body, 0, 0.4).started_inside && state_of(body).on_floor);
      CHECK_AT(body, 0, 0);
    }
    for (int32_t i = 0; i < 30; i++) move(body, 2, 0.4);
    CHECK(position_of(body).x >= 60 && gap_between(body, press) > 0);
    CHECK_NEAR(position_of(body).y, 0, 1e-9);
  }
}

TEST(a_lift_raises_a_stack_of_dynamic_bodies_and_crushes_none) {
  new_level();
  set_gravity(0.3);
  const carom_body lift = wall(-50, 0, 50, 5);
  carom_body top = 0;
  for (int32_t i = 0; i < 4; i++) top = put(box(16, 16), .y = -8.5 - 17 * i, .dynamic = true);
  for (int32_t i = 0; i < 200; i++) {
    carom_event_list events;
    if (i >= 100) shove(lift, 0, -1);
    CHECK_OK(carom_world_step(level, 1, &events));
    CHECK_EQUAL(events.count, 0);
  }
  CHECK_NEAR(position_of(top).y, -156, 0.5);
}

TEST(a_door_that_pushes_a_row_over_an_open_floor_crushes_nobody_at_any_speed) {
  const double speeds[] = {0.3, 0.7, 1.1, 2.3}, easings[] = {1, 0.7};
  for (int32_t k = 0; k < 8; k++) {
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("speed %g, easing %g, figure %d, side %d", speeds[k / 2], easings[k % 2], number, side);
      wall(-2000, 0, 2000, 20);
      const carom_body door = put(box(10, 600), .x = -11 * side);
      const carom_body body = stand(number, 0, (level_options){0});
      const carom_body crate =
          put(box(14, 14), .x = 13.5 * side, .y = -7, .pushable = true, .platformer = true);
      for (int32_t i = 0; i < 100; i++) {
        shove(door, speeds[k / 2] * pow(easings[k % 2], i) * side, 0);
        CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
        CHECK_TOUCHING(door, body);
        move(body, 0, 0.4);
        move(crate, 0, 0.4);
      }
    }
  }
}

TEST(a_crushed_dynamic_body_stays_put_under_a_door_of_any_size) {
  for (int32_t k = 0; k < 4; k++) {
    new_level();
    const double half = k % 2 ? 16 : 50;
    wall(-200, 0, 200, 20);
    const carom_body door = wall(-half, k / 2 ? -14.5 : -48.5, half, -8.5);
    const carom_body ball = put(circle(4), .x = 1, .y = -4, .dynamic = true);
    shove(door, 0, 0.7);
    carom_event_list events;
    CHECK_OK(carom_world_step(level, 1, &events));
    CHECK(events.count == 1 && events.items[0].type == CAROM_CRUSH && events.items[0].a == ball);
    CHECK_OK(carom_world_step(level, 1, &events));
    CHECK_POINT(position_of(ball), 1, -4, 1e-6);
  }
}

TEST(a_door_sweeps_two_balls_or_a_column_of_boxes_along_a_slanted_wall_and_crushes_none) {
  for (int32_t trial = 0; trial < trial_count(150, 3000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    new_level();
    put(rect_between(-100, 0, 800, 20), .angle = -random_between(0.05, 0.8));
    const carom_body door = wall(-19, -900, -9, 100);
    for (int32_t i = 0; i < 2 + trial % 2 * (trial % 3); i++) {
      const double width = random_between(8, 14), height = random_between(8, 14);
      put(trial % 2 ? box(width, height) : circle(width / 2), .y = -17 - 15 * i, .pushable = true);
    }
    const double speed = random_between(1, 6);
    while (position_of(door).x < 80) shove(door, speed, 0);
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
  }
}
