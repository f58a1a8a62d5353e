// Moves whose outcome turns on a millionth of a pixel or less.
#include "core/character/legs.h"
#include "core/character/mover.h"
#include "support/level.h"

TEST(a_point_that_runs_along_a_floor_to_the_end_of_a_line_stops_close_to_it) {
  new_level();
  wall(-50, 0, 50, 10);
  const carom_body line = put(segment(0, 0, -20, -5), .x = 0), dot = put(point_shape(), .x = 10);
  CHECK(move_with(dot, -20, 0, CAROM_STOP).hits.items[0].body == line);
  CHECK_POINT(position_of(dot), 6e-7, 0, 1e-9);
}

TEST(a_point_is_on_a_line_only_once_it_is_near_the_line_itself) {
  new_level();
  put(POLYGON({-20, -22}, {20, 22}, {-20, 22}), .x = 0);
  const carom_body line = put(segment(0, 0, 20, 16), .x = 0);
  const carom_body dot = put(point_shape(), .x = -2e-6, .y = -2.2e-6, .platformer = true);
  move(dot, 0, 0);
  CHECK(state_of(dot).on_wall && !state_of(dot).on_floor);
  move(dot, 0, 1);
  CHECK(state_of(dot).floor == line);
  CHECK_TOUCHING(dot, line);
}

TEST(a_point_that_stops_in_a_narrow_wedge_of_lines_is_close_to_the_one_that_it_names) {
  for (int32_t trial = 0; trial < 40; trial++) {
    describe_trial("trial %d", trial);
    new_level();
    put(segment(-100, 0, 100, 0), .x = 0);
    put(POLYGON({-100, 1}, {0, 2e-8 * trial}, {0, 9}, {-100, 9}), .x = 0);
    put(segment(0, -10, 0, 10), .x = 0);
    const carom_body dot = put(point_shape(), .x = -50, .y = 0.5);
    const carom_move result = move_with(dot, 100, -1 + 2e-8 * trial, CAROM_STOP);
    CHECK_EQUAL(result.hits.count, 1);
    CHECK_TOUCHING(dot, result.hits.items[0].body);
  }
}

TEST(a_face_that_is_further_off_than_a_flush_one_is_not_hit) {
  new_level();
  wall(-50, 1.2e-6, 50, 10);
  const carom_body side = wall(10, -20, 20, -10 + 1.5e-6), body = wall(0, -10, 10, 0);
  CHECK(move_with(body, 1, 0.1, CAROM_STOP).hits.items[0].body == side);
}

TEST(a_point_that_follows_a_face_does_not_go_on_through_a_seam_that_is_almost_in_line) {
  for (int32_t trial = 0; trial < 2000; trial++) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = 1e6 + random_between(0, 1), bend = random_between(-1, 0), angle = random_between(-1, 1);
    put(POLYGON({20, 0}, {0, 0}, {-20, bend}, {-20, -20}, {20, -20}), .x = at, .y = at, .angle = angle);
    put(POLYGON({0, 0}, {0, 20}, {-20, 20}, {-20, bend}), .x = at, .y = at, .angle = angle);
    put(segment(-90, -90, 90, -90), .x = at, .y = at, .angle = 1 - angle);
    const carom_vec along = carom_rotation(angle),
                    start = vec_step(vec_step(vec(at, at), along, 9), vec_perp(along), 1);
    const carom_vec delta = vec_step(vec_scale(along, -60), vec_perp(along), -60);
    CHECK_POINT(move(put(point_shape(), .x = start.x, .y = start.y), delta.x, delta.y).position, at, at,
                1e-6);
    run_deferred();
  }
}

TEST(a_point_that_is_pushed_out_into_the_corner_of_a_hole_can_leave_it) {
  const carom_vec points[] = {{33, 13},  {17, 31},  {-19, 30}, {-34, 10}, {-34, -9}, {-18, -30},
                              {20, -29}, {33, -14}, {-5, -9},  {10, 0},   {-5, 9}};
  new_level();
  carom_shape *frame;
  CHECK_OK(carom_make_polygon(points, (int32_t[]){8, 3}, 2, NULL, &frame));
  put(keep_shape(frame), .x = 1e6 + 5, .y = 1e6 - 9);
  put(segment(-9, -9, 9, 9), .x = 1e6 + 4, .y = 1e6 - 1);
  for (int32_t trial = 0; trial < 2000; trial++) {
    describe_trial("trial %d", trial);
    const carom_vec delta = vec_scale(carom_rotation(random_between(2, 3.1)), 2);
    const carom_body dot = put(point_shape(), .x = 1e6 - random_between(0, 3), .y = 1e6 + 2);
    CHECK(move(dot, delta.x, delta.y).started_inside);
    CHECK_POINT(move(dot, 0.25, -1).position, 1e6 + 0.25, 1e6 - 1, 1e-6);
    CHECK_OK(carom_body_remove(level, dot));
  }
}

TEST(a_long_slide_far_from_the_origin_neither_snags_nor_ends_in_a_wedge) {
  for (int32_t trial = 0; trial < 100; trial++) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = 9e8, slope = random_between(0.2, 0.9);
    const carom_body ramp = put(segment(-20, 20 * slope, 400, -400 * slope), .x = at, .y = at);
    const carom_body roof = put(segment(300, -300 * slope, 200, -300 * slope - 40), .x = at, .y = at);
    const carom_body body = put(CHAIN({-4, 0}, {4, 0}, {0, -5}), .x = at, .y = at - 10, .platformer = true);
    move(body, 0, 20);
    CHECK(move(body, random_between(400, 500), 1).position.x > at + 280);
    CHECK(gap_between(body, ramp) >= 0);
    CHECK_TOUCHING(body, roof);
    run_deferred();
  }
}

TEST(a_ledge_holds_a_point_that_has_sunk_a_hair_into_it_beside_a_line) {
  new_level();
  put_box(-10, 0, 10, 10, .one_way = true);
  put(segment(-5, -5, 5, 4), .x = 0);
  CHECK_POINT(move(put(point_shape(), .x = -3, .y = 1e-7), 0, 5).position, -3, 0, 1e-6);
}

TEST(a_point_beside_the_top_of_a_step_is_not_on_it) {
  new_level();
  put(POLYGON({0, 0}, {20, 0}, {20, 40}, {-10, 40}), .x = 0);
  const carom_body dot =
      put(point_shape(), .x = -0x1p-14, .y = 0x1p-12, .platformer = true, .step_height = 5);
  move(dot, 0, 0);
  CHECK(state_of(dot).on_wall && !state_of(dot).on_floor);
}

TEST(a_body_rests_on_a_gap_that_is_a_hair_too_narrow_but_not_on_one_edge_of_it) {
  for (int32_t depth = 0; depth <= 20; depth += 20) {
    new_level();
    wall(-10, 0, 2e-7, 100);
    wall(10, depth, 20, 100);
    const carom_body body = put_box(0, -15, 10, -5, .platformer = true);
    CHECK_POINT(move(body, 0, 50).position, 5, -5, 0);
    CHECK(state_of(body).on_floor == (depth == 0));
    CHECK_POINT(move(body, 0, 1).position, 5, depth ? -4 : -5, 1e-6);
  }
}

TEST(a_body_that_is_squeezed_by_what_pushes_it_does_not_jump_aside) {
  new_level();
  const carom_body dot = put(point_shape(), .x = 10, .y = 0.25, .pushable = true);
  put_box(10, 0, 20, 10, .pushable = true);
  move(wall(-5, -4, 5, 6), 10, 0);
  CHECK_EQUAL(position_of(dot).y, 0.25);
}

// A push ends with such a leg if the mover catches up at the very end.
TEST(a_leg_of_no_length_hits_no_line) {
  new_level();
  put(point_shape(), .x = 8e-7);
  const carom_body stick = put(segment(0, 0, 2, 2), .x = 0);
  carom_mover mover;
  carom_shape_cast impact;
  carom_mover_begin(&mover, level, (carom_push_rules){0}, (int32_t)stick);
  CHECK(!carom_mover_sweep(&mover, vec(0, 0), &impact));
}

TEST(a_point_that_is_crowded_into_a_corner_of_lines_far_from_the_origin_stays_in_it) {
  for (int32_t trial = 0; trial < 300; trial++) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = 9e8, angle = random_between(0, 0.7);
    const carom_body room = put(CHAIN({-50, 0}, {0, 0}, {0, -50}), .x = at, .y = at, .angle = angle);
    put(segment(-20, -40, 0, 0), .x = at - random_between(0, 2e-6), .y = at - random_between(0, 1e-6));
    const carom_vec start = vec_scale(carom_rotation(angle - CAROM_PI / 2 - (angle + 0.4) / 2), 5);
    const carom_body dot = put(point_shape(), .x = at + start.x, .y = at + start.y, .platformer = true);
    const carom_placed walls = placed_of(room);
    for (int32_t i = 0; i < 20; i++) {
      carom_vec end;
      CHECK_OK(carom_to_local(&walls, move(dot, random_between(-1, 1), random_between(0, 3)).position, &end));
      CHECK(end.x < -2e-7 && end.y < -2e-7);
    }
    run_deferred();
  }
}

TEST(a_shove_that_sinks_a_hair_into_a_body_leaves_no_overlap) {
  const carom_vec starts[] = {{-10, 0}, {-5, -10 + 0x1p-22}}, shoves[] = {{0x1p-22, 0}, {5, 0}};
  for (int32_t i = 0; i < 2; i++) {
    new_level();
    const carom_body door = put(box(10, 10), .x = starts[i].x, .y = starts[i].y);
    const carom_body crate = put(box(10, 10), .pushable = true);
    shove(door, shoves[i].x, shoves[i].y);
    CHECK_EQUAL(gap_between(crate, door), 0);
    CHECK_EQUAL(count_events(CAROM_CRUSH, NULL), 0);
  }
}

TEST(a_point_that_runs_exactly_along_a_lone_line_only_grazes_it) {
  for (int32_t slope = 0; slope <= 1; slope++) {
    new_level();
    put(segment(5, 5 * slope, 100, 100 * slope), .x = 0);
    wall(50, -100, 60, 100);
    const carom_body dot = put(point_shape(), .x = 0);
    carom_move dry;
    CHECK_OK(carom_body_move(level, dot, vec(80, 80 * slope), CAROM_STOP, true, &dry));
    CHECK_VEC(dry.position, 50, 50 * slope, 1e-6);
    CHECK_POINT(move(dot, 10, 10 * slope).position, 10, 10 * slope, 0);
  }
}

TEST(a_stick_that_lies_almost_flat_on_a_line_does_not_slide_under_the_wall_at_its_end) {
  for (int32_t trial = 0; trial < trial_count(600, 60000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = trial % 3 ? 9e8 : 1e6, angle = random_between(0.1, 0.7);
    const double tilt = (trial % 2 ? 1 : -1) * carom_exp(random_between(-25, -6));
    const carom_vec along = carom_rotation(angle), start = vec_turn(vec(random_between(-60, -20), -1), along);
    const carom_body room = put(CHAIN({-100, 0}, {0, 0}, {0, -100}), .x = at, .y = at, .angle = angle);
    const carom_body stick = put(segment(-5, 0, 0, 0), .x = at + start.x, .y = at + start.y,
                                 .angle = angle + tilt, .platformer = true);
    move(stick, 0, 5);
    CHECK_POINT(move(stick, 70, 70).position, at, at, 2e-6 + max_of(-5 * tilt, 0));
    CHECK_TOUCHING(stick, room);
  }
}

TEST(a_stick_that_scrapes_up_a_line_into_a_corner_does_not_thread_the_joint) {
  new_level();
  const carom_vec corners[] = {{-130, -130}, {130, -130}, {130, 130}, {-130, 130}};
  const carom_body room = put(chain_of(corners, 4, true), .x = 1e6, .y = -1e6, .angle = 0.38419108492667464);
  const carom_body stick =
      put(segment(0.5541764274309987, -2.581546822787792, -4.346660432193099, -3.6828163065630566),
          .x = 1000023.0732921825, .y = -999855.6884153853, .platformer = true);
  CHECK_POINT(move(stick, -254.98387186102156, 228.5208718661521).position, 1e6 - 164.9018, 75.48086 - 1e6,
              1e-4);
  CHECK_TOUCHING(stick, room);
}

// Long moves in a small room nearly all end in a corner, with the rounding of a slide behind them.
TRIALS(points_and_sticks_that_are_driven_into_the_corners_of_a_room_of_lines_stay_in_it, 64, 10000) {
  new_level();
  const double places[] = {0, 1e3, 1e6, 9e8}, at = places[trial % 4];
  const int32_t count = random_int(3, 5);
  carom_vec corners[5];
  for (int32_t i = 0; i < count; i++)
    corners[i] = vec_scale(carom_rotation((i + random_between(0, 0.2)) * 2 * CAROM_PI / count), 60);
  put(chain_of(corners, count, true), .x = at, .y = -at);
  const carom_shape_kind kinds[] = {CAROM_POINT, CAROM_SEGMENT, CAROM_SEGMENT, CAROM_CHAIN};
  const carom_body body =
      put(random_shape_of(kinds[trial / 4 % 4], 6, false), .x = at, .y = -at, .platformer = trial / 16 % 2);
  for (int32_t i = 0; i < 20; i++) {
    const carom_vec delta = vec_scale(carom_rotation(random_between(0, 2 * CAROM_PI)), 200);
    move(body, delta.x, delta.y);
    const carom_vec centre = vec_sub(box_centre(bounds_of(body)), vec(at, -at));
    for (int32_t k = 0; k < count; k++)
      CHECK(vec_cross(carom_unit(vec_sub(corners[(k + 1) % count], corners[k])),
                      vec_sub(centre, corners[k])) > 0);
  }
}
