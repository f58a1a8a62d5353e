#include "support/level.h"

TEST(every_figure_climbs_stairs_at_any_speed) {
  const double speeds[] = {0.25, 2, 30};
  for (int32_t k = 0; k < 3; k++) {
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("speed %g, figure %d, side %d", speeds[k], number, side);
      for (int32_t i = 0; i < 5; i++)
        put(rect_between(i ? 16 * i : -50, -8 * i, 200, 8 - 8 * i), .flip_x = side < 0);
      const carom_body body = stand(number, 0, (level_options){.step_height = 8});
      for (int32_t i = 1; i * speeds[k] <= 90; i++) {
        CHECK_NEAR(move(body, speeds[k] * side, 0.5).position.x, i * speeds[k] * side, 1e-9);
        CHECK(state_of(body).on_floor);
      }
      CHECK_NEAR(position_of(body).y, -40, 1e-9);
    }
  }
}

// A mask whose ground rises from x = 20 to x = 40, in whole pixels, and is level elsewhere.
static void put_pixel_hill(double slope, int32_t side) {
  enum { LEFT = 10, WIDTH = 70, HEIGHT = 80 };
  static char picture[(WIDTH + 1) * HEIGHT + 1];
  for (int32_t x = 0; x <= WIDTH; x++) {
    const double top = HEIGHT - 1 - floor(clamp(x - LEFT - 19, 0, 20) * slope);
    for (int32_t y = 0; y < HEIGHT; y++) picture[y * (WIDTH + 1) + x] = ".#|"[x == WIDTH ? 2 : y >= top];
  }
  put(pixels_from(picture), .x = -LEFT * side, .y = 1 - HEIGHT, .flip_x = side < 0);
}

// Walks 50 px out and back, at full speed and always on the floor.
static void walk_there_and_back(carom_body body, double speed, int32_t side) {
  for (int32_t i = 1; i * speed <= 100; i++) {
    const double x = move(body, (i * speed <= 50 ? speed : -speed) * side, 0.2).position.x;
    CHECK_NEAR(x, (50 - fabs(50 - i * speed)) * side, 1e-9);
    CHECK(state_of(body).on_floor);
  }
}

TEST(every_figure_walks_up_and_down_a_pixel_slope_whose_risers_are_low_enough) {
  const double slopes[] = {0.3, 0.6, 1, 1.7, 3}, speeds[] = {0.5, 2.5};
  for (int32_t k = 0; k < 10; k++) {
    const double slope = slopes[k / 2], speed = speeds[k % 2];
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("slope %g, speed %g, figure %d, side %d", slope, speed, number, side);
      put_pixel_hill(slope, side);
      walk_there_and_back(stand(number, 0, (level_options){.step_height = ceil(slope)}), speed, side);
    }
  }
}

TEST(with_default_options_every_figure_walks_up_and_down_a_pixel_slope_of_up_to_45_degrees) {
  const double slopes[] = {1.0 / 12, 0.6, 1}, speeds[] = {0.5, 2.5, 10};
  for (int32_t k = 0; k < 9; k++) {
    const double slope = slopes[k / 3], speed = speeds[k % 3];
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("slope %g, speed %g, figure %d, side %d", slope, speed, number, side);
      put_pixel_hill(slope, side);
      walk_there_and_back(stand(number, 0, (level_options){0}), speed, side);
    }
  }
}

TEST(a_pixel_of_a_scaled_mask_is_a_step_from_any_floor_and_a_tile_of_that_size_is_not) {
  for (int32_t is_mask = 0; is_mask < 2; is_mask++) {
    new_level();
    wall(-50, 0, 50, 10);
    put(is_mask ? pixels_from("..####|######|") : tiles_from("..####|######|", 1), .x = 10, .y = -6,
        .scale = 3);
    const carom_body body = stand(0, 0, (level_options){0});
    CHECK_POINT(move(body, 20, 0.4).position, is_mask ? 20 : 4, is_mask ? -14 : -8, 1e-9);
  }
}

TEST(a_pixel_slope_whose_risers_are_too_high_is_a_wall) {
  for (int32_t step_height = 0; step_height < 3; step_height++) {
    FOR_EACH_FIGURE_AND_SIDE {
      put_pixel_hill(max_of(step_height, 1) + 1, side);
      const carom_body body = stand(number, 0, (level_options){.step_height = step_height});
      for (int32_t i = 0; i < 30; i++) CHECK_NEAR(move(body, (0.5 + i) * side, 0.2).position.y, -8, 1e-9);
      CHECK(state_of(body).on_wall);
    }
  }
}

TEST(a_step_that_is_too_high_or_has_no_headroom_is_a_wall) {
  for (int32_t roofed = 0; roofed < 2; roofed++) {
    FOR_EACH_FIGURE_AND_SIDE {
      wall(-200, 0, 200, 10);
      const carom_body body = stand(number, 0, (level_options){.step_height = 8});
      put(rect_between(20, roofed ? -8 : -8.01, 200, 0), .flip_x = side < 0);
      if (roofed) wall(-200, -30, 200, -16);
      for (int32_t i = 0; i < 20; i++) CHECK_NEAR(move(body, (1 + i) * side, 0.5).position.y, -8, 1e-9);
      CHECK(fabs(position_of(body).x) < 20);
    }
  }
}

TEST(a_body_in_the_air_does_not_step_up) {
  new_level();
  wall(20, 0, 50, 50);
  const carom_body body = put_box(0, -8, 10, 2, .platformer = true, .step_height = 8);
  move(body, 20, 0);
  CHECK_BOUNDS(body, 10, -8, 20, 2);
}

TEST(every_figure_follows_the_crate_that_it_pushes_up_a_step) {
  const double speeds[] = {0.5, 2, 5};
  for (int32_t k = 0; k < 6; k++) {
    const double speed = speeds[k / 2], height = k % 2 ? 3 : 1;
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("speed %g, height %g, figure %d, side %d", speed, height, number, side);
      wall(-200, 0, 200, 10);
      put(rect_between(40, -height, 200, 0), .flip_x = side < 0);
      const carom_body body = stand(number, 0, (level_options){.step_height = 4});
      const carom_body crate = stand(0, 12 * side, (level_options){.step_height = 4, .pushable = true});
      for (int32_t i = 1; i * speed <= 70; i++) {
        const carom_move result = move(body, speed * side, 0.4);
        CHECK_NEAR(result.position.x, i * speed * side, 1e-6);
        bool hit_crate = false;
        for (int32_t h = 0; h < result.hits.count; h++) hit_crate |= result.hits.items[h].body == crate;
        CHECK(hit_crate);
        move(crate, 0, 0.4);
      }
      CHECK_POINT(position_of(crate), 82 * side, -8 - height, 1e-6);
    }
  }
}

TEST(climbing_a_step_or_a_ramp_sets_off_no_sensor_above_where_it_leads) {
  const double speeds[] = {0.5, 2, 5, 30};
  for (int32_t k = 0; k < 8; k++) {
    FOR_EACH_FIGURE_AND_SIDE {
      describe_trial("speed %g, ramp %d, figure %d, side %d", speeds[k / 2], k % 2, number, side);
      wall(-200, 0, 200, 10);
      put(POLYGON({k % 2 ? 19 : 20, 0}, {20, -1}, {200, -1}, {200, 0}), .flip_x = side < 0);
      const carom_body body = stand(number, 0, (level_options){.step_height = 4});
      put_box(-200, -40, 200, -17.01, .sensor = true);
      for (int32_t i = 0; i * speeds[k / 2] < 40; i++) move(body, speeds[k / 2] * side, 0.4);
      CHECK_NEAR(position_of(body).y, -9, 1e-9);
      CHECK_EQUAL(count_events(CAROM_ENTER, NULL), 0);
    }
  }
}
