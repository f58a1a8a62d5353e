#include "support/arena.h"

static bool hurt(carom_body body, double damage, double invincible_for) {
  bool was_hurt;
  CHECK_OK(carom_body_hurt(arena, body, damage, invincible_for, &was_hurt));
  return was_hurt;
}

TEST(the_reach_box_lies_before_the_bounds_on_each_side) {
  const carom_placed hero = carom_place(rect_between(0, 0, 20, 30), 100, 200);
  const carom_box expected[] = {
      {90, 172, 130, 200}, {90, 230, 130, 258}, {72, 190, 100, 240}, {120, 190, 148, 240}};
  for (carom_facing facing = CAROM_UP; facing <= CAROM_RIGHT; facing++) {
    carom_box reach;
    CHECK_OK(carom_reach_box(&hero, facing, 28, 10, &reach));
    CHECK_VEC(vec(reach.left, reach.top), expected[facing].left, expected[facing].top, 0);
    CHECK_VEC(vec(reach.right, reach.bottom), expected[facing].right, expected[facing].bottom, 0);
  }
}

TEST(bad_combat_arguments_are_refused) {
  open_arena(0);
  const carom_placed hero = carom_place(box(2, 2), 0, 0), ground = carom_place(half_plane(0, 0, 1, 0), 0, 0);
  const carom_body body = SOLID(hero.shape, .life = 1), map = SOLID(ground.shape, .y = 50);
  carom_box reach;
  bool was_hurt;
  carom_event_list events;
  CHECK_STATUS(carom_reach_box(&hero, CAROM_UP, -1, 0, &reach), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_reach_box(&hero, CAROM_UP, 1, -2, &reach), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_reach_box(&ground, CAROM_UP, 1, 0, &reach), CAROM_OBSTACLE_ONLY);
  CHECK_STATUS(carom_body_hurt(arena, body, -1, 0, &was_hurt), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_hurt(arena, body, 1, INFINITY, &was_hurt), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_hurt(arena, 0, 1, 0, &was_hurt), CAROM_STALE_BODY);
  CHECK_STATUS(carom_body_knock_back(arena, body, vec(2e9, 0), 1), CAROM_LIMIT);
  CHECK_STATUS(carom_body_knock_back(arena, map, vec(1, 0), 1), CAROM_OBSTACLE_ONLY);
  CHECK_STATUS(carom_world_step(arena, NAN, &events), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_world_step(NULL, 1, &events), CAROM_INVALID_ARGUMENT);
  CHECK_EQUAL(seen(body).life, 1);
}

TEST(life_runs_down_to_zero_and_no_further) {
  open_arena(0);
  const carom_body monster = SOLID(box(2, 2), .life = 3);
  CHECK(hurt(monster, 2, 0));
  CHECK_EQUAL(seen(monster).life, 1);
  CHECK(hurt(monster, 2, 0));
  CHECK_EQUAL(seen(monster).life, 0);
}

TEST(timers_last_a_whole_number_of_steps_exactly_at_any_rate) {
  const double rates[] = {1, 24, 30, 60, 144, 0.06};
  const int lengths[] = {1, 3, 80, 1000};
  for (int trial = 0; trial < 24; trial++, run_deferred()) {
    const double rate = rates[trial % 6];
    const int length = lengths[trial / 6];
    describe_trial("%d steps at %g", length, rate);
    open_arena(0);
    const carom_body hero = SOLID(box(2, 2), .life = 2);
    CHECK(hurt(hero, 1, length / rate));
    CHECK_OK(carom_body_knock_back(arena, hero, vec(10 * rate, 0), length / rate));
    for (int step = 0; step < length; step++) {
      CHECK(!hurt(hero, 1, 0));
      run_steps(1, 1 / rate);
    }
    CHECK_EQUAL(seen(hero).life, 1);
    CHECK(hurt(hero, 1, 0));
    const double end = seen(hero).x;
    CHECK_NEAR(end, 10 * length, 1e-8);
    run_steps(1, 1 / rate);
    CHECK_EQUAL(seen(hero).x, end);
  }
}

TEST(a_knock_back_that_ends_within_a_step_slides_for_its_part_of_it) {
  open_arena(0);
  const carom_body monster = SOLID(box(2, 2), .x = 0);
  CHECK_OK(carom_body_knock_back(arena, monster, vec(8, -4), 2.25));
  run_steps(1, 0);
  run_steps(5, 1);
  CHECK_VEC(seen(monster), 18, -9, 0);
}

TEST(a_knock_back_slides_along_a_thin_wall_and_sets_off_sensors) {
  open_arena(0);
  SOLID(box(1, 1000), .x = 50.5);
  SOLID(box(2, 50), .x = 20, .sensor = true);
  const carom_body monster = SOLID(box(10, 10), .x = 0);
  CHECK_OK(carom_body_knock_back(arena, monster, vec(5000, 10), 2));
  CHECK_EQUAL(run_steps(1, 1).count, 2);
  run_steps(2, 1);
  CHECK_VEC(seen(monster), 45, 20, 1e-9);
}

TEST(a_new_knock_back_replaces_the_last_and_a_new_body_does_not_inherit_one) {
  open_arena(0);
  const carom_body monster = SOLID(box(2, 2), .x = 0);
  CHECK_OK(carom_body_knock_back(arena, monster, vec(1, 0), 100));
  CHECK_OK(carom_body_knock_back(arena, monster, vec(0, 1), 100));
  run_steps(3, 1);
  CHECK_VEC(seen(monster), 0, 3, 0);
  CHECK_OK(carom_body_remove(arena, monster));
  const carom_body heir = SOLID(box(2, 2), .x = 0);
  run_steps(1, 1);
  CHECK_VEC(seen(heir), 0, 0, 0);
}

TEST(a_knock_back_beyond_the_limits_stops_at_them) {
  open_arena(0);
  const carom_body monster = SOLID(box(2, 2), .x = 5e8);
  CHECK_OK(carom_body_knock_back(arena, monster, vec(1e9, 0), 1e9));
  run_steps(2, 1e8);
  CHECK_EQUAL(seen(monster).x, CAROM_MAX_NUMBER);
}
