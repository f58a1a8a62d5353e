#include "core/world/sets.h"
#include "support/arena.h"

static const double FRAME = 1.0 / 60;

TEST(balls_that_are_not_elastic_come_to_rest_and_sleep) {
  const double bounces[] = {0, 0.3, 0.5, 0.8, 0.9, 0.95};
  for (int trial = 0; trial < trial_count(24, 600); trial++) {
    describe_trial("trial %d", trial);
    const double dt = trial % 12 < 6 ? 1 : FRAME, bounce = bounces[trial % 6];
    open_arena(0.3 / dt / dt);
    const bool on_crate = trial % 24 >= 12;
    SOLID(box(200, 20), .y = on_crate ? 30 : 10);
    if (on_crate) DYNAMIC(box(40, 20), .y = 10, .mass = 5);
    const carom_body ball = DYNAMIC(circle(5), .y = -random_between(6, 200), .bounce = bounce);
    run_steps(2500, dt);
    CHECK(is_asleep(ball));
    CHECK_NEAR(seen(ball).y, -5, on_crate ? 0.01 : 1e-12);
    CHECK_EQUAL(seen(ball).vy, 0);
    run_deferred();
  }
}

TEST(a_slow_body_stays_awake_unless_something_is_stopping_it) {
  open_arena(0);
  const carom_body coasting = DYNAMIC(circle(1), .vx = 1e-6),
                   dragged = DYNAMIC(circle(1), .y = 10, .vx = 1, .drag = 0.1);
  const carom_body thrown = DYNAMIC(circle(1), .y = 20, .vx = -1e-4, .ax = 1e-6, .drag = 1e-6);
  const carom_body sleepless = SLEEPLESS(circle(1), .y = 30);
  run_steps(300, 1);
  CHECK(!is_asleep(coasting) && !is_asleep(thrown) && !is_asleep(sleepless) && is_asleep(dragged));
}

TEST(bouncing_on_clamping_bounds_prevents_sleep) {
  open_arena(0.5);
  clamp_arena();
  bound_arena(0, 0, 400, 400);
  const carom_body lively = DYNAMIC(circle(25), .x = 100, .y = 300, .bounce = 1, .drag = 0.02);
  const carom_body dull = DYNAMIC(circle(25), .x = 300, .y = 300);
  run_steps(3000, 1);
  CHECK(!is_asleep(lively) && is_asleep(dull));
}

TEST(a_sleeping_stack_wakes_however_its_support_is_taken_away) {
  for (int way = 0; way < 8; way++) {
    describe_trial("way %d", way);
    open_arena(0.5);
    const carom_body cart = DYNAMIC(circle(1), .x = 500, .ay = -0.5);
    const carom_body ledge = SOLID(tiles_from("###|", 16), .x = -524, .parent = cart);
    carom_body crates[4];
    for (int i = 0; i < 4; i++) crates[i] = DYNAMIC(box(10, 10), .y = -5 - 10 * i);
    run_steps(40, 1);
    CHECK(is_asleep(crates[3]));
    carom_move move;
    carom_body_def def = seen(ledge);
    def.sensor = true;
    if (way == 0) CHECK_OK(carom_body_remove(arena, ledge));
    if (way == 1) CHECK_OK(carom_body_remove(arena, crates[0]));
    if (way == 2) CHECK_OK(carom_body_set_position(arena, cart, vec(900, 0)));
    if (way == 3) CHECK_OK(carom_body_set_cell(arena, ledge, 1, 0, 0));
    if (way == 4) CHECK_OK(carom_body_set(arena, ledge, &def));
    if (way == 5) CHECK_OK(carom_body_move(arena, cart, vec(0, 50), CAROM_SLIDE, false, &move));
    if (way == 6) CHECK_OK(carom_body_shove(arena, cart, vec(0, 50)));
    if (way == 7) CHECK_OK(carom_body_impulse(arena, cart, vec(0, 50)));
    run_steps(1, 1);
    CHECK_NEAR(seen(crates[3]).y, -34.5, 1e-6);
  }
}

TEST(a_step_does_not_visit_a_sleeper_until_it_is_woken) {
  open_arena(0.5);
  add_ground();
  const carom_body crate = DYNAMIC(box(20, 20), .y = -10);
  run_steps(40, 1);
  CHECK(is_asleep(crate) && carom_set_next(arena, SET_AWAKE, 0) < 0);
  CHECK_OK(carom_body_impulse(arena, crate, vec(2, 0)));
  run_steps(1, 1);
  CHECK_NEAR(seen(crate).x, 2, 1e-12);
}

// A turned shape's rough bounds hold all of its new path, but it has yet to be linked to the floor.
TEST(a_sleeper_that_is_nudged_does_not_sink_into_the_floor) {
  open_arena(0);
  bound_arena(-500, -500, 500, 500);
  add_ground();
  const carom_body sleeper =
      DYNAMIC(POLYGON({-10, 0}, {0, -10}, {3, -3}, {10, 0}, {0, 10}), .y = -sqrt(50), .angle = CAROM_PI / 4);
  run_steps(40, 1);
  CHECK(is_asleep(sleeper));
  DYNAMIC(circle(1), .y = -2 * sqrt(50) - 3.5, .vy = 1, .bounce = 1);
  for (int i = 0; i < 6; i++) {
    run_steps(1, 1);
    CHECK_NEAR(seen(sleeper).y, -sqrt(50), 1e-6);
  }
}

TEST(sleepers_wake_when_gravity_changes_or_a_solid_appears_in_them) {
  open_arena(0);
  const carom_body ball = DYNAMIC(circle(5), .x = 0);
  run_steps(40, 1);
  SOLID(box(10, 10), .x = 8);
  run_steps(40, 1);
  CHECK_VEC(seen(ball), -2, 0, 1e-12);
  CHECK(is_asleep(ball));
  carom_world_def def = carom_default_world();
  def.gravity.x = -1;
  CHECK_OK(carom_world_configure(arena, &def));
  run_steps(1, 1);
  CHECK_NEAR(seen(ball).x, -3, 1e-12);
}

TEST(a_stack_of_fifty_stands_also_under_a_hundred_times_the_weight) {
  for (int trial = 0; trial < 32; trial++) {
    describe_trial("trial %d", trial);
    open_arena(980);
    const double heavy = trial & 16 ? 90 : 100;
    if (trial & 8) bound_arena(-500, -5000, 500, 0);
    if (!(trial & 8)) add_ground();
    const carom_shape *crate = box(20, 20);
    carom_body crates[51];
    for (int i = 0; i <= 50; i++) {
      crates[i] = SLEEPLESS(crate, .x = i % 3, .y = -10 - (trial & 2 ? 21 : 20) * i,
                            .friction = trial & 4 ? 0.5 : 0, .mass = i == 50 && trial & 1 ? heavy : 1);
    }
    run_steps(150, FRAME);
    const double top = seen(crates[50]).y;
    run_steps(1, FRAME);
    CHECK_NEAR(seen(crates[50]).y, top, 1e-4);
    for (int i = 0; i <= 50; i++) CHECK_VEC(seen(crates[i]), i % 3, -10 - 20 * i, 0.25);
    run_deferred();
  }
}

TEST(a_stack_stays_still_while_the_length_of_a_step_changes) {
  open_arena(980);
  add_ground();
  carom_body top = 0;
  for (int i = 0; i < 10; i++) top = SLEEPLESS(POLYGON({-9, 0}, {9, 0}, {7, -10}, {-7, -10}), .y = -10 * i);
  for (int i = 0; i < 100; i++) {
    run_steps(1, i % 7 ? random_between(0.001, 0.05) : 0);
    CHECK_NEAR(seen(top).y, -90, 1e-3);
  }
}

TEST(friction_stops_a_slide_at_the_rate_of_coulomb) {
  open_arena(0.5);
  add_ground();
  const carom_body crate = DYNAMIC(box(10, 10), .y = -5, .vx = 4, .friction = 0.4);
  run_steps(10, 1);
  CHECK_NEAR(seen(crate).vx, 2, 1e-12);
  run_steps(60, 1);
  CHECK_VEC(seen(crate), 38, -5, 1e-9);
  CHECK(is_asleep(crate));
}

TEST(friction_holds_a_body_on_a_slope_only_up_to_its_angle) {
  for (int holds = 0; holds < 2; holds++) {
    open_arena(0.5);
    SOLID(half_plane(0, 0, 4, 3), .friction = holds ? 0.76 : 0.5);
    const carom_body ball = SLEEPLESS(circle(5), .x = 3, .y = -4);
    run_steps(100, 1);
    CHECK_NEAR(hypot(seen(ball).vx, seen(ball).vy), holds ? 0 : 100 * 0.5 * (0.6 - 0.5 * 0.8), 1e-9);
    if (holds) CHECK_VEC(seen(ball), 3, -4, 1e-9);
  }
}

TEST(a_point_or_line_slides_freely_down_any_slope) {
  for (int trial = 0; trial < trial_count(24, 600); trial++) {
    describe_trial("trial %d", trial);
    open_arena(0.1);
    const double slope = random_between(0.05, 2), x = trial % 5 ? 0 : pow(10, random_between(2, 6));
    const carom_vec far = {900, 900 * slope};
    SOLID(trial % 2 ? POLYGON({0, 0}, {far.x, far.y}, {0, far.y})
                    : chain_of(LIST_OF(carom_vec, {0, 0}, {30, 30 * slope}, {far.x, far.y}), false),
          .x = x);
    const carom_body body =
        DYNAMIC(trial % 3 ? point_shape() : segment(0, 0, 1, -5), .x = x + 1, .y = slope - 1e-3);
    run_steps(100, 1);
    CHECK_NEAR(seen(body).x - x, 1 + 0.1 * 5050 * slope / (1 + slope * slope), 0.01);
    run_deferred();
  }
}

TEST(a_sliding_body_catches_on_no_seam) {
  for (int trial = 0; trial < 48; trial++) {
    describe_trial("trial %d", trial);
    open_arena(0.5);
    const carom_shape *shapes[] = {
        box(12, 12), circle(6), POLYGON({0, 6}, {-6, 0}, {0, -6}, {6, 0}),
        POLYGON({-6, -6}, {6, -6}, {6, 6}, {3, 6}, {3, 0}, {-3, 0}, {-3, 6}, {-6, 6})};
    const int floor = trial / 4 % 3;
    if (floor == 2 && trial % 4 == 2) continue; // a point may rightly prise loose crates apart
    if (floor == 0) SOLID(tiles_from("################|################|", 16), .x = 0);
    if (floor == 2) SOLID(rect_between(0, 16, 256, 32), .x = 0);
    for (int i = 0; i < 16 && floor; i++) SOLID(box(16, 16), .x = 8 + 16 * i, .y = 8, .dynamic = floor == 2);
    const double speed = trial < 24 ? 2 : random_between(0.1, 2.2);
    const carom_body body =
        DYNAMIC(shapes[trial % 4], .x = 16, .y = -6, .vx = speed, .bounce = trial / 12 % 2);
    run_steps(100, 1);
    CHECK_VEC(seen(body), 16 + 100 * speed, -6, 1e-4);
    run_deferred();
  }
}

TEST(a_ball_comes_to_rest_in_a_narrow_wedge_and_in_a_dynamic_cup) {
  open_arena(0.5);
  SOLID(CHAIN({-10, -100}, {0, 0}, {10, -100}), .x = 0);
  const carom_body wedged = DYNAMIC(circle(3), .x = 2, .y = -90, .bounce = 0.5);
  SOLID(box(100, 10), .x = 200, .y = 5);
  const carom_body cup = DYNAMIC(POLYGON({-20, -20}, {0, -5}, {20, -20}, {20, 0}, {-20, 0}), .x = 200,
                                 .y = -10, .friction = 0.2);
  const carom_body held = DYNAMIC(circle(4), .x = 205, .y = -60);
  run_steps(600, 1);
  CHECK_VEC(seen(wedged), 0, -3 * sqrt(101), 1e-6);
  CHECK_VEC(seen(held), seen(cup).x, -10, 0.02);
  CHECK(is_asleep(wedged) && is_asleep(held) && is_asleep(cup));
}

TEST(bodies_that_start_overlapped_part_without_gaining_speed) {
  for (int trial = 0; trial < trial_count(60, 3000); trial++) {
    describe_trial("trial %d", trial);
    open_arena(0);
    const carom_body a = DYNAMIC(random_shape_of(random_kind(true), 20, false), .bounce = 1);
    const carom_body b = SOLID(random_shape_of(random_kind(true), 20, false), .x = random_between(-5, 5),
                               .dynamic = trial % 2);
    run_steps(30, 1);
    CHECK_NEAR(min_of(distance_between(a, b), 0), 0,
               trial % 2 ? 0.2 : 1e-6); // two dynamic bodies have some give
    CHECK_VEC(vec(seen(a).vx, seen(a).vy), 0, 0, 0);
    run_deferred();
  }
}

TEST(a_crushed_body_does_not_come_out_through_the_floor) {
  open_arena(0.4);
  SOLID(rect_between(-300, 8, 300, 10), .x = 0);
  const carom_body press = SOLID(box(100, 40), .y = -30), crate = DYNAMIC(box(16, 16), .x = 0);
  for (int i = 0; i < 40; i++) {
    CHECK_OK(carom_body_shove(arena, press, vec(0, i < 20 ? 1 : -1)));
    run_steps(1, 1);
    CHECK(seen(crate).y <= 0);
  }
}

TEST(a_heap_on_one_spot_spreads_out) {
  open_arena(0);
  carom_body balls[100];
  for (int i = 0; i < 100; i++) balls[i] = DYNAMIC(circle(5), .bounce = 1);
  run_steps(200, 1);
  for (int i = 0; i < 100; i++) {
    CHECK_NEAR(hypot(seen(balls[i]).x, seen(balls[i]).y), 0, 150);
    for (int j = 0; j < i; j++) CHECK(distance_between(balls[i], balls[j]) > -0.01);
  }
}

TEST(a_sleeper_on_a_ledge_reports_no_hit_when_it_is_woken) {
  open_arena(0.3);
  const carom_body lift = SOLID(rect_between(-900, 0, 900, 4), .one_way = true);
  const carom_body ball = DYNAMIC(circle(4), .y = -4, .report_hits = true);
  run_steps(60, 1);
  CHECK(is_asleep(ball));
  for (int i = 0; i < 20; i++) {
    CHECK_OK(carom_body_shove(arena, lift, i < 10 ? vec(0.7, 0) : vec(0, -0.7)));
    CHECK_EQUAL(run_steps(1, 1).count, 0);
  }
}

TEST(a_ball_on_a_curved_rail_keeps_its_speed) {
  enum { JOINTS = 64 };
  const double speeds[] = {0.4, 1.6, 7.2, 29};
  carom_vec rail[JOINTS + 1];
  for (int i = 0; i <= JOINTS; i++)
    rail[i] = vec(100 * sin(i * CAROM_PI / JOINTS), 100 * cos(i * CAROM_PI / JOINTS));
  for (int k = 0; k < 4; k++) {
    describe_trial("speed %g", speeds[k]);
    open_arena(0);
    SOLID(chain_of(rail, JOINTS + 1, false), .x = 0);
    const carom_body ball = DYNAMIC(circle(5.3), .x = -20, .y = 94.7, .vx = speeds[k]);
    run_steps((int)(400 / speeds[k]), 1);
    CHECK(seen(ball).x < 0 && seen(ball).y < 0);
    CHECK_NEAR(hypot(seen(ball).vx, seen(ball).vy) / speeds[k], 1, 0.002);
  }
}

TEST(a_body_comes_off_a_point_that_lies_by_a_seam_between_its_pieces) {
  open_arena(0);
  const carom_body body =
      DYNAMIC(COMPOUND(carom_place(box(20, 10), 0, -5), carom_place(box(20, 10), 0, 5)), .x = 0);
  const carom_body pin = SOLID(point_shape(), .x = 3, .y = 0.3);
  run_steps(30, 1);
  CHECK_NEAR(distance_between(body, pin), 0, 1e-6);
}
