// Energy is kept where nothing should take it, and never grows. A body that catches on nothing gathers speed
// where it stands, so that shows here too.
#include "core/base/trig.h"
#include "support/arena.h"

enum { GRAVITY = 980, PIPE_RADIUS = 150, MOST_FACES = 300 };

// As a height above y = 0. The last term makes it constant for a body in free fall.
static double energy_of(carom_body body) {
  const carom_body_def def = seen(body);
  carom_mass mass;
  CHECK_OK(carom_body_mass(arena, body, &mass));
  const double kinetic = (def.vx * def.vx + def.vy * def.vy + mass.inertia * def.spin * def.spin) / 2;
  return kinetic / GRAVITY - mass.center.y + def.vy / 120;
}

static double energy_gained(carom_body body, int steps) {
  const double energy = energy_of(body);
  run_steps(steps, 1 / 60.0);
  return energy_of(body) - energy;
}

static void open_half_pipe(int faces) {
  carom_vec pipe[MOST_FACES + 1];
  for (int i = 0; i <= faces; i++) pipe[i] = vec_scale(carom_rotation(i * CAROM_PI / faces), PIPE_RADIUS);
  open_arena(GRAVITY);
  SOLID(chain_of(pipe, faces + 1, false), .x = 0);
}

// It lies along the pipe, `inset` from it.
static carom_body add_to_pipe(const carom_shape *shape, double angle, double inset, double bounce) {
  const carom_vec at = vec_scale(carom_rotation(angle), PIPE_RADIUS - inset);
  return DYNAMIC(shape, .x = at.x, .y = at.y, .angle = angle - CAROM_PI / 2, .rotates = true,
                 .friction = SLIPPERY, .bounce = bounce);
}

TEST(shapes_that_turn_and_have_no_friction_keep_their_energy_in_a_half_pipe) {
  const carom_shape *shapes[] = {circle(3), box(12, 6), box(30, 6)};
  for (int i = 0; i < 3; i++) {
    open_half_pipe(77);
    CHECK_NEAR(energy_gained(add_to_pipe(shapes[i], 0.3, 4, 0), 600), 0, 1);
  }
}

TEST(a_ball_that_turns_keeps_its_energy_on_a_curve_whose_faces_are_far_smaller_than_it) {
  open_half_pipe(MOST_FACES);
  CHECK_NEAR(energy_gained(add_to_pipe(circle(10), 0.6, 10.01, 0), 600), 0, 0.1);
}

// It starts against the pipe.
static carom_body slide_into_pipe(const carom_shape *shape, double angle, double bounce) {
  const carom_body body = add_to_pipe(shape, angle, PIPE_RADIUS, bounce);
  carom_move move;
  CHECK_OK(
      carom_body_move(arena, body, vec_scale(carom_rotation(angle), PIPE_RADIUS), CAROM_STOP, false, &move));
  return body;
}

TEST(long_shapes_keep_their_energy_on_coarse_and_fine_curves) {
  const carom_shape *shapes[] = {box(50, 8), box(70, 8), capsule(42, 12)};
  const int faces[] = {32, 100, MOST_FACES};
  for (int i = 0; i < 9; i++) {
    describe_trial("shape %d, %d faces", i % 3, faces[i / 3]);
    open_half_pipe(faces[i / 3]);
    CHECK_NEAR(energy_gained(slide_into_pipe(shapes[i % 3], 0.6, 0), 1200), 0, 0.5);
  }
}

TEST(a_light_wheel_keeps_pace_with_its_heavy_chassis_through_bends) {
  open_half_pipe(77);
  const carom_body chassis = add_to_pipe(box(40, 6), 0.9, 24, 0);
  carom_body_def def = seen(chassis);
  def.mass = 200;
  CHECK_OK(carom_body_set(arena, chassis, &def));
  carom_body wheel = 0;
  for (int side = -1; side <= 1; side += 2) {
    carom_joint_def axle = carom_default_joint(CAROM_HINGE);
    axle.a = wheel = add_to_pipe(circle(8), 0.9 + 0.15 * side, 8, 0);
    axle.b = chassis;
    axle.anchor_a = vec(seen(wheel).x, seen(wheel).y);
    CHECK_OK(carom_world_join(arena, &axle, &(carom_joint){0}));
  }
  for (int step = 0; step < 300; step++) {
    run_steps(1, 1 / 60.0);
    const carom_body_def a = seen(wheel), b = seen(chassis);
    const carom_vec way = carom_unit(vec(a.x - b.x, a.y - b.y));
    CHECK_NEAR(vec_dot(vec(a.vx - b.vx, a.vy - b.vy), way), 0, 2);
  }
}

TEST(elastic_shapes_that_tumble_keep_their_energy_in_a_half_pipe) {
  const carom_shape *shapes[] = {box(20, 10), box(50, 8), capsule(42, 12), ellipse(20, 6)};
  for (int i = 0; i < 12; i++) {
    describe_trial("shape %d, start %d", i % 4, i / 4);
    open_half_pipe(100);
    CHECK_NEAR(energy_gained(slide_into_pipe(shapes[i % 4], 0.6 + 0.11 * (i - i % 4) / 4, 1), 600), 0, 0.5);
  }
}

TEST(an_elastic_shape_slides_on_at_its_own_pace_under_drag_on_a_lift_and_when_it_is_struck_from_above) {
  for (int rotates = 0; rotates < 2; rotates++) {
    open_arena(GRAVITY);
    const carom_body lift = SOLID(box(2000, 20), .y = 10, .kinematic = true);
    const carom_body body = DYNAMIC(box(40, 10), .y = -5, .vx = 3, .drag = 0.5, .bounce = 1,
                                    .rotates = rotates, .friction = SLIPPERY);
    DYNAMIC(circle(5), .y = -100, .mass = 5);
    for (int step = 0; step < 120; step++) {
      carom_body_def def = seen(lift);
      def.vy = 20 * sin(step / 20.0);
      CHECK_OK(carom_body_set(arena, lift, &def));
      run_steps(1, 1 / 60.0);
    }
    CHECK_NEAR(seen(body).vx, 3 * exp(-1), 1e-3);
  }
}

TEST(a_row_of_boxes_gains_no_energy_in_a_half_pipe) {
  open_half_pipe(77);
  double energy = 0;
  for (int i = 0; i < 5; i++) energy += energy_of(add_to_pipe(box(12, 12), 0.3 + 0.1 * i, 6.2, 0));
  run_steps(3000, 1 / 60.0);
  for (int i = 1; i <= 5; i++) energy -= energy_of(carom_world_body_at(arena, i));
  CHECK(energy > 0);
}

// The contact of one of its slivers with the corner seems buried by that of a thicker piece.
TEST(a_polygon_with_a_hole_does_not_catch_on_the_corner_of_a_tile) {
  const carom_vec points[] = {{4.36, 0.45},  {0.43, 7.5},   {-6.14, 4.98}, {-7.81, 2},     {-2.91, -2.04},
                              {0.02, -3.85}, {6.48, -4.52}, {-1.29, 2.23}, {-1.29, -2.23}, {2.57, 0}};
  carom_shape *shape;
  CHECK_OK(carom_make_polygon(points, (int32_t[]){7, 3}, 2, NULL, &shape));
  open_arena(GRAVITY);
  SOLID(tiles_from("\\##|###|", 16), .x = -16, .y = 144);
  CHECK(energy_gained(DYNAMIC(keep_shape(shape), .x = -8.003, .y = 130.345, .angle = -4.3261, .vx = 187.62,
                              .vy = 200.02, .spin = 1.04, .rotates = true, .friction = SLIPPERY),
                      60) < 0);
}

// One of its edges lies along the side of a tile, and goes on past the end of that.
TEST(a_polygon_does_not_catch_in_a_gap_that_it_only_just_fits) {
  const carom_shape *shape =
      POLYGON({10.77, 0.82}, {10.08, 6.79}, {8.23, 9.96}, {1.31, 7.67}, {-1.22, 13.27}, {-2.99, 6.23},
              {-7.35, 8.64}, {-14.04, 3.93}, {-7.15, 0.18}, {-8.35, -2.07}, {-9.01, -9.93}, {-6.22, -11.04},
              {-1.76, -11.1}, {2.45, -6.95}, {3.65, -5.61}, {4.64, -4.07}, {7.34, -1.07});
  for (int vx = 0; vx < 10; vx++) {
    describe_trial("vx %d", vx);
    open_arena(GRAVITY);
    SOLID(tiles_from("/..|..\\|###|", 16), .x = 32, .y = 128);
    const carom_body body = DYNAMIC(shape, .x = 60.909, .y = 138.887, .angle = 1.7388, .vx = vx, .vy = 8.77,
                                    .spin = -0.73, .rotates = true, .friction = SLIPPERY, .bounce = 0.64);
    CHECK(energy_gained(body, 60) < 0.1);
  }
}

TRIALS(no_shape_gains_energy_in_a_rough_bowl, 20, 3000) {
  carom_vec rim[MOST_FACES];
  const int faces = random_int(12, MOST_FACES);
  const double roughness = random_between(0, 600.0 / faces);
  for (int i = 0; i < faces; i++)
    rim[i] = vec_scale(carom_rotation(2 * i * CAROM_PI / faces), PIPE_RADIUS + random_between(0, roughness));
  open_arena(GRAVITY);
  SOLID(chain_of(rim, faces, true), .x = 0);
  SOLID(random_shape_of(random_kind(true), 20, false), .y = 90);
  const carom_shape *shape = random_shape_of(random_kind(true), random_between(6, 20), false);
  const double vx = random_between(-300, 300), spin = random_between(-5, 5), bounce = random_int(0, 2) / 2.0;
  const carom_body body =
      DYNAMIC(shape, .vx = vx, .spin = spin, .rotates = true, .bounce = bounce, .friction = SLIPPERY);
  // The timing of bounces may lend it what one step's travel is worth.
  CHECK(energy_gained(body, 600) < 12);
}
