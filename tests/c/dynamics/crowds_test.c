#include "core/dynamics/state.h"
#include "core/world/broad_phase.h"
#include "core/world/changes.h"
#include "support/arena.h"

static const double FRAME = 1.0 / 60;

static carom_body_def seen_at(int32_t index) { return seen(carom_world_body_at(arena, index)); }

static double energy_of(int count) {
  double energy = 0;
  for (int i = 0; i < count; i++) energy += seen_at(i).mass * (pow(seen_at(i).vx, 2) + pow(seen_at(i).vy, 2));
  return energy;
}

// Of the first `count` bodies, with each other and with any later ones.
static double deepest_overlap(int count) {
  carom_body_list pairs;
  CHECK_OK(carom_world_pairs(arena, &pairs));
  double deepest = 0;
  for (int32_t i = 0; i < pairs.count; i += 2) {
    if ((int32_t)pairs.items[i] >= count && (int32_t)pairs.items[i + 1] >= count) continue;
    deepest = max_of(deepest, -distance_between(pairs.items[i], pairs.items[i + 1]));
  }
  return deepest;
}

// Balls in rows 14 px apart, in a closed room. Gives its width.
static double fill_room(int side, double speed, double bounce, bool can_sleep) {
  for (int i = 0; i < side * side; i++) {
    const int row = i / side;
    SOLID(circle(random_between(4, 6)), .x = 7 + 14 * (i % side) + random_between(-0.9, 0.9),
          .y = 14 * (side - row) - 7, .vx = random_between(-speed, speed),
          .vy = random_between(-speed, speed), .bounce = bounce, .dynamic = true, .can_sleep = can_sleep);
  }
  add_walls(14 * side, 14 * side + 30);
  return 14 * side;
}

TEST(a_gas_keeps_its_energy_and_never_overlaps_at_any_speed) {
  for (int power = 2; power <= 6; power += 2) {
    describe_trial("speed 1e%d", power);
    open_arena(0);
    fill_room(10, pow(10, power), 1, true);
    const double energy = energy_of(100);
    for (int i = 0; i < (power == 2 ? 300 : 4); i++) {
      run_steps(1, FRAME);
      CHECK_NEAR(deepest_overlap(100), 0, 1e-6);
    }
    CHECK_NEAR(energy_of(100) / energy, 1, 1e-9);
  }
}

static const carom_step *last_step(void) { return arena->step.data; }

// Each ball would cross the room several times in a step.
TEST(a_fast_crowd_pairs_each_body_only_with_its_neighbours) {
  open_arena(0);
  for (int i = 0; i < 400; i++) {
    const int row = i / 20;
    DYNAMIC(circle(4), .x = 15 + 30 * (i % 20), .y = 15 + 30 * row, .vx = random_between(-900, 900),
            .vy = random_between(-900, 900), .bounce = 1);
  }
  bound_arena(0, 0, 600, 600);
  const double energy = energy_of(400);
  for (int i = 0; i < 2; i++) {
    run_steps(1, 1);
    CHECK(last_step()->pairs.count < 20 * 400);
    CHECK_NEAR(deepest_overlap(400), 0, 1e-6);
  }
  CHECK_NEAR(energy_of(400) / energy, 1, 1e-9);
  for (int i = 0; i < 400; i++) CHECK(max_of(fabs(seen_at(i).x - 300), fabs(seen_at(i).y - 300)) < 296.001);
}

TEST(a_fast_crowd_changes_nothing_for_bodies_in_another_room) {
  carom_body_def alone[4];
  for (int crowded = 0; crowded < 2; crowded++) {
    open_arena(0);
    DYNAMIC(box(20, 20), .x = 1000, .y = 0);
    DYNAMIC(circle(5), .x = 1300, .y = 200);
    run_steps(40, 1);
    // Late in the step, a paddle and a shot each reach a sleeper. A third body is being eased out of a wall.
    DYNAMIC(circle(5), .x = 1000, .y = 200, .vx = 320, .bounce = 1);
    DYNAMIC(circle(5), .x = 1000, .y = 400);
    SOLID(box(40, 40), .x = 1012, .y = 400);
    SOLID(box(10, 40), .x = 900, .y = 0, .kinematic = true, .vx = 100);
    if (crowded) fill_room(14, 200, 1, true);
    run_steps(1, 1);
    CHECK((last_step()->impact_count > 1000) == crowded);
    for (int i = 0; i < 4; i++) {
      if (!crowded) alone[i] = seen_at(i);
      CHECK_NEAR(seen_at(i).x, alone[i].x, 1e-9);
      CHECK_NEAR(seen_at(i).vx, alone[i].vx, 1e-9);
    }
    CHECK(alone[0].x > 1010 && alone[1].x > 1320 && alone[3].x < 1000);
    run_deferred();
  }
}

TEST(a_pile_settles_with_little_overlap_and_no_jitter) {
  const int side = trial_count(14, 45), count = side * side;
  static carom_body_def before[45 * 45];
  open_arena(980);
  fill_room(side, 0, 0, false);
  for (int i = 0; i < 54; i++) {
    run_steps(10, FRAME);
    CHECK(deepest_overlap(count) <= 0.5);
  }
  for (int i = 0; i < count; i++) before[i] = seen_at(i);
  run_steps(1, FRAME);
  for (int i = 0; i < count; i++) CHECK_VEC(seen_at(i), before[i].x, before[i].y, 0.005);
}

TEST(a_deep_heap_that_falls_takes_few_impacts) {
  enum { COLUMNS = 12, COUNT = 90 * COLUMNS };
  open_arena(980);
  for (int i = 0; i < COUNT; i++) {
    const int row = i / COLUMNS;
    SLEEPLESS(circle(random_between(4, 6)), .x = 7 + 14 * (i % COLUMNS) + random_between(-0.9, 0.9),
              .y = 1290 - 14 * row);
  }
  add_walls(14 * COLUMNS, 1330);
  for (int i = 0; i < 70; i++) {
    run_steps(1, FRAME);
    CHECK(last_step()->impact_count < COUNT);
  }
  CHECK(deepest_overlap(COUNT) <= 0.5);
}

TEST(a_pile_of_bouncy_balls_goes_to_sleep) {
  for (int tenths = 0; tenths <= 8; tenths += 4) {
    describe_trial("bounce 0.%d", tenths);
    open_arena(980);
    fill_room(8, 100, tenths / 10.0, true);
    run_steps(900, FRAME);
    for (int i = 0; i < 64; i++) CHECK(is_asleep(carom_world_body_at(arena, i)));
  }
}

static carom_body add_anything(double x, double y, double speed) {
  return DYNAMIC(random_shape_of(random_kind(true), 8, false), .x = x, .y = y,
                 .vx = random_between(-speed, speed), .vy = random_between(-speed, speed),
                 .angle = random_int(0, 1) * random_between(0, 7), .mass = pow(10, random_between(-2, 2)),
                 .bounce = random_int(0, 2) / 2.0, .friction = random_int(0, 1) * random_between(0, 1),
                 .report_hits = random_int(0, 1));
}

static const carom_vec CAGE[] = {{-90, -70}, {95, -80}, {90, 70}, {0, 100}, {-100, 75}};

static void fill_cage(double speed) {
  for (int i = 0; i < 12; i++) {
    const int row = i / 4;
    add_anything(-60 + 40 * (i % 4), -40 + 40 * row, speed);
  }
  SOLID(chain_of(CAGE, 5, true), .x = 0);
}

// The give is for each face. In a corner, the way out of both at once is longer.
static void check_give_in_cage(const carom_placed *placed, const carom_shape *const lines[5]) {
  for (int i = 0; i < 5; i++) {
    const carom_placed line = carom_place(lines[i], 0, 0);
    carom_closest closest;
    CHECK_OK(carom_find_closest(placed, &line, &closest));
    CHECK(closest.distance >= -0.401);
  }
}

TEST(no_shape_leaves_a_cage_of_lines_or_sinks_into_another_at_any_speed) {
  for (int trial = 0; trial < trial_count(12, 1500); trial++) {
    describe_trial("trial %d", trial);
    open_arena(trial % 2 ? 0.5 : 0);
    fill_cage(pow(10, random_between(0, 5)));
    const carom_placed inside =
        carom_place(POLYGON({-90, -70}, {95, -80}, {90, 70}, {0, 100}, {-100, 75}), 0, 0);
    const carom_shape *lines[5];
    for (int i = 0; i < 5; i++)
      lines[i] = segment(CAGE[i].x, CAGE[i].y, CAGE[(i + 1) % 5].x, CAGE[(i + 1) % 5].y);
    for (int step = 0; step < 40; step++) {
      run_steps(1, 1);
      for (int i = 0; i < 12; i++) {
        carom_placed placed;
        carom_closest closest;
        CHECK_OK(carom_body_placed(arena, carom_world_body_at(arena, i), &placed));
        CHECK_OK(carom_find_closest(&placed, &inside, &closest));
        CHECK(closest.distance <= 0);
        check_give_in_cage(&placed, lines);
        for (int j = 0; j < i; j++)
          CHECK(distance_between(carom_world_body_at(arena, i), carom_world_body_at(arena, j)) >= -0.5);
      }
    }
    run_deferred();
  }
}

TEST(a_point_or_line_that_is_driven_into_a_notch_goes_no_further) {
  for (int trial = 0; trial < trial_count(300, 6000); trial++) {
    describe_trial("trial %d", trial);
    open_arena(0);
    const double mouth = random_between(2, 9), lean = random_between(-3, 3),
                 speed = pow(10, random_between(0, 4));
    const carom_shape *thin = trial % 2 ? point_shape() : segment(0, 0, 0, -6);
    const double x = 0.65 * lean + random_between(-mouth, mouth) / 4;
    SLEEPLESS(thin, .x = x, .y = -13, .vy = speed, .ay = 1, .bounce = random_int(0, 2) / 2.0);
    if (trial % 3) {
      SLEEPLESS(POLYGON({0, 0}, {lean + mouth, -20}, {30, 30}, {-30, 30}, {lean - mouth, -20}), .mass = 100);
      SOLID(rect_between(-1e4, 30, 1e4, 80), .x = 0);
    } else {
      SOLID(chain_of(LIST_OF(carom_vec, {lean - mouth, -20}, {0, 0}, {lean + mouth, -20}), true), .x = 0);
    }
    for (int step = 0; step < 30; step++) {
      run_steps(1, 1);
      CHECK(seen_at(0).y - seen_at(1).y <= 1e-3 || fabs(seen_at(0).x - seen_at(1).x) > 3);
      CHECK_NEAR(deepest_overlap(1), 0, 1e-3);
    }
    run_deferred();
  }
}

TEST(bodies_in_a_row_keep_their_order_at_any_speed_and_mass) {
  for (int trial = 0; trial < trial_count(60, 1500); trial++) {
    describe_trial("trial %d", trial);
    open_arena(0);
    const double speed = pow(10, random_between(0, 7));
    for (int i = 0; i < 6; i++) {
      const carom_shape *shapes[] = {box(4, 4), box(0.01, 8), segment(0, -5, 0, 5), rounded_box(3, 9, 1)};
      DYNAMIC(shapes[random_int(0, 3)], .x = 20 + 30 * i, .y = 50, .vx = random_between(-speed, speed),
              .mass = pow(10, random_between(-3, 3)), .bounce = random_int(0, 2) / 2.0);
    }
    if (trial % 2) add_walls(200, 100);
    if (!(trial % 2)) bound_arena(0, 0, 200, 100);
    for (int step = 0; step < 20; step++) {
      run_steps(1, 1);
      for (int i = 0; i <= 6; i++)
        CHECK((i ? seen_at(i - 1).x : -1e-6) < (i < 6 ? seen_at(i).x : 200 + 1e-6));
    }
    run_deferred();
  }
}

static void disturb_pyramid(int step) {
  const carom_body body = carom_world_body_at(arena, 7);
  carom_body_def def = seen(body);
  if (step == 20) def.friction = 0.1;
  if (step == 30) def.scale = 0.98;
  if (step == 50) def.rotates = false;
  if (step == 60) def.bounce = 0.5;
  if (step % 10 == 0) CHECK_OK(carom_body_set(arena, body, &def));
  if (step == 70) CHECK_OK(carom_body_set_shape(arena, carom_world_body_at(arena, 20), box(18, 20)));
  if (step == 10 || step == 80) SLEEPLESS(box(20, 20), .x = 130 + step, .y = 0, .vy = 25, .rotates = true);
}

TEST(kept_manifolds_are_those_that_a_restored_world_finds) {
  uint64_t hashes[2] = {0};
  int kept = 0;
  for (int restores = 0; restores < 2; restores++) {
    open_arena(0.3);
    for (int row = 0; row < 16; row++)
      for (int i = 0; i < 16 - row; i++)
        SLEEPLESS(box(20, 20), .x = 20 * i + 10 * row + 30, .y = 390 - 20 * row, .rotates = true);
    add_walls(400, 400);
    for (int step = 0; step < 140; step++) {
      disturb_pyramid(step - 50);
      carom_bytes bytes;
      CHECK_OK(carom_world_save(arena, false, &bytes));
      if (restores) CHECK_OK(carom_world_restore(arena, bytes.data, bytes.size));
      carom_free(bytes.data);
      run_steps(1, 1);
      hashes[restores] = hashes[restores] * 31 + hash_of(arena);
      if (!restores) kept += last_step()->manifolds.count;
    }
    run_deferred();
  }
  CHECK(kept > 10000);
  CHECK(hashes[0] == hashes[1]);
}

// Rows of equal bodies meet at the same moments, so the order of ties counts too.
static void fill_mixed_room(int trial) {
  for (int i = 0; i < 150; i++) {
    const int column = i % 15, row = i / 15;
    const double x = 15 + 24 * column, y = 15 + 24 * row;
    if (row < 4) {
      DYNAMIC(trial % 2 ? box(16, 16) : circle(8), .x = x, .y = y, .vx = column % 3 - 1,
              .vy = row % 2 ? -3 : 3, .bounce = 1, .report_hits = true);
    } else {
      add_anything(x, y, column < 5 ? 0 : pow(4, trial % 4));
    }
  }
  if (trial % 3) add_walls(366, 246);
  if (trial % 3 != 1) bound_arena(0, 0, 366, 246);
  if (trial % 5 == 0) SOLID(circle(60), .x = 180, .y = 100, .sensor = true);
}

// Makes one of its trees due for rebuilding.
static void disturb_broad_phase(void) {
  carom_broad_phase *broad = arena->broad_phase;
  for (int32_t i = 0; i < arena->index_count; i++) mark_stale(arena, i);
  broad->overhead[random_int(0, TIER_GROUP)] = CAROM_FAR;
  carom_refresh(arena, 1);
}

TEST(a_step_does_not_depend_on_the_history_of_the_broad_phase) {
  for (int trial = 0; trial < trial_count(4, 120); trial++) {
    describe_trial("trial %d", trial);
    uint64_t hashes[2] = {0};
    for (int disturbed = 0; disturbed < 2; disturbed++) {
      seed_random((uint64_t)trial);
      open_arena(trial % 7 == 2 ? 0.3 : 0);
      fill_mixed_room(trial);
      if (disturbed) arena->broad_phase->scale = 1;
      for (int step = 0; step < 40; step++) {
        if (disturbed) disturb_broad_phase();
        const carom_event_list events = run_steps(1, 1);
        for (int32_t i = 0; i < events.count; i++)
          hashes[disturbed] = hashes[disturbed] * 31 + events.items[i].a + 7 * events.items[i].b;
        hashes[disturbed] += hash_of(arena);
      }
      run_deferred();
    }
    CHECK(hashes[0] == hashes[1]);
  }
}

// A stack that is asleep, a ball that has just been woken under another, and a swarm on its way to both.
static void ambush_sleepers(void) {
  add_walls(400, 200);
  for (int i = 0; i < 4; i++) DYNAMIC(box(20, 20), .x = 200, .y = 190 - 20 * i);
  const carom_body ball = DYNAMIC(circle(10), .x = 300, .y = 190);
  DYNAMIC(circle(10), .x = 300, .y = 170);
  run_steps(40, 1);
  CHECK(is_asleep(ball));
  CHECK_OK(carom_body_impulse(arena, ball, vec(1, 0)));
  for (int i = 0; i < 24; i++)
    DYNAMIC(circle(3), .x = 20 + 20 * (i % 3), .y = 190 - 7 * i, .vx = 150, .bounce = 0.8);
}

static void fill_cage_around_sensor(void) {
  fill_cage(20);
  SOLID(circle(30), .sensor = true);
}

static void fill_fast_room(void) { fill_room(6, 60, 1, true); }

static void fail_each_allocation(void (*fill)(void)) {
  uint64_t expected = 0;
  for (int failing = -1, failures = 1; failures; failing++) {
    describe_trial("allocation %d", failing);
    seed_random(5);
    open_arena(0.5);
    fill();
    failures = failing < 0;
    int64_t countdown = failing;
    for (int step = 0; step < 6; step++) {
      const uint64_t before = hash_of(arena);
      carom_event_list events;
      carom_allocations_until_failure = countdown;
      const carom_status status = carom_world_step(arena, 1, &events);
      failures += countdown >= 0 && carom_allocations_until_failure < 0;
      countdown = carom_allocations_until_failure;
      carom_allocations_until_failure = -1;
      if (status == CAROM_OK) continue;
      CHECK_STATUS(status, CAROM_OUT_OF_MEMORY);
      CHECK(hash_of(arena) == before);
      run_steps(1, 1);
    }
    if (failing < 0) expected = hash_of(arena);
    CHECK(hash_of(arena) == expected);
    run_deferred();
  }
}

TEST(a_step_that_runs_out_of_memory_changes_nothing) {
  fail_each_allocation(fill_cage_around_sensor);
  fail_each_allocation(ambush_sleepers);
  fail_each_allocation(fill_fast_room);
}

TEST(a_shot_does_not_strike_a_crowd_through_what_stops_it) {
  for (int trial = 0; trial < 4; trial++, run_deferred()) {
    const bool wall_is_dynamic = trial & 1, shot_turns = trial & 2;
    describe_trial("trial %d", trial);
    open_arena(900);
    add_ground();
    SOLID(box(4, 100), .y = -50, .dynamic = wall_is_dynamic, .mass = 1e6);
    DYNAMIC(box(20, 20), .x = 30, .y = -10);
    const carom_body top = DYNAMIC(box(20, 20), .x = 30, .y = -30);
    run_steps(5, FRAME);
    const carom_body shot =
        DYNAMIC(box(4, 8), .x = -15, .y = -30, .angle = 0.3, .vx = 6000, .rotates = shot_turns);
    run_steps(1, FRAME);
    CHECK(seen(shot).x < 0);
    CHECK(fabs(seen(top).vx) < 1e-6);
  }
}
