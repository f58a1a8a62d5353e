#include "support/level.h"

static const level_options PLAIN = {0};
static const double SPEEDS[] = {3, 5, 7.3, 30, 290};
enum { SPEED_COUNT = 5 };

// Level, 45 degrees up to a peak at x = 0, down for a long way, and level again.
static void put_peak(int32_t kind, int32_t side) {
  put(kind ? CHAIN({-200, 40}, {-40, 40}, {0, 0}, {500, 500}, {900, 500})
           : POLYGON({-200, 40}, {-40, 40}, {0, 0}, {500, 500}, {900, 500}, {900, 600}, {-200, 600}),
      .flip_x = side < 0, .one_way = kind == 2);
}

static void step(void) { CHECK_OK(carom_world_step(level, 1, &(carom_event_list){0})); }

static void set_speed(carom_body body, double vx) {
  carom_body_def def;
  CHECK_OK(carom_body_get(level, body, &def));
  def.vx = vx;
  CHECK_OK(carom_body_set(level, body, &def));
}

TEST(every_figure_runs_over_a_peak_and_down_it_at_any_speed) {
  for (int32_t k = 0; k < 3 * SPEED_COUNT; k++) {
    const double speed = SPEEDS[k / 3];
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("speed %g, ground %d, figure %d, side %d", speed, k % 3, number, side);
      put_peak(k % 3, side);
      const carom_body body = stand(number, -70 * side, PLAIN);
      for (int32_t i = 1; i * speed <= (speed < 10 ? 150 : 900); i++) {
        CHECK_NEAR(move(body, speed * side, 0.4).position.x, (i * speed - 70) * side, 1e-9);
        CHECK(state_of(body).on_floor);
      }
    }
  }
}

TEST(a_dynamic_figure_runs_over_a_peak_and_down_it) {
  for (int32_t k = 0; k < SPEED_COUNT - 1; k++) {
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("speed %g, figure %d, side %d", SPEEDS[k], number, side);
      set_gravity(0.4);
      put_peak(0, side);
      const carom_body body = stand(number, -70 * side, (level_options){.dynamic = true});
      for (int32_t i = 1; i * SPEEDS[k] <= 200; i++) {
        set_speed(body, SPEEDS[k] * side);
        step();
        CHECK_NEAR(position_of(body).x, (i * SPEEDS[k] - 70) * side, 0.5);
        CHECK(state_of(body).on_floor);
      }
    }
  }
}

TEST(a_crate_that_is_pushed_downhill_keeps_to_the_slope) {
  new_level();
  put(POLYGON({-100, 0}, {0, 0}, {500, 500}, {-100, 500}), .x = 0);
  const carom_body body = put_box(-60, -30, -40, 0, .platformer = true);
  const carom_body crate = put_box(-40, -30, -20, 0, .platformer = true, .pushable = true);
  for (int32_t i = 0; i < 30; i++) {
    move(crate, 0, 0.4);
    move(body, 7, 0.4);
    CHECK(state_of(body).on_floor && state_of(crate).on_floor);
  }
  CHECK_POINT(position_of(body), 160, 135, 1e-6);
  CHECK_POINT(position_of(crate), 180, 155, 1e-6);
}

TEST(a_fast_body_leaves_a_slope_by_a_jump_over_a_drop_or_with_no_snap) {
  const struct {
    double drop, dy;
    bool no_snap, stays;
  } trials[] = {{0, 0, false, true},
                {2.9, 0, false, true},
                {4.01, 0, false, false},
                {0, -0.001, false, false},
                {0, 0, true, false}};
  for (int32_t i = 0; i < 5; i++) {
    describe_trial("trial %d", i);
    new_level();
    put(POLYGON({-50, -50}, {0, 0}, {-50, 0}), .x = 0);
    put(POLYGON({0, 0}, {100, 100}, {0, 100}), .y = trials[i].drop);
    const carom_body body = stand(0, -4, (level_options){.no_snap = trials[i].no_snap});
    CHECK_POINT(move(body, 30, trials[i].dy).position, 26,
                trials[i].stays ? 12 + trials[i].drop : -18 + trials[i].dy, 1e-9);
    CHECK(state_of(body).on_floor == trials[i].stays);
  }
}

TEST(a_dynamic_box_does_not_fall_asleep_on_its_way_up_a_pixel_slope) {
  enum { SIZE = 60 };
  char picture[(SIZE + 1) * SIZE + 1] = {0};
  for (int32_t y = 0; y < SIZE; y++)
    for (int32_t x = 0; x <= SIZE; x++)
      picture[y * (SIZE + 1) + x] = ".#|"[x == SIZE ? 2 : x + y >= SIZE - 1];
  new_level();
  set_gravity(0.4);
  wall(-50, 0, 0, 10);
  put(pixels_from(picture), .y = -SIZE);
  const carom_body body = stand(0, -6, (level_options){.dynamic = true});
  for (int32_t i = 0; i < 50; i++) {
    set_speed(body, 1);
    step();
  }
  CHECK_POINT(position_of(body), 44, -58, 1e-6);
  set_speed(body, 0);
  for (int32_t i = 0; i < 50; i++) step();
  CHECK(state_of(body).asleep);
}
