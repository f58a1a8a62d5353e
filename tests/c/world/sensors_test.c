#include "support/arena.h"

#include <string.h>

#define SENSOR(shape, ...) SOLID(shape, .sensor = true, __VA_ARGS__)

static void walk(carom_body body, double dx, double dy) {
  CHECK_OK(carom_body_move(arena, body, vec(dx, dy), CAROM_SLIDE, false, &(carom_move){0}));
}

static void teleport(carom_body body, double x, double y) {
  CHECK_OK(carom_body_set_position(arena, body, vec(x, y)));
}

// Takes a step, whose events must be these: '>' for an enter and '<' for a leave.
#define STEP_GIVES(expected) step_gives(__LINE__, expected)
static const carom_event *step_gives(int line, const char *expected) {
  const carom_event_list events = run_steps(1, 1);
  char actual[32] = {0};
  for (int32_t i = 0; i < events.count && i < 31; i++) actual[i] = "><hctub"[events.items[i].type];
  if (strcmp(actual, expected) != 0)
    fail_test(__FILE__, line, "the events were \"%s\", not \"%s\"", actual, expected);
  return events.items;
}

TEST(a_fast_body_enters_and_leaves_a_thin_sensor_within_one_step_but_a_teleport_does_neither) {
  open_arena(0);
  const carom_body sensor = SENSOR(rect_between(49, -20, 51, 20), .x = 0);
  const carom_body ball = DYNAMIC(circle(2), .vx = 100);
  const carom_event *events = STEP_GIVES("><");
  CHECK_NEAR(events[0].time, 0.47, 1e-12);
  CHECK_NEAR(events[1].time, 0.53, 1e-12);
  CHECK(events[0].a == sensor && events[0].b == ball && events[1].a == sensor && events[1].b == ball);
  teleport(ball, 0, 0);
  CHECK_OK(carom_body_impulse(arena, ball, vec(-100, 0)));
  STEP_GIVES("");
}

TEST(a_sensor_does_not_block_and_gives_one_enter_and_one_leave) {
  open_arena(0);
  SENSOR(rect_between(20, 0, 30, 10), .x = 0);
  const carom_body hero = SOLID(rect_between(0, 0, 10, 10), .x = 0);
  walk(hero, 15, 0);
  CHECK_EQUAL(seen(hero).x, 15);
  CHECK_NEAR(STEP_GIVES(">")->time, 10 / 15.0, 1e-12);
  walk(hero, 5, 0);
  STEP_GIVES("");
  walk(hero, 40, 0);
  CHECK_NEAR(STEP_GIVES("<")->time, 0.25, 1e-12);
}

TEST(touching_a_sensor_or_grazing_it_is_not_entering_it) {
  open_arena(0);
  SENSOR(rect_between(20, 0, 30, 10), .x = 0);
  const carom_body hero = SOLID(rect_between(0, 0, 10, 10), .x = 0);
  walk(hero, 10, 0);
  STEP_GIVES("");
  walk(hero, 0, 10);
  walk(hero, 100, 0);
  STEP_GIVES("");
}

TEST(a_dry_run_and_an_undone_move_set_off_nothing) {
  open_arena(0);
  SENSOR(box(4, 4), .x = 20);
  SOLID(box(4, 40), .x = 50);
  const carom_body hero = SOLID(box(4, 4), .x = 0);
  CHECK_OK(carom_body_move(arena, hero, vec(30, 0), CAROM_SLIDE, true, &(carom_move){0}));
  CHECK_OK(carom_body_move(arena, hero, vec(90, 0), CAROM_UNDO, false, &(carom_move){0}));
  STEP_GIVES("");
}

TEST(each_kind_of_body_passes_through_each_kind_of_sensor_with_one_enter_and_one_leave) {
  int passes = 0;
  for (int trial = 0; trial < trial_count(600, 100000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    open_arena(0);
    const double far = trial % 3 ? 0 : 1e8;
    const carom_body sensor =
        SENSOR(random_shape_of(random_kind(true), 10, trial % 2), .x = far, .angle = trial % 4);
    const carom_body body =
        SOLID(random_shape_of(random_kind(true), 6, trial % 2), .x = far - 1000, .y = trial % 7);
    carom_placed a, b;
    carom_hit hit;
    CHECK_OK(carom_body_placed(arena, body, &a));
    CHECK_OK(carom_body_placed(arena, sensor, &b));
    CHECK_OK(carom_sweep(&a, vec(2000, 0), &b, &hit));
    walk(body, 2000, 0);
    const carom_event *events = STEP_GIVES(hit.found ? "><" : "");
    if (!hit.found) continue;
    CHECK_NEAR(events[0].time, hit.time, 1e-9);
    CHECK(events[1].time >= events[0].time && events[1].time < 0.52);
    passes++;
  }
  CHECK(passes > 300);
}

TEST(a_sensor_of_many_tiles_counts_as_one) {
  open_arena(0);
  SENSOR(tiles_from("########|", 8), .x = 20);
  const carom_body hero = SOLID(box(4, 4), .y = 4);
  for (int i = 0; i < 30; i++) walk(hero, 4, 0);
  STEP_GIVES("><");
}

TEST(sensors_on_the_way_are_reported_in_order_also_round_a_corner) {
  open_arena(0);
  add_ground();
  const carom_body second = SENSOR(box(2, 2), .x = 80, .y = -2), first = SENSOR(box(2, 2), .x = 10, .y = -12);
  SENSOR(box(2, 2), .x = 50, .y = -12); // on the straight line from start to end
  walk(SOLID(box(2, 4), .y = -22), 100, 100);
  const carom_event *events = STEP_GIVES("><><");
  CHECK(events[0].a == first && events[2].a == second);
  CHECK_NEAR(events[2].time, 0.78, 1e-9);
}

TEST(the_events_of_a_step_are_in_order_of_time) {
  open_arena(0);
  SENSOR(box(10, 1000), .x = 100);
  const carom_body slow = DYNAMIC(circle(1), .vx = 120), fast = DYNAMIC(circle(1), .y = 50, .vx = 400);
  const carom_event *events = STEP_GIVES("><><");
  CHECK(events[0].b == fast && events[2].b == slow);
}

TEST(a_child_sets_off_sensors_on_its_parents_way_but_not_those_of_its_own_family) {
  open_arena(0);
  const carom_body gate = SENSOR(box(2, 2), .x = 50, .y = 20);
  const carom_body parent = SOLID(box(4, 4), .angle = CAROM_PI / 2, .layer = 1);
  const carom_body child = SOLID(box(2, 2), .x = 10, .parent = parent, .layer = 1);
  const carom_body grandchild = SOLID(box(2, 2), .x = 10, .parent = child, .layer = 1);
  // Its mask accepts its family and not the gate.
  SENSOR(circle(30), .parent = parent, .layer = 1, .collides_with = 2);
  walk(parent, 100, 0);
  const carom_event *events = STEP_GIVES("><");
  CHECK(events[0].a == gate && events[0].b == grandchild);
  CHECK_NEAR(events[0].time, 0.48, 1e-12);
}

TEST(adds_and_teleports_are_judged_by_where_they_are_at_the_step_but_a_moved_sensor_is_swept) {
  open_arena(0);
  const carom_body near = SENSOR(box(10, 10), .x = 0), far = SENSOR(box(10, 10), .x = 100);
  const carom_body hero = SOLID(box(2, 2), .x = 100);
  CHECK(STEP_GIVES(">")->a == far);
  teleport(hero, 0, 0);
  CHECK(STEP_GIVES("<>")[1].a == near);
  teleport(hero, 100, 0);
  teleport(hero, 1, 0);
  STEP_GIVES("");
  walk(near, 0, 50);
  STEP_GIVES("<");
  walk(near, 0, -100);
  CHECK_NEAR(STEP_GIVES("><")->time, 0.44, 1e-12);
  teleport(far, 0, 0);
  STEP_GIVES(">");
}

TEST(a_rider_stays_in_a_sensor_that_travels_with_its_lift) {
  open_arena(0);
  const carom_body lift = SOLID(rect_between(-20, 0, 20, 4), .x = 0);
  SENSOR(rect_between(-5, -10, 5, 0), .parent = lift);
  const carom_body rider = SOLID(box(4, 4), .y = -2, .platformer = true);
  STEP_GIVES(">");
  CHECK_OK(carom_body_shove(arena, lift, vec(300, -80)));
  CHECK_EQUAL(seen(rider).x, 300);
  STEP_GIVES("");
}

TEST(removing_either_body_or_a_parent_gives_the_leave) {
  for (int removed = 0; removed < 3; removed++, run_deferred()) {
    open_arena(0);
    const carom_body sensor = SENSOR(box(10, 10), .x = 0), parent = SOLID(box(2, 2), .x = 50);
    const carom_body child = SOLID(box(2, 2), .x = -50, .parent = parent);
    STEP_GIVES(">");
    CHECK_OK(carom_body_remove(arena, (carom_body[]){sensor, parent, child}[removed]));
    const carom_event *leave = STEP_GIVES("<");
    CHECK(leave->a == sensor && leave->b == child);
  }
}

TEST(changing_options_or_shape_enters_and_leaves) {
  open_arena(0);
  const carom_body older = SENSOR(box(10, 10), .x = 0), newer = SENSOR(box(10, 10), .x = 8);
  CHECK(STEP_GIVES(">")->a == older);
  carom_body_def def = seen(older);
  def.sensor = false;
  CHECK_OK(carom_body_set(arena, older, &def));
  const carom_event *events = STEP_GIVES("<>");
  CHECK(events[0].a == older && events[1].a == newer);
  CHECK_OK(carom_body_set_shape(arena, older, box(6, 6)));
  STEP_GIVES("<");
  def.scale = 2;
  CHECK_OK(carom_body_set(arena, older, &def));
  STEP_GIVES(">");
  def.collides_with = 2;
  CHECK_OK(carom_body_set(arena, older, &def));
  STEP_GIVES("<");
}

TEST(an_edited_tile_enters_and_leaves_whichever_body_is_the_sensor) {
  for (int map_senses = 0; map_senses < 2; map_senses++, run_deferred()) {
    open_arena(0);
    const carom_body map = SOLID(tiles_from("#..|", 10), .sensor = map_senses);
    SOLID(box(4, 4), .x = 25, .y = 5, .sensor = !map_senses);
    STEP_GIVES("");
    CHECK_OK(carom_body_set_cell(arena, map, 2, 0, '#'));
    STEP_GIVES(">");
    CHECK_OK(carom_body_set_cell(arena, map, 2, 0, 0));
    STEP_GIVES("<");
  }
}

TEST(a_run_through_a_thousand_coins_takes_each_in_turn) {
  open_arena(0);
  for (int i = 0; i < 1000; i++) SENSOR(circle(2), .x = 10 * (i * 7 % 1000 + 1));
  const carom_body hero = SOLID(box(2, 2), .x = 0);
  walk(hero, 20000, 0);
  const carom_event_list events = run_steps(1, 1);
  CHECK_EQUAL(events.count, 2000);
  for (int32_t i = 0; i < events.count; i++) {
    CHECK_EQUAL(events.items[i].type, i % 2);
    CHECK_EQUAL(seen(events.items[i].a).x, 10 * (i - i % 2) / 2.0 + 10);
  }
}

TEST(a_crowd_in_one_sensor_comes_and_goes_in_any_order_with_one_event_each) {
  enum { CROWD = 3000, STRIDE = 1237, RETURNING = CROWD / 3 };
  static carom_body crowd[CROWD];
  open_arena(0);
  const carom_body field = SENSOR(box(4 * CROWD, 10), .x = 0);
  for (int i = 0; i < CROWD; i++) crowd[i] = SOLID(box(1, 1), .x = i);
  CHECK_EQUAL(run_steps(1, 1).count, CROWD);
  for (int i = 0; i < CROWD; i++) {
    const carom_body body = crowd[i * STRIDE % CROWD];
    teleport(body, i, 100);
    CHECK(STEP_GIVES("<")->b == body);
    if (i % 3) continue;
    teleport(body, i, 0);
    CHECK(STEP_GIVES(">")->b == body);
  }
  CHECK_OK(carom_body_remove(arena, field));
  CHECK_EQUAL(run_steps(1, 1).count, RETURNING);
}

TEST(a_game_that_never_steps_has_a_bounded_queue_that_is_still_paired) {
  open_arena(0);
  const carom_body home = SENSOR(box(4, 4), .x = -50), gate = SENSOR(box(4, 4), .x = 0);
  const carom_body field = SENSOR(box(60, 60), .x = 0), hero = SOLID(box(2, 2), .x = -50);
  STEP_GIVES(">>");
  walk(hero, 40, 0);
  for (int i = 0; i < 30000; i++) walk(hero, i % 2 ? -20 : 20, 0);
  const carom_event_list events = run_steps(1, 1);
  CHECK(events.count > 8000 && events.count < 21000);
  CHECK(events.items[0].a == home && events.items[0].type == CAROM_LEAVE);
  CHECK(events.items[1].a == field && events.items[1].type == CAROM_ENTER);
  CHECK_EQUAL(events.count % 2, 0);
  for (int32_t i = 2; i < events.count; i++)
    CHECK(events.items[i].a == gate && (int32_t)events.items[i].type == i % 2);
}

TEST(a_removal_with_no_room_for_all_of_its_leaves_gives_none) {
  int refusals = 0;
  for (int allocation = 0; allocation < 8; allocation++, run_deferred()) {
    open_arena(0);
    const carom_body sensor = SENSOR(box(1000, 10), .x = 0);
    for (int i = 0; i < 50; i++) {
      SOLID(box(2, 2), .x = 5 * i);
      STEP_GIVES(">");
    }
    carom_allocations_until_failure = allocation;
    const carom_status status = carom_body_remove(arena, sensor);
    carom_allocations_until_failure = -1;
    if (status == CAROM_OUT_OF_MEMORY) {
      STEP_GIVES("");
      CHECK_OK(carom_body_remove(arena, sensor));
      refusals++;
    }
    CHECK_EQUAL(run_steps(1, 1).count, 50);
  }
  CHECK(refusals >= 3);
}
