#include "core/base/tolerances.h"
#include "core/base/trig.h"
#include "support/arena.h"

static carom_mass mass_of(carom_body body) {
  carom_mass mass;
  CHECK_OK(carom_body_mass(arena, body, &mass));
  return mass;
}

static carom_placed placed_of(carom_body body) {
  carom_placed placed;
  CHECK_OK(carom_body_placed(arena, body, &placed));
  return placed;
}

// The centre and the inertia, for a mass of 1, of the points of a fine grid that it holds.
static carom_mass sampled_mass(const carom_placed *placed, int *count) {
  enum { SIDE = 160 };
  carom_box box;
  CHECK_OK(carom_bounds(placed, &box));
  carom_vec sum = {0, 0};
  double squares = 0;
  *count = 0;
  for (int i = 0; i < SIDE * SIDE; i++) {
    const int row = i / SIDE;
    const carom_vec at = {box.left + (box.right - box.left) * (i % SIDE + random_between(0, 1)) / SIDE,
                          box.top + (box.bottom - box.top) * (row + random_between(0, 1)) / SIDE};
    bool inside;
    CHECK_OK(carom_contains_point(placed, at, &inside));
    if (!inside) continue;
    sum = vec_add(sum, at);
    squares += vec_dot(at, at);
    ++*count;
  }
  const carom_vec centre = vec_scale(sum, 1.0 / max_int(*count, 1));
  return (carom_mass){centre, squares / max_int(*count, 1) - vec_dot(centre, centre)};
}

TEST(the_mass_of_any_shape_is_that_of_the_points_in_it) {
  int checked = 0;
  for (int trial = 0; trial < trial_count(40, 2000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    open_arena(0);
    const carom_body body = DYNAMIC(random_shape_of(random_kind(true), 20, false), .rotates = true,
                                    .angle = random_between(0, 7), .flip_x = trial % 2, .scale = 1.5);
    const carom_placed placed = placed_of(body);
    int count;
    const carom_mass sampled = sampled_mass(&placed, &count), mass = mass_of(body);
    CHECK(mass.inertia > 0);
    if (count < 4000 || sampled.inertia < 1) continue;
    CHECK_VEC(mass.center, sampled.center.x, sampled.center.y, 0.02 * sqrt(sampled.inertia));
    CHECK_NEAR(mass.inertia / sampled.inertia, 1, 0.02);
    checked++;
  }
  CHECK(checked > 15);
}

TEST(no_shape_that_spins_leaves_a_cage_that_turns_or_is_crushed_in_it) {
  const carom_vec corners[] = {{-90, -70}, {95, -80}, {90, 70}, {0, 100}, {-100, 75}};
  for (int trial = 0; trial < trial_count(10, 1000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    open_arena(trial % 2 ? 0.3 : 0);
    const double speed = pow(10, random_between(0, 3));
    carom_body bodies[12];
    for (int i = 0; i < 12; i++) {
      const int row = i / 4;
      bodies[i] = DYNAMIC(random_shape_of(random_kind(true), 8, false), .x = -60 + 40 * (i % 4),
                          .y = -40 + 40 * row, .vx = random_between(-speed, speed),
                          .vy = random_between(-speed, speed), .spin = random_between(-speed, speed) / 20,
                          .rotates = i % 5 > 0, .mass = pow(10, random_between(-1, 1)),
                          .bounce = random_int(0, 2) / 2.0, .rolling_friction = i % 2 * 0.1);
    }
    const carom_body cage = SOLID(chain_of(corners, 5, true), .kinematic = true, .spin = trial % 3 * 0.02);
    const carom_shape *inside = POLYGON(corners[0], corners[1], corners[2], corners[3], corners[4]);
    for (int step = 0; step < 40; step++) {
      CHECK_EQUAL(run_steps(1, 1).count, 0);
      carom_placed room = placed_of(cage);
      room.shape = inside;
      for (int i = 0; i < 12; i++) {
        bool is_inside;
        CHECK_OK(carom_contains_point(&room, mass_of(bodies[i]).center, &is_inside));
        CHECK(is_inside);
      }
    }
  }
}

TEST(a_shove_with_a_turn_launches_a_ball_and_carries_a_rider) {
  open_arena(0);
  const carom_body plank = SOLID(rect_between(-100, 0, 100, 8), .x = 0);
  const carom_body ball = DYNAMIC(circle(5), .x = 50, .y = -5, .bounce = 1),
                   rider = SOLID(circle(5), .x = -60, .y = -5, .platformer = true);
  CHECK_OK(carom_body_shove_turning(arena, plank, vec(0, 0), -0.1));
  CHECK_VEC(seen(rider), -60 * cos(0.1), 60 * sin(0.1) - 5 / cos(0.1), 0.6);
  CHECK_NEAR(distance_between(rider, plank), 0, 1e-6);
  run_steps(1, 1);
  CHECK_VEC(vec(seen(ball).vx, seen(ball).vy), 0, -10, 1e-9);
  CHECK_STATUS(carom_body_shove_turning(arena, plank, vec(0, 0), NAN), CAROM_INVALID_ARGUMENT);
}

TEST(a_door_drives_a_crate_into_a_character_who_gives_way_until_a_wall) {
  open_arena(0);
  SOLID(rect_between(-10, -20, 0, 20), .kinematic = true, .vx = 2);
  DYNAMIC(box(10, 10), .x = 10);
  const carom_body hero = SOLID(box(10, 10), .x = 30, .pushable = true);
  SOLID(rect_between(100, -20, 110, 20), .x = 0);
  CHECK_EQUAL(run_steps(30, 1).count, 0);
  CHECK_NEAR(seen(hero).x, 75, 0.01);
  const carom_event_list events = run_steps(11, 1);
  CHECK(events.count == 1 && events.items[0].type == CAROM_CRUSH && events.items[0].a == hero);
  CHECK_NEAR(seen(hero).x, 95, 1e-9);
}

TEST(a_dynamic_platformer_body_rides_a_kinematic_lift_with_no_friction) {
  open_arena(0.5);
  SOLID(rect_between(-20, 0, 20, 8), .kinematic = true, .vx = 3, .vy = 2);
  const carom_body rider = DYNAMIC(box(10, 10), .y = -5, .platformer = true);
  run_steps(50, 1);
  CHECK_VEC(seen(rider), 150, 95, 1e-9);
  CHECK_VEC(vec(seen(rider).vx, seen(rider).vy), 0, 0, 0);
}

TEST(an_impulse_at_a_point_spins_a_body_whose_places_in_the_step_can_then_be_read) {
  open_arena(0);
  const carom_body plank = DYNAMIC(rect_between(0, 0, 12, 6), .rotates = true, .mass = 2);
  CHECK_OK(carom_body_impulse_at(arena, plank, vec(0, 10), vec(12, 3)));
  run_steps(1, 1);
  CHECK_VEC(mass_of(plank).center, 6, 8, 1e-12);
  carom_placed half;
  carom_vec centre;
  CHECK_OK(carom_body_interpolate(arena, plank, 0.5, &half));
  CHECK_OK(carom_to_global(&half, vec(6, 3), &centre));
  CHECK_VEC(centre, 6, 5.5, 1e-12);
  CHECK_NEAR(half.angle, 1, 1e-12);
  CHECK_STATUS(carom_body_interpolate(arena, plank, 1.5, &half), CAROM_INVALID_ARGUMENT);
}

// Friction holds a body in so narrow a notch against any push along its faces.
TEST(a_ball_that_is_wedged_in_a_notch_of_a_turning_solid_goes_round_with_it) {
  open_arena(0);
  const carom_vec notch[] = {{60, -10}, {100, 0}, {60, 10}};
  const carom_body wheel = SOLID(chain_of(notch, 3, false), .kinematic = true, .spin = 0.05, .friction = 1);
  const double distance = 100 - 4 * sqrt(17);
  const carom_body ball =
      DYNAMIC(circle(4), .x = distance, .vy = 0.05 * distance, .spin = 0.05, .rotates = true, .friction = 1);
  for (int step = 0; step < 400; step++) CHECK_EQUAL(run_steps(1, 1).count, 0);
  const double angle = seen(wheel).angle;
  CHECK_VEC(seen(ball), distance * cos(angle), distance * sin(angle), 0.05);
}

TEST(a_row_that_just_fits_across_a_turning_drum_is_not_crushed) {
  open_arena(0);
  const carom_vec corners[] = {{-50, -6}, {50, -6}, {50, 6}, {-50, 6}};
  const carom_body drum = SOLID(chain_of(corners, 4, true), .kinematic = true, .spin = 0.05);
  carom_body last = 0;
  for (int x = -45; x < 50; x += 10)
    last = DYNAMIC(box(10, 12), .x = x, .vy = 0.05 * x, .spin = 0.05, .rotates = true);
  for (int step = 0; step < 400; step++) CHECK_EQUAL(run_steps(1, 1).count, 0);
  const double angle = seen(drum).angle;
  CHECK_VEC(seen(last), 45 * cos(angle), 45 * sin(angle), CAROM_GIVE);
}

// Sliding along a wall that turns, it uses up the impacts of a step.
TEST(a_fast_stick_that_cannot_turn_stays_in_a_cage_that_turns) {
  const carom_vec corners[] = {{-90, -70}, {95, -80}, {90, 70}, {0, 100}, {-100, 75}};
  for (int speed = 100; speed < 1000; speed += 50) {
    describe_trial("speed %d", speed);
    open_arena(0);
    SOLID(chain_of(corners, 5, true), .kinematic = true, .spin = 0.04);
    const carom_body stick = DYNAMIC(segment(-6, -3, 6, 3), .vx = speed, .vy = speed / 3.0);
    for (int step = 0; step < 20; step++) {
      CHECK_EQUAL(run_steps(1, 1).count, 0);
      CHECK(distance_between(stick, carom_world_body_at(arena, 0)) >= 0);
      CHECK(hypot(seen(stick).x, seen(stick).y) < 125);
    }
  }
}
