// Worked answers for the simple shapes, and what their constructors refuse.
#include "core/base/transform.h"
#include "support/queries.h"

TEST(winding_does_not_change_a_triangle) {
  const carom_shape *triangles[] = {POLYGON({0, 0}, {40, 0}, {0, 30}), POLYGON({0, 30}, {40, 0}, {0, 0})};
  for (int i = 0; i < 2; i++) {
    CHECK_NEAR(distance(AT(circle(5), 100, 100), at_origin(triangles[i])), 111, 1e-13);
    CHECK_CONTACT(AT(circle(5), 6, 9), at_origin(triangles[i]), 11, -1, 0);
  }
}

TEST(a_box_with_no_height_is_a_segment) {
  const carom_placed flat = at_origin(rect_between(200, 200, 230, 200));
  CHECK_EQUAL(distance(AT(circle(10), 20, 200), flat), 170);
  CHECK_CONTACT(AT(circle(10), 215, 194), flat, 4, 0, -1);
}

TEST(a_sweep_from_resting_contact_is_blocked_only_by_what_it_moves_into) {
  const carom_placed mover = at_origin(rect_between(0, 0, 10, 10));
  const carom_placed room = at_origin(
      COMPOUND(at_origin(rect_between(-50, 10, 200, 20)), at_origin(rect_between(60, -20, 70, 10))));
  const carom_hit wall = sweep(mover, 100, 0, room), floor = sweep(mover, 0, 5, room);
  CHECK(wall.found && wall.time == 0.5 && !wall.inside);
  CHECK_VEC(wall.normal, -1, 0, 0);
  CHECK_VEC(wall.point, 60, 5, 0);
  CHECK(!sweep(mover, 0, -5, room).found && !sweep(mover, 50, 0, room).found &&
        !sweep(mover, 0, 0, room).found);
  CHECK(floor.found && floor.time == 0 && !floor.inside);
  CHECK_VEC(floor.normal, 0, -1, 0);
}

TEST(corners_that_only_touch_are_no_hit_and_a_tie_gives_the_vertical_normal) {
  const carom_placed mover = at_origin(rect_between(0, 20, 10, 30)),
                     solid = at_origin(rect_between(10, 0, 30, 20));
  CHECK(!sweep(mover, -4, -6, solid).found);
  const carom_hit tie = sweep(mover, 5, -5, solid);
  CHECK(tie.found && tie.time == 0);
  CHECK_VEC(tie.normal, 0, 1, 0);
}

TEST(a_ray_that_starts_inside_says_so_for_every_shape) {
  const carom_placed shapes[] = {at_origin(circle(20)),
                                 at_origin(box(40, 40)),
                                 at_origin(ellipse(20, 30)),
                                 at_origin(POLYGON({-20, -20}, {20, -20}, {20, 20}, {-20, 20})),
                                 AT(tiles_from("##|##|", 20), -20, -20),
                                 {pixels_from("####|####|####|####|"), -20, -20, 0, 10, false},
                                 at_origin(half_plane(20, 0, 20, 1))};
  for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
    describe_trial("shape %zu", i);
    const carom_hit hit = raycast(shapes[i], 5, 0, 40, 0), entering = raycast(shapes[i], 20, 0, -5, 0);
    CHECK(hit.found && hit.inside && hit.time == 0);
    CHECK_VEC(hit.normal, 1, 0, 0);
    CHECK(!raycast(shapes[i], 20, 0, 5, 1).found);
    CHECK(entering.found && !entering.inside && entering.time == 0);
    CHECK_VEC(entering.normal, 1, 0, 0);
    CHECK_EQUAL(raycast(shapes[i], 30, 0, -10, 0).time, 1);
    CHECK(raycast(shapes[i], 20, 0, 0, 0).found && !raycast(shapes[i], 21, 0, 0, 0).found);
  }
}

TEST(a_ray_hits_a_point_only_on_its_line) {
  const carom_placed dot = AT(point_shape(), 60, 25);
  CHECK(!raycast(dot, 0, 0, 100, 0).found);
  CHECK_EQUAL(raycast(dot, 0, 25, 100, 0).time, 0.6);
}

TEST(a_ray_hits_what_it_grazes_and_a_sweep_does_not) {
  const carom_placed square = at_origin(box(20, 20)), disc = at_origin(circle(10)),
                     dot = AT(point_shape(), -20, -10);
  CHECK_EQUAL(raycast(square, -20, -10, 40, 0).time, 0.25);
  CHECK_VEC(raycast(square, -20, -10, 40, 0).normal, -1, 0, 0);
  CHECK_EQUAL(raycast(disc, -20, -10, 40, 0).time, 0.5);
  CHECK_EQUAL(raycast(at_origin(segment(0, -10, 9, -10)), -20, -10, 40, 0).time, 0.5);
  CHECK(!sweep(dot, 40, 0, square).found && !sweep(dot, 40, 0, disc).found);
}

TEST(an_ellipse_is_not_a_circle) {
  const carom_placed oval = at_origin(ellipse(40, 10));
  CHECK_EQUAL(distance(AT(circle(5), 0, 18), oval), 3);
  CHECK_CONTACT(AT(circle(5), 0, 14), oval, 1, 0, 1);
  CHECK_CONTACT(AT(circle(5), 44, 0), oval, 1, 1, 0);
  // Deep inside on the long axis, the nearest edge is off that axis.
  CHECK_NEAR(distance(AT(point_shape(), 30, 0), oval), -10 * sqrt(1 - 900.0 / 1500), 1e-13);
}

// Two ellipses are put a known way apart along a normal that they share.
TEST(ellipses_of_any_proportions_are_exact) {
  for (int i = 0; i < trial_count(3000, 300000); i++, run_deferred()) {
    const carom_vec normal = carom_rotation(random_between(0, 7));
    carom_placed pair[2];
    carom_vec tips[2];
    double size = 0, tightest = INFINITY;
    for (int k = 0; k < 2; k++) {
      const double rx = pow(10, random_between(-2, 5)), ry = pow(10, random_between(-2, 5));
      pair[k] = (carom_placed){ellipse(rx, ry), 0, 0, random_between(0, 7), 1, false};
      const carom_transform t = transform_of(&pair[k]);
      const carom_vec local = untransform_vector(&t, normal),
                      unit = carom_unit(vec(local.x * rx, local.y * ry));
      tips[k] = transform_point(&t, vec(unit.x * rx, unit.y * ry));
      size += max_of(rx, ry);
      tightest = min_of(tightest, min_of(rx * rx / ry, ry * ry / rx));
    }
    const double gap = i % 2 ? size * pow(10, random_between(-6, 0)) : -tightest * random_between(0, 1);
    pair[0] = moved(moved(pair[0], vec_add(tips[0], tips[1]), 1), normal, gap);
    describe_trial("trial %d", i);
    CHECK_NEAR(distance(pair[0], pair[1]), gap, 1e-13 * size);
    if (gap < 0) continue;
    CHECK_NEAR(sweep(pair[0], -2 * gap * normal.x, -2 * gap * normal.y, pair[1]).time, 0.5,
               1e-13 * size / gap);
  }
}

TEST(touching_is_not_overlapping_near_or_far) {
  for (int far = 0; far < 2; far++) {
    const double x = far * 999999000.0;
    const carom_placed square = AT(box(10, 10), x, 0);
    const carom_placed touching[] = {
        AT(box(10, 10), x + 10, 3),       AT(circle(5), x + 8, 9),
        AT(point_shape(), x + 5, 0),      AT(ellipse(7, 2), x + 12, 1),
        AT(half_plane(2, 9, 8, 1), x, 0), at_origin(rect_between(x + 5, 0, x + 9, 4))};
    for (size_t i = 0; i < sizeof touching / sizeof *touching; i++) {
      describe_trial("shape %zu at %g", i, x);
      const carom_placed other = touching[i];
      CHECK_EQUAL(distance(square, other), 0);
      CHECK(!overlaps(square, other) && overlaps(moved(square, vec(1, 0), 1e-6), other));
    }
  }
  CHECK(overlaps(AT(box(10, 10), 1e9 - 10 + 0x1p-23, 0), AT(box(10, 10), 1e9, 0)));
}

TEST(moving_by_a_contact_frees_a_shape_with_nothing_to_spare) {
  for (int i = 0; i < 3000; i++, run_deferred()) {
    const double x = pow(10, random_between(0, 8.9));
    const carom_placed a = {
        random_shape_of(random_kind(true), 20, false), x + 3, x, random_between(0, 7), 1, false};
    const carom_placed b = AT(random_shape_of(random_kind(false), 20, false), x, x - 2);
    const carom_contact found = contact(a, b);
    describe_trial("trial %d leaves %g of %g at %g", i, distance(moved(a, found.normal, found.depth), b),
                   found.depth, x);
    CHECK(!overlaps(moved(a, found.normal, found.depth), b));
  }
}

TEST(a_half_plane_drawn_left_to_right_is_solid_below) {
  const carom_placed ground = at_origin(half_plane(0, 100, 1, 100));
  CHECK(contains(ground, -1e9, 100) && contains(ground, 5, 1e9) && !contains(ground, 0, 99));
  CHECK_CONTACT(AT(circle(5), 1e8, 1e6), ground, 1e6 - 95, 0, -1);
  CHECK_EQUAL(sweep(AT(box(10, 10), 0, -5), 1e6, 400, ground).time, 0.25);
  const carom_box box = bounds(ground);
  CHECK(box.top == 100 && box.left == -INFINITY && box.right == INFINITY && box.bottom == INFINITY);
}

TEST(a_region_is_what_all_of_its_half_planes_share) {
  const carom_placed corner = at_origin(REGION({0, 100}, {1, 100}, {200, 0}, {200, 1}, {0, 50}, {1, 50}));
  CHECK_EQUAL(distance(AT(point_shape(), 500, -300), corner), 500);
  CHECK(bounds(corner).right == 200 && bounds(corner).top == 100 && bounds(corner).left == -INFINITY);
  const carom_placed peak = {corner.shape, 0, 0, -CAROM_PI / 4, 1, false};
  CHECK_NEAR(bounds(peak).top, -100 / sqrt(2), 1e-12);

  const carom_placed square =
      at_origin(REGION({0, 0}, {1, 0}, {9, 9}, {0, 9}, {9, 0}, {9, 1}, {0, 9}, {0, 0}, {0, 0}, {5, 0}));
  CHECK(bounds(square).right == 9 && bounds(square).bottom == 9);
  CHECK_EQUAL(sweep(square, 0, 182, corner).time, 0.5);

  carom_shape *none;
  CHECK_STATUS(carom_make_region((carom_vec[]){{0, 5}, {1, 5}, {1, 5}, {0, 5}}, 2, &none), CAROM_EMPTY_SHAPE);
  CHECK_STATUS(carom_make_half_plane(vec(1, 1), vec(1, 1), &none), CAROM_INVALID_ARGUMENT);
}

TEST(an_unbounded_region_may_have_many_sides) {
  // Below the tangents of the parabola y = x^2.
  carom_vec lines[2 * 41];
  for (int i = 0; i <= 40; i++) {
    const double x = i * 7 % 41 - 20;
    lines[i + i] = vec(x, x * x);
    lines[i + i + 1] = vec(x + 1, x * x + 2 * x);
  }
  const carom_placed hill = at_origin(region_of(lines, 2 * 41));
  CHECK_EQUAL(distance(AT(circle(1), 0, -4), hill), 3);
  CHECK(overlaps(AT(point_shape(), 0, 380), hill) && contains(hill, 1000, 1e6) && !contains(hill, 10, 99));
  CHECK_NEAR(distance(AT(point_shape(), 0, 1e5), hill), -(1e5 + 400) / sqrt(1601), 1e-9);
  CHECK(bounds(hill).top == 0 && bounds(hill).bottom == INFINITY);
  // It is stored as a compound, but its user gave it no parts.
  const carom_hit hit = sweep(AT(circle(1), 0, -5), 0, 8, hill);
  CHECK_EQUAL(hit.time, 0.5);
  CHECK_EQUAL(hit.part, -1);
}

TEST(a_placed_shape_is_mirrored_then_scaled_then_turned_then_moved) {
  const carom_placed a = {rect_between(1, 0, 3, 1), 100, 50, CAROM_PI / 2, 2, true};
  carom_vec point;
  CHECK_OK(carom_to_global(&a, vec(3, 1), &point));
  CHECK_VEC(point, 98, 44, 0);
  CHECK_OK(carom_to_local(&a, point, &point));
  CHECK_VEC(point, 3, 1, 0);
  CHECK(bounds(a).left == 98 && bounds(a).top == 44 && bounds(a).right == 100 && bounds(a).bottom == 48);
  bool meet;
  CHECK_OK(carom_bounds_overlap(&a, &(carom_placed){circle(2), 102, 46, 0, 1, false}, &meet));
  CHECK(!meet);
  CHECK_OK(carom_bounds_overlap(&a, &(carom_placed){circle(2), 101.9, 49.9, 0, 1, false}, &meet));
  CHECK(meet);
}

TEST(bad_shapes_and_poses_are_refused_by_name) {
  carom_shape *none = NULL;
  CHECK_STATUS(carom_make_circle(-1, &none), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_circle(2e9, &none), CAROM_LIMIT);
  CHECK_STATUS(carom_make_circle(1, NULL), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_ellipse(NAN, 1, &none), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_box(4, 2, 1.5, &none), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_rect(0, 0, -1, 1, &none), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_compound(NULL, 0, &none), CAROM_EMPTY_SHAPE);
  CHECK(!none);

  const carom_placed disc = at_origin(circle(1)), ground = at_origin(half_plane(0, 0, 1, 0)),
                     map = at_origin(tiles_from("#|", 8));
  bool result;
  carom_hit hit;
  CHECK_STATUS(carom_overlaps(&disc, &(carom_placed){disc.shape, NAN, 0, 0, 1, false}, &result),
               CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_overlaps(&disc, &(carom_placed){disc.shape, 0, 0, 0, 0, false}, &result),
               CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_overlaps(&ground, &map, &result), CAROM_OBSTACLE_ONLY);
  CHECK_STATUS(carom_sweep(&map, vec(1, 0), &disc, &hit), CAROM_OBSTACLE_ONLY);
  CHECK_STATUS(carom_raycast(&disc, vec(0, 0), vec(2e9, 0), &hit), CAROM_LIMIT);
}

TEST(compounds_nest_as_deep_as_the_limit_and_no_deeper) {
  carom_placed part = at_origin(circle(1));
  for (int depth = 0; depth < CAROM_MAX_DEPTH; depth++) part = AT(compound_of(&part, 1), 1, 0);
  CHECK_EQUAL(raycast(part, 0, 0, 62, 0).time, 0.5);
  carom_shape *none;
  CHECK_STATUS(carom_make_compound(&part, 1, &none), CAROM_LIMIT);

  part = at_origin(circle(1));
  for (int doublings = 0; doublings < 19; doublings++) part = at_origin(COMPOUND(part, part));
  CHECK_STATUS(carom_make_compound((carom_placed[]){part, part}, 2, &none), CAROM_LIMIT);
}
