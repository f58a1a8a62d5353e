#include "core/base/tolerances.h"
#include "support/arena.h"

TEST(a_solid_child_of_a_dynamic_body_carries_cargo_and_a_character) {
  open_arena(0.3);
  add_ground();
  const carom_body cart = DYNAMIC(box(20, 20), .y = -10, .vx = 2);
  SOLID(box(90, 4), .parent = cart, .y = -14, .friction = 1);
  const carom_body crate = DYNAMIC(box(16, 16), .x = 20, .y = -34, .vx = 2, .rotates = true),
                   hero = SOLID(box(8, 8), .x = -30, .y = -30, .platformer = true);
  run_steps(100, 1);
  CHECK_VEC(seen(cart), 200, -10, 1e-9);
  CHECK_VEC(seen(crate), 220, -34, 1e-6);
  CHECK_VEC(seen(hero), 170, -30, 1e-6);
}

TEST(cargo_falls_with_the_child_that_it_lies_on_and_stays_on_top_as_the_parent_bounces) {
  open_arena(0.5);
  add_ground();
  const carom_body ball = DYNAMIC(circle(10), .y = -400, .bounce = 0.7);
  SOLID(box(90, 1), .parent = ball, .y = -20.5);
  const carom_body crate = DYNAMIC(box(4, 4), .x = 30, .y = -423);
  for (int step = 0; step < 500; step++) {
    CHECK_EQUAL(run_steps(1, 1).count, 0);
    const double gap = seen(ball).y - 23 - seen(crate).y;
    CHECK(gap >= -CAROM_GIVE);
    if (step < 30) CHECK_NEAR(gap, 0, 1e-9);
  }
  CHECK(is_asleep(ball) && is_asleep(crate));
  CHECK_NEAR(seen(crate).y, -33, CAROM_SLOP);
}

TEST(a_child_strikes_what_it_sweeps_into_when_its_parent_is_set_going_within_a_step) {
  open_arena(0);
  DYNAMIC(circle(5), .x = -60, .vx = 200, .bounce = 1);
  const carom_body parent = DYNAMIC(circle(5), .x = 0);
  SOLID(box(2, 20), .parent = parent, .y = 40);
  const carom_body ball = DYNAMIC(circle(4), .x = 55, .y = 40, .bounce = 1);
  run_steps(1, 1);
  CHECK_VEC(seen(parent), 150, 0, 1e-9);
  CHECK_VEC(seen(ball), 255, 40, 1e-9);
}

TEST(a_child_strikes_with_the_speed_that_the_spin_of_its_parent_gives_it) {
  open_arena(0);
  const carom_body hub = DYNAMIC(circle(5), .spin = 0.5, .rotates = true);
  SOLID(box(40, 2), .parent = hub, .x = 50);
  const carom_body ball = DYNAMIC(circle(4), .x = 60, .y = 5, .bounce = 1);
  run_steps(1, 1);
  CHECK_VEC(vec(seen(ball).vx, seen(ball).vy), 0, 60, 1e-9);
  CHECK_NEAR(seen(hub).spin, 0.5, 0);
}
