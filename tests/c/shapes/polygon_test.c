// Polygons as people give them, and the pieces that they are cut into.
#include "core/base/exact.h"
#include "core/shapes/mesh.h"
#include "core/shapes/shape.h"
#include "support/queries.h"

static double hull_area(const carom_hull *hull) {
  double twice = 0;
  for (int32_t i = 0; i < hull->count; i++)
    twice += vec_cross(hull->points[i], hull->points[(i + 1) % hull->count]);
  return twice / 2;
}

static double area_of_pieces(const carom_shape *shape) {
  if (shape->form == CAROM_FORM_CONVEX) return hull_area(&shape->hull);
  double area = 0;
  // The last leaf of the tree is its last node.
  const carom_box_node *last = shape->mesh->tree;
  while (last->second_child) last = shape->mesh->tree + last->second_child;
  for (int32_t i = 0; i <= (last - shape->mesh->tree) / 2; i++)
    area += hull_area(&shape->mesh->pieces[i].hull);
  return area;
}

static carom_crossing crossing_of(const carom_vec *points, const int32_t *sizes, int32_t rings) {
  carom_crossing crossing;
  carom_shape *none;
  CHECK_STATUS(carom_make_polygon(points, sizes, rings, &crossing, &none), CAROM_SELF_CROSSING);
  return crossing;
}

TEST(repeated_collinear_and_closing_points_are_accepted) {
  const carom_shape *shape =
      POLYGON({0, 0}, {20, 0}, {40, 0}, {40, 10}, {10, 10}, {10, 10}, {10, 40}, {0, 40}, {0, 0});
  CHECK_EQUAL(area_of_pieces(shape), 700);
  CHECK(contains(at_origin(shape), 5, 30) && !contains(at_origin(shape), 25, 25));
}

TEST(an_outline_that_crosses_itself_names_the_two_edges) {
  carom_crossing found = crossing_of((carom_vec[]){{0, 0}, {10, 10}, {10, 0}, {0, 10}}, (int32_t[]){4}, 1);
  CHECK(found.first == 0 && found.second == 2);
  found = crossing_of((carom_vec[]){{0, 0}, {0, 0}, {2, 2}, {10, 10}, {10, 0}, {7, 3}, {0, 10}},
                      (int32_t[]){7}, 1);
  CHECK(found.first == 2 && found.second == 5);
  // Exactly at a corner.
  found = crossing_of((carom_vec[]){{0, 0}, {5, 5}, {10, 12}, {10, 0}, {0, 10}}, (int32_t[]){5}, 1);
  CHECK(found.first <= 1 && found.second == 3);
  const carom_vec star[] = {{0, -10}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}};
  CHECK(crossing_of(star, (int32_t[]){5}, 1).second > 0);
}

TEST(a_hole_must_lie_within_the_outline) {
  carom_vec points[] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {20, 1}, {22, 1}, {22, 3}};
  carom_crossing found = crossing_of(points, (int32_t[]){4, 3}, 2);
  CHECK(found.first >= 4 && found.second == -1);
  points[4].x = 5;
  found = crossing_of(points, (int32_t[]){4, 3}, 2);
  CHECK(found.first == 1 && found.second >= 4);
}

TEST(a_polygon_with_no_area_is_a_line_or_a_point) {
  CHECK_EQUAL(distance(AT(circle(1), 5, 3), at_origin(POLYGON({4, 0}, {0, 0}, {10, 0}, {7, 0}))), 2);
  CHECK_EQUAL(distance(AT(circle(1), 5, 6), at_origin(POLYGON({2, 2}, {2, 2}, {2, 2}))), 4);
  CHECK_EQUAL(distance(AT(circle(1), 13, 5), at_origin(POLYGON({0, 0}, {10, 0}, {10, 10}, {10, 0}))), 2);
  CHECK(POLYGON({0, 0}, {0.1, 0.3}, {0.3, 0.9}, {0.2, 0.6}, {0.7, 2.1})->has_thin);
}

TEST(holes_may_touch_the_outline_or_be_joined_to_it) {
  const carom_vec touching[] = {{0, 0}, {10, 0}, {10, 10}, {0, 10}, {5, 0}, {7, 4}, {3, 4}};
  carom_shape *shape;
  CHECK_OK(carom_make_polygon(touching, (int32_t[]){4, 3}, 2, NULL, &shape));
  CHECK_EQUAL(area_of_pieces(keep_shape(shape)), 92);
  CHECK_EQUAL(distance(AT(point_shape(), 5, 3.5), at_origin(shape)), 0.5);
  const carom_shape *keyhole =
      POLYGON({0, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 0}, {3, 3}, {3, 7}, {7, 7}, {7, 3}, {3, 3});
  CHECK_EQUAL(area_of_pieces(keyhole), 84);
  CHECK_EQUAL(distance(AT(point_shape(), 1, 1), at_origin(keyhole)), -1);
}

TEST(an_outline_may_close_with_rounding_noise_in_any_direction) {
  for (int i = 0; i < 25; i++) {
    const int row = i / 5;
    const carom_vec end = {30 + (i % 5 - 2) * 2e-14, 7 + (row - 2) * 2e-14};
    describe_trial("trial %d", i);
    CHECK_NEAR(area_of_pieces(POLYGON({30, 7}, {50, 8}, {30, 27}, {10, 8}, end)), 400, 1e-9);
  }
}

TEST(rings_that_touch_still_do_after_a_turn_has_rounded_them) {
  // One hole touches the outline's side, and the other shares part of an edge with the first.
  const carom_vec drawn[] = {{0, 0}, {10, 0}, {10, 10}, {0, 10}, {5, 0},
                             {8, 4}, {2, 4},  {4, 4},   {6, 4},  {5, 7}};
  for (int i = 0; i < 500; i++, run_deferred()) {
    const carom_vec turn = carom_rotation(random_between(0, 7)), shift = {i % 2 * 1e6, 3.3};
    carom_vec points[10];
    for (int k = 0; k < 10; k++) points[k] = vec_add(vec_turn(drawn[k], turn), shift);
    describe_trial("trial %d", i);
    carom_shape *shape;
    CHECK_OK(carom_make_polygon(points, (int32_t[]){4, 3, 3}, 3, NULL, &shape));
    CHECK_NEAR(area_of_pieces(keep_shape(shape)), 85, 1e-6);
  }
}

TEST(a_true_crossing_is_named_however_small_and_whatever_noise_is_beside_it) {
  const carom_vec dipping[] = {{0, 0}, {10, 0}, {10, 10}, {5, -1e-6}, {0, 10}};
  CHECK_EQUAL(crossing_of(dipping, (int32_t[]){5}, 1).first, 0);
  const carom_vec noisy[] = {{0, 0}, {20, 0}, {20, 5}, {10, -1e-15}, {5, 10}, {15, 20}, {15, 10}, {0, 20}};
  const carom_crossing found = crossing_of(noisy, (int32_t[]){8}, 1);
  CHECK(found.first == 4 && found.second == 6);
}

static int winding_at(const carom_vec *points, int32_t count, carom_vec at) {
  int winding = 0;
  for (int32_t i = 0; i < count; i++) {
    const carom_vec from = points[i], to = points[(i + 1) % count];
    if ((from.y <= at.y) != (to.y <= at.y) && carom_turn(from, to, at) == (to.y > from.y ? 1 : -1))
      winding += to.y > from.y ? 1 : -1;
  }
  return winding;
}

static bool lines_cross(carom_vec a, carom_vec b, carom_vec c, carom_vec d) {
  return carom_turn(a, b, c) * carom_turn(a, b, d) < 0 && carom_turn(c, d, a) * carom_turn(c, d, b) < 0;
}

// Where the line that leaves a point ends, through any points that are on its way.
static carom_vec end_of_line(const carom_vec *points, int32_t count, int32_t from) {
  carom_vec end = points[(from + 1) % count];
  for (int32_t i = 2; i < count && carom_turn(points[from], end, points[(from + i) % count]) == 0; i++)
    end = points[(from + i) % count];
  return end;
}

static bool has_plain_crossing(const carom_vec *points, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    for (int32_t j = 0; j < i; j++) {
      const carom_vec a = points[i], c = points[j];
      const carom_vec b = end_of_line(points, count, i), d = end_of_line(points, count, j);
      if (lines_cross(a, b, c, d) || lines_cross(a, points[(i + 1) % count], c, points[j + 1])) return true;
    }
  }
  return false;
}

// On so small a lattice, outlines touch and retrace themselves in every way there is.
TEST(any_outline_is_either_refused_for_a_reason_or_covered_exactly) {
  int accepted = 0;
  for (int i = 0; i < trial_count(20000, 3000000); i++, run_deferred()) {
    carom_vec points[9];
    const int32_t count = random_int(3, 9);
    for (int32_t k = 0; k < 2 * count; k++) ((double *)points)[k] = random_int(0, 3);
    describe_trial("trial %d", i);
    carom_shape *shape;
    const carom_status status = carom_make_polygon(points, &count, 1, &(carom_crossing){0}, &shape);
    const double area = hull_area(&(carom_hull){count, points, NULL});
    if (status == CAROM_OK) {
      accepted++;
      CHECK_EQUAL(area_of_pieces(keep_shape(shape)), fabs(area));
      for (int k = 0; k < 8; k++) {
        const carom_vec at = vec(random_between(0, 3), k * 0.371 + 0.013);
        CHECK_EQUAL(contains(at_origin(shape), at.x, at.y), winding_at(points, count, at) != 0);
      }
    } else if (!has_plain_crossing(points, count)) {
      bool is_unsound = status == CAROM_EMPTY_SHAPE && area == 0;
      for (int k = 0; k < 90 * 90 && !is_unsound; k++) {
        const int row = k / 90,
                  winding = winding_at(points, count, vec(k % 90 / 30.0 + 0.001, row / 30.0 + 0.0017));
        is_unsound = winding != 0 && winding != (area > 0 ? 1 : -1);
      }
      CHECK(is_unsound);
    }
  }
  CHECK(accepted > 3000);
}

static const carom_shape *wavy_disc(int32_t count, double radius, double wave) {
  static carom_vec points[CAROM_MAX_POINTS];
  for (int32_t i = 0; i < count; i++)
    points[i] = vec_scale(carom_rotation(2 * CAROM_PI * i / count), radius - (i % 2 ? wave : 0));
  const carom_shape *shape = polygon_of(points, count);
  CHECK_NEAR(area_of_pieces(shape), hull_area(&(carom_hull){count, points, NULL}), 1e-9 * radius * radius);
  return shape;
}

TEST(an_outline_may_have_as_many_points_as_the_limit) {
  const carom_placed gear = at_origin(wavy_disc(CAROM_MAX_POINTS, 1000, 20));
  CHECK_NEAR(distance(AT(circle(5), 1010, 0), gear), 5, 1e-9);
  CHECK_NEAR(contact(AT(circle(50), 0, 1040), gear).depth, 10, 1e-3);
  CHECK_NEAR(distance(AT(point_shape(), 0, 0), gear), -980, 1e-6);
  carom_shape *none;
  CHECK_STATUS(carom_make_polygon(&(carom_vec){0}, (int32_t[]){CAROM_MAX_POINTS + 1}, 1, NULL, &none),
               CAROM_LIMIT);
}

TEST(large_convex_polygons_part_by_the_shortest_way) {
  const carom_shape *disc = wavy_disc(4000, 100, 0);
  const carom_contact found = contact(AT(disc, 30, 40), at_origin(disc));
  CHECK_NEAR(found.depth, 150, 1e-4);
  CHECK_VEC(found.normal, 0.6, 0.8, 2e-3);
}

// The signed area of all closed outlines, and how many outlines there are.
static double outlined_area(carom_placed a, int *count) {
  carom_bytes bytes;
  CHECK_OK(carom_outlines(&a, (carom_box){-100, -100, 100, 100}, 1e-3, &bytes));
  defer(carom_free, bytes.data);
  double area = 0;
  *count = 0;
  for (carom_vec *at = (carom_vec *)bytes.data; (uint8_t *)at < bytes.data + bytes.size;
       at += 1 + (int)at->x, ++*count)
    area += at->y * hull_area(&(carom_hull){(int32_t)at->x, at + 1, NULL});
  return area;
}

TEST(outlines_enclose_a_shape_with_holes_wound_the_other_way) {
  const struct {
    const carom_shape *shape;
    double area;
    int count;
  } cases[] = {{point_shape(), 0, 1},
               {circle(10), 100 * CAROM_PI, 1},
               {ellipse(10, 5), 50 * CAROM_PI, 1},
               {capsule(30, 10), 200 + 25 * CAROM_PI, 1},
               {rounded_box(10, 10, 2), 84 + 4 * CAROM_PI, 1},
               {POLYGON({0, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}), 12, 1},
               {chain_of(LIST_OF(carom_vec, {0, 0}, {4, 0}, {4, 4}), true), 0, 1},
               {pixels_from("###.|#.#.|###.|...#|"), 9, 3},
               {tiles_from("##/|-..|", 2), 14, 3},
               {COMPOUND(AT(box(2, 2), 0, 0), AT(box(2, 3), 9, 0), AT(box(2, 2), 900, 0)), 10, 2}};
  for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
    int count;
    describe_trial("case %zu", i);
    const size_t which = i / 2;
    const carom_placed a = {cases[which].shape, 1, 2, 0.5, 2, i % 2};
    CHECK_NEAR(outlined_area(a, &count), 4 * cases[which].area, 0.15);
    CHECK_EQUAL(count, cases[which].count);
  }
  int count;
  CHECK(outlined_area(at_origin(half_plane(0, 0, 1, 0)), &count) >= 20000 && count == 1);
}
