#include "support/arena.h"

static const double FRAME = 1.0 / 60;

TEST(a_step_accelerates_then_drags_then_caps_then_moves) {
  open_arena(10);
  const carom_body free = DYNAMIC(circle(1), .vx = 3, .ax = 2, .drag = 0.5, .gravity_scale = 2);
  const carom_body capped = DYNAMIC(circle(1), .x = 100, .vx = 30, .vy = 35, .max_speed = 5);
  run_steps(1, 0.5);
  CHECK_NEAR(seen(free).vx, 4 * exp(-0.25), 1e-14);
  CHECK_NEAR(seen(free).y, 5 * exp(-0.25), 1e-14);
  CHECK_VEC(seen(capped), 101.5, 2, 1e-14);
}

TEST(a_step_of_no_time_changes_nothing) {
  open_arena(10);
  add_ground();
  const carom_body ball = DYNAMIC(circle(5), .y = -4, .vy = 7, .bounce = 1, .max_speed = 1);
  run_steps(3, 0);
  CHECK_EQUAL(seen(ball).y, -4);
  CHECK_EQUAL(seen(ball).vy, 7);
}

TEST(at_clamping_bounds_a_body_is_put_back_and_reversed) {
  open_arena(0);
  clamp_arena();
  bound_arena(0, 0, 100, 100);
  const carom_body ball =
      DYNAMIC(circle(10), .x = 85, .y = 12, .vx = 20, .vy = -8, .bounce = 0.5, .report_hits = true);
  const carom_body stray = DYNAMIC(POLYGON({0, 0}, {8, 0}, {0, 6}), .x = -50, .y = 50, .vx = 1, .bounce = 1);
  const carom_event_list events = run_steps(1, 1);
  CHECK_EQUAL(events.count, 2);
  CHECK(events.items[0].a == ball && events.items[0].b == 0);
  CHECK_VEC(events.items[1].point, 100, 10, 0);
  CHECK_EQUAL(events.items[1].impulse, 30);
  CHECK_VEC(seen(ball), 90, 10, 0);
  CHECK_VEC(vec(seen(ball).vx, seen(ball).vy), -10, 4, 0);
  CHECK_VEC(seen(stray), 0, 50, 0);
  CHECK_EQUAL(seen(stray).vx, 1);
}

TEST(a_rebound_is_bounce_times_the_impact_speed_however_slow_or_fast) {
  for (int power = -7; power <= 8; power++) {
    for (int kind = 0; kind < 6; kind++) {
      const double speed = pow(10, power);
      describe_trial("speed %g, kind %d", speed, kind);
      open_arena(0);
      const carom_shape *shapes[] = {circle(2), box(4, 4), POLYGON({-2, -2}, {2, 0}, {-2, 2})};
      SOLID(box(1, 100), .x = 2.5, .bounce = 0.75, .dynamic = kind >= 3, .mass = 1e9);
      const carom_body body =
          DYNAMIC(shapes[kind % 3], .x = -0.25 * speed, .vx = speed, .bounce = 0.5, .mass = 1e-9);
      run_steps(1, 1);
      CHECK_NEAR(seen(body).vx / speed, -0.75, 1e-12);
      // A gap that is all but closed is closed.
      CHECK_NEAR(seen(body).x, -0.75 * 0.75 * speed, 1e-11 + speed * 1e-12);
      run_deferred();
    }
  }
}

TEST(billiard_balls_part_along_the_normal_at_the_moment_of_impact) {
  open_arena(0);
  const carom_body cue = DYNAMIC(circle(5), .x = -58, .y = -6, .vx = 100, .bounce = 1, .report_hits = true);
  const carom_body target = DYNAMIC(circle(5), .report_hits = true);
  const carom_event_list events = run_steps(1, 1);
  CHECK_EQUAL(events.count, 2);
  const carom_event hit = events.items[0];
  CHECK(hit.type == CAROM_HIT && hit.a == cue && hit.b == target && events.items[1].a == target);
  CHECK_VEC(hit.normal, -0.8, -0.6, 1e-14);
  CHECK_VEC(events.items[1].normal, 0.8, 0.6, 1e-14);
  CHECK_VEC(hit.point, -4, -3, 1e-12);
  CHECK_NEAR(hit.impulse, 80, 1e-12);
  CHECK_NEAR(hit.time, 0.5, 1e-14);
  CHECK_VEC(seen(target), 32, 24, 1e-12);
  CHECK_VEC(seen(cue), -8 + 18, -6 - 24, 1e-12);
}

TEST(an_impact_shares_momentum_by_mass) {
  for (int tenths = 0; tenths <= 10; tenths += 5) {
    const double bounce = tenths / 10.0;
    open_arena(0);
    const carom_body heavy = DYNAMIC(ellipse(10, 4), .vx = 8, .mass = 3, .bounce = bounce);
    const carom_body light = DYNAMIC(capsule(6, 20), .x = 17);
    run_steps(1, 1);
    CHECK_NEAR(seen(heavy).vx, 6 - 2 * bounce, 1e-9);
    CHECK_NEAR(seen(light).vx, 6 + 6 * bounce, 1e-9);
    CHECK_NEAR(seen(light).x, 20 + 3 * bounce, 1e-9);
  }
}

TEST(a_cradle_passes_the_blow_to_the_last_ball) {
  for (int trial = 0; trial < 8; trial++) {
    describe_trial("trial %d", trial);
    open_arena(trial & 1 ? 980 : 0);
    add_ground();
    carom_body balls[5];
    for (int i = 0; i < 5; i++) balls[i] = DYNAMIC(circle(10), .x = 20 * i, .y = -10, .bounce = 1);
    if (trial & 2) run_steps(100, FRAME);
    DYNAMIC(circle(10), .x = trial & 4 ? -20 : -33.3, .y = -10, .vx = 120, .bounce = 1);
    run_steps(30, FRAME);
    for (int i = 0; i < 4; i++) CHECK_VEC(seen(balls[i]), 20 * i, -10, 1e-9);
    CHECK_NEAR(seen(balls[4]).vx, 120, 1e-9);
  }
}

TEST(a_body_that_is_struck_toward_a_wall_rebounds_within_the_step) {
  open_arena(0);
  SOLID(segment(500, -50, 500, 50), .x = 0);
  const carom_body target = DYNAMIC(circle(2), .x = 100, .bounce = 1);
  run_steps(40, 1);
  CHECK(is_asleep(target));
  const carom_body bullet = DYNAMIC(circle(2), .vx = 600, .bounce = 1);
  run_steps(1, 1);
  CHECK_NEAR(seen(bullet).x, 96, 1e-9);
  CHECK_NEAR(seen(target).x, 498 - (600 - 96 - 398), 1e-9);
}

TEST(a_point_does_not_slip_along_a_seam_of_a_dynamic_body) {
  open_arena(0);
  const carom_body pair =
      DYNAMIC(COMPOUND(carom_place(box(10, 10), 0, -5), carom_place(box(10, 10), 0, 5)), .x = 55);
  const carom_body bullet = DYNAMIC(point_shape(), .vx = 100, .bounce = 1);
  run_steps(1, 1);
  // A point keeps 1e-4 px from a dynamic body of many pieces.
  CHECK_VEC(seen(bullet), 50 - 1e-4, 0, 1e-9);
  CHECK_VEC(seen(pair), 105 + 1e-4, 0, 1e-9);
}

// The spread of the peaks of 1,000 bounces, in steps of travel at the greatest speed.
static double wander_of_peaks(carom_body ball, double dt) {
  double first = NAN, farthest = 0, fastest = 0;
  for (int peaks = 0; peaks < 1000;) {
    const carom_body_def before = seen(ball);
    run_steps(1, dt);
    fastest = max_of(fastest, fabs(seen(ball).vy));
    CHECK(!is_asleep(ball));
    if (!(before.vy < 0 && seen(ball).vy >= 0)) continue;
    if (!peaks++) first = before.y;
    farthest = max_of(farthest, fabs(before.y - first));
  }
  return farthest / (fastest * dt);
}

TEST(an_elastic_ball_keeps_its_height_for_a_thousand_bounces) {
  for (int trial = 0; trial < trial_count(9, 300); trial++) {
    describe_trial("trial %d", trial);
    const double dt = trial % 2 ? FRAME : 1;
    open_arena(0.5 / dt / dt);
    const bool on_bounds = trial % 3 == 0, thrown = trial % 3 == 1;
    if (on_bounds) bound_arena(-100, -1000, 100, 0);
    if (!on_bounds) add_ground();
    // A drop of 27.5 reaches the ground just as a step ends.
    const double height = trial < 6 ? 27.5 : random_between(5, 60);
    const carom_body ball =
        DYNAMIC(circle(5), .y = -5 - height, .vy = thrown ? random_between(-3, 3) / dt : 0, .bounce = 1);
    CHECK(wander_of_peaks(ball, dt) <= 1);
    run_deferred();
  }
}

TEST(friction_at_an_impact_takes_no_more_than_the_sliding_speed) {
  open_arena(0);
  SOLID(rect_between(-1000, 0, 1000, 10), .friction = 0.25);
  const carom_body skids = DYNAMIC(circle(1), .y = -3, .vx = 10, .vy = 4, .bounce = 1);
  const carom_body grips =
      DYNAMIC(circle(1), .x = 100, .y = -3, .vx = 10, .vy = 4, .bounce = 1, .friction = 100);
  run_steps(1, 1);
  CHECK_NEAR(seen(skids).vx, 8, 1e-12);
  CHECK_EQUAL(seen(grips).vx, 0);
}

TEST(a_landing_is_one_hit_and_resting_is_none) {
  for (int trial = 0; trial < 6; trial++) {
    describe_trial("trial %d", trial);
    open_arena(0.5);
    if (trial % 3 == 0) bound_arena(-100, -100, 100, 0);
    if (trial % 3 == 1) add_ground();
    if (trial % 3 == 2) SOLID(box(100, 10), .y = 15), DYNAMIC(box(50, 10), .y = 5);
    const carom_body crate =
        DYNAMIC(box(10, 10), .y = trial < 3 ? -32.5 : -30, .mass = 2, .report_hits = true);
    int hits = 0;
    for (int i = 0; i < 100; i++) {
      const carom_event_list events = run_steps(1, 1);
      if (events.count) CHECK_VEC(events.items[0].normal, 0, -1, 0);
      if (events.count) CHECK_VEC(events.items[0].point, 0, 0, 0.3);
      hits += events.count;
    }
    CHECK_EQUAL(hits, 1);
    CHECK(is_asleep(crate));
  }
}

TEST(one_way_shapes_stop_only_what_comes_from_above) {
  for (int kind = 0; kind < 3; kind++) {
    describe_trial("kind %d", kind);
    open_arena(0.5);
    if (kind == 0) SOLID(rect_between(0, 0, 64, 8), .one_way = true);
    if (kind == 1) SOLID(tiles_from("----|", 16), .x = 0);
    if (kind == 2) DYNAMIC(rect_between(0, 0, 64, 8), .one_way = true, .mass = 1e9, .ay = -0.5);
    const carom_body jumper = DYNAMIC(circle(4), .x = 32, .y = 40, .vy = -9, .bounce = 0.6);
    run_steps(200, 1);
    CHECK_NEAR(seen(jumper).y, -4, 1e-5);
    CHECK(is_asleep(jumper) || kind == 2); // a floating ledge never stops sinking
  }
}

TEST(sensors_see_a_body_along_each_leg_of_its_way_and_dynamic_ones_block_nothing) {
  open_arena(0);
  SOLID(box(10, 100), .x = 107);
  const carom_body gate = SOLID(box(2, 40), .x = 50, .sensor = true);
  const carom_body ball = DYNAMIC(circle(2), .vx = 200, .bounce = 1);
  const carom_event_list events = run_steps(1, 1);
  CHECK_EQUAL(events.count, 4);
  CHECK(events.items[2].type == CAROM_ENTER && events.items[2].a == gate && events.items[2].b == ball);
  CHECK_NEAR(events.items[2].time, 0.735, 1e-9);
  const carom_body ghost = DYNAMIC(circle(2), .x = 80, .y = 40, .vx = 100, .sensor = true);
  run_steps(1, 1);
  CHECK_EQUAL(seen(ghost).x, 180);
}

TEST(children_follow_a_dynamic_body_and_layers_let_bodies_pass) {
  open_arena(0);
  int32_t ghosts;
  CHECK_OK(carom_world_name_layer(arena, "ghosts", &ghosts));
  SOLID(box(2, 100), .x = 20, .layer = ghosts);
  const carom_body ship = DYNAMIC(circle(5), .vx = 50, .collides_with = 1);
  carom_placed nose;
  const carom_body child = SOLID(circle(5), .x = 4, .parent = ship);
  run_steps(1, 1);
  CHECK_OK(carom_body_placed(arena, child, &nose));
  CHECK_EQUAL(nose.x, 54);
}

TEST(an_impulse_changes_velocity_by_its_size_over_the_mass) {
  open_arena(0);
  const carom_body ball = DYNAMIC(circle(1), .mass = 4), wall = SOLID(circle(1), .y = 50);
  const carom_body feather = DYNAMIC(circle(1), .y = -50, .mass = 1e-9);
  run_steps(40, 1);
  CHECK_OK(carom_body_impulse(arena, ball, vec(8, 0)));
  run_steps(1, 1);
  CHECK_EQUAL(seen(ball).x, 2);
  CHECK_STATUS(carom_body_impulse(arena, wall, vec(1, 0)), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_impulse(arena, ball, vec(NAN, 0)), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_impulse(arena, feather, vec(10, 0)), CAROM_LIMIT);
}

TEST(a_body_that_falls_for_ever_stops_at_the_limits) {
  open_arena(1e9);
  const carom_body stone = DYNAMIC(circle(1), .gravity_scale = 1e9, .ax = -1e9);
  run_steps(5, 1e9);
  CHECK_EQUAL(seen(stone).y, 1e9);
  CHECK(seen(stone).x >= -1e9 && seen(stone).vy <= 1e9);
}

TEST(bounces_that_multiply_speed_within_one_step_stop_at_the_limits) {
  for (int with_bounds = 0; with_bounds < 2; with_bounds++) {
    open_arena(500);
    add_walls(100, 100);
    if (with_bounds) bound_arena(-1e3, 10, 90, 1e3);
    const carom_body balls[] = {DYNAMIC(circle(5), .x = 30, .y = 50, .vx = 40, .bounce = 1e9),
                                DYNAMIC(box(8, 8), .x = 70, .y = 40, .vy = 70, .bounce = 1e9)};
    for (int i = 0; i < 6; i++) {
      run_steps(1, 1);
      const carom_body_def ball = seen(balls[i % 2]);
      CHECK(ball.x > 0 && ball.x < 100 && ball.y > 0 && ball.y < 100);
      CHECK(fabs(ball.vx) <= 1e9 && fabs(ball.vy) <= 1e9);
      carom_bytes saved;
      CHECK_OK(carom_world_save(arena, false, &saved));
      const carom_status status = carom_world_restore(arena, saved.data, saved.size);
      carom_free(saved.data);
      CHECK_OK(status);
    }
  }
}

TEST(a_second_is_sixty_steps_at_any_frame_rate_and_a_pause_is_dropped) {
  const int rates[] = {30, 60, 75, 144, 1000};
  for (int i = 0; i < 5; i++) {
    open_arena(0);
    int32_t total = 0, steps;
    double fraction;
    for (int frame = 1; frame <= 100 * rates[i]; frame++) {
      CHECK_OK(carom_world_due_steps(arena, 1.0 / rates[i], FRAME, &steps, &fraction));
      total += steps;
      CHECK(total == frame * 60 / rates[i]);
      CHECK(fraction >= 0 && fraction < 1);
    }
    CHECK_OK(carom_world_due_steps(arena, 1e9, 1e-300, &steps, &fraction));
    CHECK_EQUAL(steps, 8);
    CHECK_OK(carom_world_due_steps(arena, FRAME / 4, FRAME, &steps, &fraction));
    CHECK_VEC(vec(steps, fraction), 0, 0.25, 0);
    CHECK_STATUS(carom_world_due_steps(arena, 1, 0, &steps, &fraction), CAROM_INVALID_ARGUMENT);
    CHECK_STATUS(carom_world_due_steps(arena, -1, 1, &steps, &fraction), CAROM_INVALID_ARGUMENT);
  }
}
