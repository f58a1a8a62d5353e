#include "support/level.h"

TEST(a_lift_carries_every_figure_in_every_direction_though_it_never_moved) {
  for (int32_t trial = 0; trial < 3 * FIGURE_COUNT; trial++) {
    describe_trial("figure %d, lift %d", trial / 3, trial % 3);
    new_level();
    const carom_body lift =
        put(trial % 3 == 2 ? segment(-30, 0, 30, 0) : rect_between(-30, 0, 30, 8), .one_way = trial % 3);
    const carom_body rider = put(figure(trial / 3), .y = -8, .platformer = true);
    for (int32_t i = 0; i < 200; i++) {
      const double speed = i % 10 ? 3 : 500;
      shove(lift, random_between(-speed, speed), random_between(-speed, speed));
      CHECK_VEC(vec_sub(position_of(rider), position_of(lift)), 0, -8, 1e-9);
      CHECK(state_of(rider).floor == lift && gap_between(rider, lift) >= 0);
    }
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
  }
}

TEST(a_wall_stops_the_riders_while_the_lift_goes_on) {
  for (int32_t side = -1; side <= 1; side += 2) {
    new_level();
    const carom_body lift = wall(-100, 0, 100, 8), barrier = put(box(10, 6), .x = 35 * side, .y = -4);
    const carom_body back = put(box(10, 10), .y = -5, .platformer = true);
    const carom_body front = put(box(10, 10), .x = 10 * side, .y = -5, .platformer = true);
    const carom_body top = put(box(10, 10), .x = 10 * side, .y = -15, .platformer = true);
    for (int32_t i = 0; i < 5; i++) shove(lift, 7 * side, 0);
    CHECK_AT(lift, 35 * side, 4);
    CHECK_AT(barrier, 35 * side, -4);
    CHECK_AT(back, 15 * side, -5);
    CHECK_AT(front, 25 * side, -5);
    CHECK_AT(top, 25 * side, -15);
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
  }
}

TEST(a_stack_of_riders_keeps_together) {
  new_level();
  const carom_body lift = wall(-20, 0, 20, 8);
  carom_body stack[3];
  for (int32_t i = 2; i >= 0; i--)
    stack[i] = put(box(10, 10), .y = -5 - 10 * i, .platformer = true, .pushable = i == 0);
  for (int32_t k = 0; k < 50; k++) {
    shove(lift, random_int(-30, 30), random_int(-30, 30));
    for (int32_t i = 0; i < 3; i++) CHECK_AT(stack[i], position_of(lift).x, position_of(lift).y - 9 - 10 * i);
  }
}

TEST(a_lift_that_goes_down_through_the_ground_leaves_its_rider_there) {
  new_level();
  const carom_body lift = wall(-20, 0, 20, 8), ground = wall(-50, 10, 50, 30);
  const carom_body rider = put(box(10, 10), .y = -5, .platformer = true);
  shove(lift, 0, 50);
  CHECK_AT(rider, 0, 5);
  CHECK_AT(ground, 0, 20);
  CHECK(state_of(rider).floor == ground);
}

TEST(a_door_pushes_whatever_can_move_at_any_speed_and_no_wall) {
  new_level();
  const carom_body door = wall(-1, 0, 0, 100), fixed = put(circle(4), .x = 50, .y = 90);
  const carom_body bodies[] = {put(circle(4), .x = 50, .y = 10, .platformer = true),
                               put(circle(4), .x = 50, .y = 30, .pushable = true),
                               put(circle(4), .x = 50, .y = 50, .dynamic = true),
                               put(circle(4), .x = 50, .y = 70)};
  move(bodies[3], 0, 0);
  shove(door, 5000, 0);
  CHECK_OK(carom_world_step(level, 1, &(carom_event_list){0}));
  for (int32_t i = 0; i < 4; i++) CHECK_AT(bodies[i], 5004, 10 + 20 * i);
  CHECK_AT(fixed, 50, 90);
}

TEST(a_moving_ledge_picks_up_only_what_is_above_it) {
  new_level();
  const carom_body lift = put_box(-50, 0, 50, 4, .one_way = true);
  const carom_body above = put(circle(5), .y = -10, .platformer = true),
                   beside = put(circle(5), .x = 60, .y = -3, .platformer = true);
  shove(lift, 20, 0);
  shove(lift, 0, -50);
  CHECK_AT(above, 0, -55);
  CHECK_AT(beside, 60, -3);
}

TEST(a_body_drops_through_a_ledge_that_is_moving_in_any_direction) {
  for (int32_t trial = 0; trial < 16; trial++) {
    describe_trial("trial %d", trial);
    new_level();
    const carom_vec speed = vec(3 * carom_cos(trial * CAROM_PI / 4), 3 * carom_sin(trial * CAROM_PI / 4));
    const carom_body lift = put_box(-200, 0, 200, 4, .one_way = true),
                     body = put(figure(trial / 2), .y = -8, .platformer = true);
    CHECK_OK(carom_body_drop_through(level, body));
    for (int32_t i = 1; i < 30; i++) {
      shove(lift, speed.x, speed.y);
      move(body, 0, 0.4 * i);
      CHECK(!state_of(body).on_floor);
    }
    CHECK(bounds_of(body).top > bounds_of(lift).bottom);
  }
}

TEST(the_children_of_a_shoved_body_carry_and_push_too) {
  new_level();
  const carom_body lift = put(point_shape(), .x = 0);
  put(rect_between(20, 0, 60, 8), .parent = lift);
  const carom_body rider = put(box(10, 10), .x = 40, .y = -5, .platformer = true),
                   ahead = put(box(10, 10), .x = 70, .pushable = true);
  shove(lift, 20, 0);
  CHECK_AT(rider, 60, -5);
  CHECK_AT(ahead, 85, 0);
}

TEST(a_tile_map_can_be_shoved) {
  new_level();
  const carom_body ship = put(tiles_from("#..|###|", 16), .x = 0),
                   rider = put(box(10, 10), .x = 30, .y = 11, .platformer = true);
  shove(ship, 100, -7);
  CHECK_AT(rider, 130, 4);
}

TEST(a_rider_passes_through_sensors_on_its_way) {
  new_level();
  const carom_body lift = wall(-20, 0, 20, 8);
  put(box(10, 10), .y = -5, .platformer = true);
  put_box(50, -9, 52, -7, .sensor = true);
  shove(lift, 100, 0);
  CHECK_EQUAL(count_events(CAROM_LEAVE, NULL), 1);
}

TEST(a_sleeper_wakes_when_what_it_rests_on_moves_but_not_for_a_dry_run) {
  for (int32_t shoved = 0; shoved < 2; shoved++) {
    new_level();
    const carom_body table = wall(-20, 0, 20, 8), sleeper = put(box(10, 10), .y = -5, .dynamic = true);
    carom_event_list events;
    for (int32_t i = 0; i < 200; i++) CHECK_OK(carom_world_step(level, 1, &events));
    CHECK_OK(carom_body_move(level, table, vec(0, 50), CAROM_SLIDE, true, NULL));
    CHECK(state_of(sleeper).asleep);
    shoved ? shove(table, 0, 50) : (void)move(table, 0, 50);
    CHECK(!state_of(sleeper).asleep);
  }
}

TEST(a_ledge_that_eases_to_a_stop_keeps_what_it_lifts) {
  for (int32_t k = 0; k < 20; k++) {
    describe_trial("trial %d", k);
    new_level();
    const carom_body lift = put_box(-40, 0, 40, 6, .one_way = true);
    const carom_body crate = put_box(-7, -20, 7, 0, .pushable = true);
    for (int32_t i = 0; i < 100; i++) shove(lift, 0, -(5 + 0.37 * k) * pow(0.8, i));
    CHECK_NEAR(move(crate, 0, 1).position.y - position_of(lift).y, -13, 1e-6);
  }
}

TEST(a_stack_keeps_its_floors_on_a_lift_at_any_speed_and_slant) {
  for (int32_t trial = 0; trial < trial_count(200, 5000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    new_level();
    const carom_body lift = put_box(-40, 0, 40, 6, .one_way = trial % 2);
    carom_body stack[4];
    for (int32_t i = 0; i < 4; i++)
      stack[i] = stand(0, random_between(0, 3), (level_options){.pushable = true});
    carom_vec delta = {random_between(-2, 2), 0};
    delta.y = random_between(-2, 2);
    for (int32_t frame = 0; frame < 60; frame++) {
      shove(lift, delta.x, delta.y);
      for (int32_t i = 0; i < 4; i++) {
        CHECK(state_of(stack[i]).floor == (i ? stack[i - 1] : lift));
        move(stack[i], 0, 0.4);
      }
    }
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
  }
}

TEST(a_body_settles_clear_of_its_neighbour_whichever_way_their_gap_is_rounded) {
  new_level();
  put(box(80, 6), .x = -14, .y = 10.43716917302619);
  const carom_body lower = put(figure(0), .x = -14, .y = -0.56283082697380982, .platformer = true);
  const carom_body upper = put(figure(0), .x = -15, .y = -16.56283082697378, .platformer = true);
  move(upper, 0, 0.4);
  CHECK(gap_between(lower, upper) >= 0 && gap_between(upper, lower) >= 0);
  CHECK_EQUAL(move(lower, 0, 0.4).position.x, -14);
}
