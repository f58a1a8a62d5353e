// The ways in which characters commonly go wrong, each tried in all four directions.
#include "core/base/transform.h"
#include "support/level.h"

// Trials are laid out along +x, and then turned and shifted by this.
static carom_transform frame;

static void start_trial(int32_t trial, double shift) {
  describe_trial("trial %d", trial);
  run_deferred();
  new_level();
  frame = (carom_transform){{shift, 0}, carom_rotation(trial % 4 * CAROM_PI / 2), 1, 1};
}

static carom_body put_turned(const carom_shape *shape, double x, double y) {
  const carom_vec at = transform_point(&frame, vec(x, y));
  return put(shape, .x = at.x, .y = at.y, .angle = carom_atan2(frame.rotation.y, frame.rotation.x));
}

static carom_vec move_turned(carom_body body, carom_vec delta) {
  delta = transform_direction(&frame, delta);
  return untransform_point(&frame, move(body, delta.x, delta.y).position);
}

TEST(no_speed_takes_a_body_through_a_thin_wall) {
  for (int32_t trial = 0; trial < trial_count(160, 4000); trial++) {
    start_trial(trial, 0);
    const carom_body barrier = put_turned(trial & 4 ? box(1, 2400) : segment(0, -1200, 0, 1200), 0, 0);
    const double speed = 10 * carom_exp(random_between(0, carom_log(500)));
    const carom_body body = put_turned(figure(trial / 8 % FIGURE_COUNT), -7 - random_between(0, speed),
                                       random_between(-1000, 1000));
    for (int32_t i = 0; i < 4; i++) CHECK(move_turned(body, vec(speed, 0)).x < 0);
    CHECK_TOUCHING(body, barrier);
  }
}

TEST(a_body_pressed_into_a_row_of_boxes_never_snags_on_a_seam) {
  const double shifts[] = {0, 1e6, -9e8};
  for (int32_t trial = 0; trial < trial_count(96, 4000); trial++) {
    start_trial(trial, shifts[trial % 3]);
    for (int32_t i = 0; i < 32; i++) put_turned(box(16, 16), 16 * i - 248, 8);
    carom_vec at = vec(random_between(-60, 60), -9);
    const carom_body body = put_turned(figure(trial / 4 % FIGURE_COUNT), at.x, at.y);
    const carom_vec delta = vec(random_between(0.5, 4) * (random_int(0, 1) ? 1 : -1), random_between(0.1, 4));
    for (int32_t i = 0; i < 40; i++) {
      const carom_vec next = move_turned(body, delta);
      CHECK_NEAR(next.x - at.x, delta.x, 1e-6);
      at = next;
    }
    CHECK_NEAR(at.y, -8, 2e-7);
  }
}

TEST(a_body_driven_into_a_wedge_comes_to_rest_and_stays_there) {
  for (int32_t trial = 0; trial < trial_count(144, 4000); trial++) {
    start_trial(random_int(0, 3), 0);
    describe_trial("trial %d", trial);
    const double half = (5 + 5 * (trial % 18)) * CAROM_PI / 360, s = carom_sin(half), c = carom_cos(half);
    const carom_body sides[] = {put_turned(POLYGON({0, 0}, {400 * s, -400 * c}, {500, 50}, {0, 50}), 0, 0),
                                put_turned(POLYGON({0, 0}, {-400 * s, -400 * c}, {-500, 50}, {0, 50}), 0, 0)};
    const carom_body body =
        put_turned(figure(trial / 18 % FIGURE_COUNT), random_between(-0.5, 0.5), -10 / s - 20);
    const carom_vec delta =
        vec_scale(carom_rotation(CAROM_PI / 2 + random_between(-0.15, 0.15)), random_between(4, 8));
    for (int32_t i = 0; i < 60; i++) move_turned(body, delta);
    const carom_vec rest = move_turned(body, delta);
    for (int32_t i = 0; i < 10; i++) CHECK_POINT(move_turned(body, delta), rest.x, rest.y, 0);
    CHECK_TOUCHING(body, sides[0]);
    CHECK_TOUCHING(body, sides[1]);
  }
}

TEST(a_body_walks_through_a_corridor_of_its_own_size) {
  for (int32_t trial = 0; trial < 4 * FIGURE_COUNT; trial++) {
    start_trial(trial, 0);
    for (int32_t i = 0; i < 8; i++) put_turned(box(16, 16), 8 + 16 * (i >> 1), i % 2 ? 16 : -16);
    const double start = -random_between(10, 20), speed = random_between(2, 4);
    const carom_body body = put_turned(figure(trial / 4), start, 0);
    for (int32_t i = 1; i <= 50; i++)
      CHECK_POINT(move_turned(body, vec(speed, 0)), start + i * speed, 0, 1e-9);
  }
}
