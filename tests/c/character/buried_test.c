// Bodies that are in a solid, or that rounding could make seem so.
#include "core/base/trig.h"
#include "support/level.h"

static bool is_inside(carom_body body) {
  carom_move result;
  CHECK_OK(carom_body_move(level, body, vec(0, 0), CAROM_SLIDE, true, &result));
  return result.started_inside;
}

TEST(a_point_that_runs_into_the_cusp_under_a_round_corner_is_not_in_the_seam_beyond) {
  const double places[] = {0, 1e6, 9e8};
  for (int32_t trial = 0; trial < 300; trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = places[trial % 3] + random_between(0, 1), radius = random_between(1, 4);
    const double side = trial % 2 ? 1 : -1;
    const carom_body floor = wall(at - 50, 0, at + 50, 10);
    put(trial % 4 < 2 ? rounded_box(16, 10, radius) : capsule(16, 2 * radius), .x = at,
        .y = trial % 4 < 2 ? -5 : -radius);
    const carom_body dot = put(point_shape(), .x = at + side * random_between(10, 40), .platformer = true);
    CHECK_POINT(move(dot, -side * 50, 0).position, at + side * (8 - radius), 0, 1e-6);
    CHECK(!is_inside(dot) && state_of(dot).floor == floor);
    CHECK_POINT(move(dot, side, 0).position, at + side * (9 - radius), 0, 1e-6);
  }
}

TEST(a_point_is_not_freed_into_the_corner_of_a_hole_that_another_body_fills) {
  const carom_vec points[] = {{38, 10},  {17, 35}, {-16, 35}, {-37, 13}, {-32, -22},
                              {13, -37}, {38, -9}, {-6, 10},  {-6, -10}, {12, 0}};
  new_level();
  carom_shape *frame;
  CHECK_OK(carom_make_polygon(points, (int32_t[]){7, 3}, 2, NULL, &frame));
  put(keep_shape(frame), .x = 999966, .y = -999971, .angle = CAROM_PI / 2);
  put(pixels_from("#.#...|#..#.#|##...#|#...##|###.##|#.####|"), .x = 999976, .y = -1000012,
      .angle = CAROM_PI / 2, .scale = 10);
  const carom_body dot = put(point_shape(), .x = 999956, .y = -999976.999999999);
  CHECK(move(dot, 0, 0).started_inside);
  CHECK(!is_inside(dot));
  CHECK_NEAR(position_of(dot).y, -999972, 2e-6);
}

// The nearest place is between the wall, the slope and the box, and is 1e-14 px too low.
TEST(a_body_is_not_freed_into_a_place_that_is_too_small_by_rounding) {
  new_level();
  const carom_body solids[] = {wall(-144, -151, 28, 21), wall(37, -71, 105, -3),
                               put(half_plane(13, -13, 4, -6), .x = -62, .y = -86, .flip_x = true),
                               put(rect_between(-4, -2, 2, 4), .x = 32, .y = -12.222222222222229)};
  const carom_body stick = put(segment(-2, -2, 4, -2), .x = 43, .y = -24, .angle = CAROM_PI);
  CHECK(move(stick, 0, 0).started_inside);
  for (int32_t i = 0; i < 4; i++) CHECK(gap_between(stick, solids[i]) >= 0);
  CHECK_POINT(position_of(stick), 35, -92.0 / 9, 2e-6);
}

TEST(a_buried_body_that_is_pushed_along_a_slope_far_from_the_origin_sinks_no_deeper) {
  for (int32_t trial = 0; trial < 20; trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    new_level();
    const double at = 9e8, slope = random_between(0.2, 0.7);
    const carom_body ground =
        put(POLYGON({-50, 50 * slope}, {500, -500 * slope}, {500, 50}), .x = at, .y = at);
    const carom_body ball = put(circle(5), .x = at + 20, .y = at - 20 * slope - 3, .pushable = true);
    const carom_body hero = put(box(10, 20), .x = at, .y = at - 10 - 5 * slope - 1e-3, .platformer = true);
    const double gap = gap_between(ball, ground);
    CHECK(gap < -2);
    move(hero, 300, 1);
    CHECK(position_of(ball).x > at + 300);
    CHECK_NEAR(gap_between(ball, ground), gap + 1e-4, 1e-4);
  }
}

TEST(a_point_that_rises_from_a_long_floor_by_less_than_the_slack_stops_at_a_wall) {
  new_level();
  wall(-100, 0, 100, 10);
  wall(0, -10, 2, 0);
  CHECK_POINT(move(put(point_shape(), .x = -1), 20, -2e-7).position, 0, 0, 1e-6);
}

// It passes the foot of the wall at a height that the slack covers.
TRIALS(a_point_that_skims_a_floor_at_a_slight_angle_does_not_get_under_a_wall, 900, 90000) {
  new_level();
  const double places[] = {0, 1e6, 9e8}, at = places[trial % 3],
               angle = trial / 2 % 4 ? random_between(-1, 1) : 0;
  const double slope = (trial % 2 ? 1 : -1) * carom_exp(random_between(-25, -4));
  const double lift = max_of(random_between(0, 5e-7) + slope, 0);
  const carom_vec along = carom_rotation(angle), from = vec_turn(vec(-1, -lift), along),
                  delta = vec_turn(vec(20, 20 * slope), along);
  const carom_body floor = put(rect_between(-100, 0, 100, 10), .x = at, .y = at, .angle = angle);
  const carom_body post = put(rect_between(0, -10, 2, 0), .x = at, .y = at, .angle = angle);
  const carom_body dot = put(point_shape(), .x = at + from.x, .y = at + from.y);
  const carom_vec end = move_with(dot, delta.x, delta.y, trial % 5 ? CAROM_SLIDE : CAROM_STOP).position;
  CHECK_NEAR(vec_dot(vec_sub(end, vec(at, at)), along), -0.5, 0.5 + 1e-6);
  CHECK(!is_inside(dot) && gap_between(dot, floor) >= 0 && gap_between(dot, post) >= 0);
}
