#include "core/base/trig.h"
#include "core/base/vec.h"
#include "core/collision/planes.h"
#include "support/check.h"

enum { BODIES = 12 };

static void add_plane(carom_plane_solver *solver, int32_t a, int32_t b, carom_vec normal, double gap) {
  CHECK(CAROM_PUSH(solver->planes, (carom_plane){{a, b}, {normal, vec_negate(normal)}, .gap = gap}));
}

// The conditions of Karush, Kuhn and Tucker, which only the nearest solution meets.
TEST(planes_hold_and_only_those_that_touch_push) {
  for (int32_t trial = 0; trial < trial_count(300, 30000); trial++) {
    describe_trial("trial %d", trial);
    carom_plane_solver solver = {.progress = 1, .scale = 5};
    for (int32_t i = 0; i < BODIES; i++) {
      const carom_vec wish = vec_scale(carom_rotation(random_between(0, 7)), i ? 5 : 0);
      CHECK(CAROM_PUSH(solver.bodies, (carom_plane_body){wish, .is_driven = i == 0}));
    }
    carom_restart_planes(&solver);
    for (int32_t i = 0; i < 4 * BODIES; i++) {
      const int32_t a = random_int(1, BODIES - 1), b = random_int(0, a - 1);
      const carom_vec normal = carom_rotation(random_between(0, 7));
      add_plane(&solver, a, b, normal, random_between(0, 1));
      if (i % 8 == 7) CHECK(carom_solve_planes(&solver) == CAROM_PLANES_SOLVED);
    }
    carom_vec pushes[BODIES] = {0};
    for (int32_t i = 0; i < solver.rows.count; i++) {
      const carom_plane *plane = &solver.planes.items[solver.rows.items[i].plane];
      CHECK(solver.rows.items[i].push >= 0 && plane->is_active);
      for (int side = 0; side < 2; side++)
        pushes[plane->bodies[side]] =
            vec_step(pushes[plane->bodies[side]], plane->normals[side], solver.rows.items[i].push);
    }
    const carom_plane_body *bodies = solver.bodies.items;
    for (int32_t i = 1; i < BODIES; i++)
      CHECK_VEC(vec_sub(bodies[i].delta, bodies[i].wish), pushes[i].x, pushes[i].y, 1e-6);
    for (int32_t i = 0; i < solver.planes.count; i++) {
      const carom_plane *plane = &solver.planes.items[i];
      const double gap = plane->gap + vec_dot(plane->normals[0], vec_sub(bodies[plane->bodies[0]].delta,
                                                                         bodies[plane->bodies[1]].delta));
      CHECK(gap > -1e-7 && (gap < 1e-7 || !plane->is_active));
    }
    carom_free_planes(&solver);
  }
}

TEST(a_jam_tells_how_far_the_push_gets_and_which_planes_are_to_blame) {
  carom_plane_solver solver = {.progress = 1, .scale = 10};
  for (int32_t i = 0; i < 3; i++)
    CHECK(CAROM_PUSH(solver.bodies, (carom_plane_body){vec(i == 1 ? 10 : 0, 0), .is_driven = i < 2}));
  carom_restart_planes(&solver);
  add_plane(&solver, 1, 2, vec(-1, 0), 1);
  add_plane(&solver, 2, 0, vec(0, -1), 0);
  add_plane(&solver, 2, 0, vec(-1, 0), 3);
  CHECK(carom_solve_planes(&solver) == CAROM_PLANES_JAMMED);
  CHECK_NEAR(solver.progress, 0.4, 1e-15);
  for (int32_t i = 0; i < 3; i++) CHECK_EQUAL(solver.planes.items[i].blame, i != 1);
  carom_free_planes(&solver);
}
