#include "core/shapes/shape.h"
#include "core/world/shape_table.h"
#include "support/body_options.h"
#include "support/world_kit.h"

#include <stdio.h>
#include <string.h>

TEST(a_body_reads_back_every_option_as_it_was_set) {
  carom_world *world = empty_world();
  const carom_body parent = add_at(world, circle(1), 0, 0);
  const carom_body_def given = {1e9,    -0.1, 0.3,  2,    4,    5,    6,     7,     8,      0.9,
                                0.1,    1.1,  -2,   13,   0.4,  15,   16,    17,    parent, 31,
                                0xf0f0, true, true, true, true, true, false, false, true,   18,
                                19,     20,   21,   22,   23,   true, true,  true,  true,   24};
  const carom_body_def read = def_of(world, add_as(world, box(2, 2), given));
  const double *a = &given.x, *b = &read.x;
  for (size_t i = 0; i <= offsetof(carom_body_def, life) / sizeof(double); i++) CHECK_EQUAL(b[i], a[i]);
  CHECK(read.parent == parent && read.layer == 31 && read.collides_with == 0xf0f0);
  CHECK(read.flip_x && read.sensor && read.one_way && read.pushable && read.platformer && read.report_hits);
  CHECK(!read.dynamic && !read.can_sleep && read.kinematic && read.rotates && read.report_touches &&
        read.per_tile);
  CHECK(read.spin == 18 && read.torque == 19 && read.spin_drag == 20 && read.inertia == 21);
  CHECK(read.rolling_friction == 22 && read.surface_speed == 23 && read.corner_correction == 24);
}

TEST(a_plain_body_has_the_defaults_and_needs_no_extra_parts) {
  carom_world *world = empty_world();
  const carom_shape *shape = circle(1);
  add_at(world, shape, 0, 0);
  const int64_t before = carom_live_allocations;
  const carom_body_def def = def_of(world, add_at(world, shape, 3, 4));
  CHECK_EQUAL(carom_live_allocations, before);
  CHECK(def.mass == 1 && def.bounce == 0 && def.friction == CAROM_UNSET && def.drag == 0 &&
        def.gravity_scale == 1);
  CHECK(def.max_slope == CAROM_PI / 4 && def.snap == 4 && def.step_height == 0 && def.max_speed == INFINITY);
  CHECK(def.can_sleep && def.collides_with == UINT32_MAX && def.scale == 1 && def.life == 1);
}

TEST(a_removed_handle_never_names_the_body_that_takes_its_index) {
  carom_world *world = empty_world();
  const carom_body old = add_at(world, circle(5), 10, 0);
  CHECK_OK(carom_body_remove(world, old));
  CHECK(carom_world_body_at(world, 0) == 0);
  const carom_body fresh = add_at(world, circle(5), 20, 0);
  CHECK(index_of(fresh) == index_of(old) && fresh != old && carom_world_body_at(world, 0) == fresh);

  const carom_body strangers[] = {old, 0, fresh + 1, fresh | 0x80000000U, UINT64_MAX};
  for (size_t i = 0; i < sizeof strangers / sizeof *strangers; i++) {
    const carom_body body = strangers[i];
    carom_body_def def = carom_default_body();
    CHECK_STATUS(carom_body_set(world, body, &def), CAROM_STALE_BODY);
    CHECK_STATUS(carom_body_get(world, body, &def), CAROM_STALE_BODY);
    CHECK_STATUS(carom_body_remove(world, body), CAROM_STALE_BODY);
    CHECK_STATUS(carom_body_set_position(world, body, vec(0, 0)), CAROM_STALE_BODY);
    CHECK_STATUS(carom_body_set_shape(world, body, circle(1)), CAROM_STALE_BODY);
    CHECK_STATUS(carom_body_placed(world, body, &(carom_placed){0}), CAROM_STALE_BODY);
    CHECK_STATUS(carom_body_inspect(world, body, &(carom_body_state){0}), CAROM_STALE_BODY);
    CHECK_STATUS(carom_body_set_cell(world, body, 0, 0, 0), CAROM_STALE_BODY);
  }
  CHECK_EQUAL(def_of(world, fresh).x, 20);
}

TEST(every_number_of_a_body_is_checked) {
  carom_world *world = empty_world();
  const carom_shape *shape = circle(1);
  const carom_body body = add_at(world, shape, 0, 0);
  const struct {
    double value;
    carom_status status;
  } faults[] = {{NAN, CAROM_INVALID_ARGUMENT}, {-INFINITY, CAROM_INVALID_ARGUMENT}, {2e9, CAROM_LIMIT}};
  for (size_t k = 0; k < sizeof BODY_NUMBERS / sizeof *BODY_NUMBERS; k++) {
    const size_t offset = BODY_NUMBERS[k];
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
      const bool has_own_limit =
          offset == offsetof(carom_body_def, inertia) && faults[i].status == CAROM_LIMIT;
      const double value = has_own_limit ? 2 * CAROM_MAX_INERTIA : faults[i].value;
      describe_trial("%g at offset %zu", value, offset);
      carom_body_def def = carom_default_body();
      memcpy((char *)&def + offset, &value, sizeof(double));
      CHECK_STATUS(carom_body_set(world, body, &def), faults[i].status);
      CHECK_STATUS(carom_world_add(world, shape, &def, &(carom_body){0}), faults[i].status);
    }
  }
  CHECK(carom_world_body_at(world, 1) == 0);
}

#define CHECK_REFUSED(option, value, status)                                                                 \
  do {                                                                                                       \
    carom_body_def def = carom_default_body();                                                               \
    def.option = value;                                                                                      \
    CHECK_STATUS(carom_world_add(world, circle(1), &def, &(carom_body){0}), status);                         \
  } while (0)

TEST(options_outside_their_ranges_are_refused) {
  carom_world *world = empty_world();
  CHECK_REFUSED(scale, 0, CAROM_INVALID_ARGUMENT);
  CHECK_REFUSED(mass, 0, CAROM_INVALID_ARGUMENT);
  CHECK_REFUSED(mass, 1e-300, CAROM_LIMIT);
  CHECK_REFUSED(bounce, -1, CAROM_INVALID_ARGUMENT);
  CHECK_REFUSED(max_slope, 1.6, CAROM_INVALID_ARGUMENT);
  CHECK_REFUSED(layer, -1, CAROM_INVALID_ARGUMENT);
  CHECK_REFUSED(layer, 32, CAROM_LIMIT);
  CHECK_REFUSED(parent, 77, CAROM_STALE_BODY);

  carom_body_def def = carom_default_body();
  def.dynamic = true;
  CHECK_STATUS(carom_world_add(world, half_plane(0, 0, 1, 0), &def, &(carom_body){0}), CAROM_OBSTACLE_ONLY);
  const carom_body ball = add_as(world, circle(1), def);
  CHECK_STATUS(carom_body_set_shape(world, ball, tiles_from("#|", 16)), CAROM_OBSTACLE_ONLY);
  def.parent = ball;
  CHECK_STATUS(carom_world_add(world, circle(1), &def, &(carom_body){0}), CAROM_BAD_PARENT);
}

TEST(missing_arguments_to_a_world_are_refused) {
  carom_world *world = empty_world();
  const carom_body_def def = carom_default_body();
  carom_body body = add_at(world, circle(1), 0, 0);
  const carom_status statuses[] = {
      carom_world_create(NULL, &world),
      carom_world_add(NULL, circle(1), &def, &body),
      carom_world_add(world, NULL, &def, &body),
      carom_world_add(world, circle(1), NULL, &body),
      carom_world_add(world, circle(1), &def, NULL),
      carom_body_remove(NULL, body),
      carom_body_get(world, body, NULL),
      carom_body_set(world, body, NULL),
      carom_body_set_shape(world, body, NULL),
      carom_body_placed(world, body, NULL),
      carom_body_inspect(world, body, NULL),
      carom_body_get_cell(world, body, 0, 0, NULL),
      carom_world_settings(world, NULL),
      carom_world_name_layer(world, NULL, &(int32_t){0}),
      carom_world_pick(NULL, vec(0, 0), NULL, &(carom_body_list){0}),
      carom_world_pick(world, vec(0, 0), NULL, NULL),
      carom_world_pick(world, vec(0, 0), &(carom_filter){.except_count = 1}, &(carom_body_list){0}),
      carom_world_query(world, NULL, NULL, &(carom_body_list){0}),
      carom_world_pairs(NULL, &(carom_body_list){0}),
      carom_world_pairs(world, NULL),
      carom_world_raycast(world, vec(0, 0), vec(1, 0), NULL, NULL),
      carom_world_raycast_all(world, vec(0, 0), vec(1, 0), NULL, NULL),
      carom_world_sweep(world, NULL, vec(1, 0), NULL, &(carom_hit){0}),
      carom_bulk_set_positions(world, &(int32_t){0}, NULL, 1),
      carom_bulk_get_positions(world, NULL, &(carom_vec){0}, 1),
      carom_bulk_pairs(world, NULL, 1, &(int32_t){0}),
      carom_bulk_pick(world, NULL, NULL, -1),
      carom_bulk_raycast(NULL, NULL, NULL, NULL, 0),
  };
  for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
    describe_trial("call %zu", i);
    CHECK_STATUS(statuses[i], CAROM_INVALID_ARGUMENT);
  }
}

TEST(a_world_keeps_its_settings_unless_the_new_ones_are_sound) {
  carom_world *world = empty_world();
  carom_world_def def = {{0, 9}, {0, -INFINITY, 100, 50}, true};
  CHECK_OK(carom_world_configure(world, &def));
  CHECK_STATUS(carom_world_configure(world, &(carom_world_def){{NAN, 0}, def.bounds, false}),
               CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_world_configure(world, &(carom_world_def){{0, 0}, {5, 0, 4, 0}, false}),
               CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_world_configure(world, &(carom_world_def){{0, 0}, {0, 0, 0, 2e9}, false}), CAROM_LIMIT);
  CHECK_OK(carom_world_settings(world, &def));
  CHECK(def.gravity.y == 9 && def.bounds.top == -INFINITY && def.bounds.right == 100 && def.clamp_to_bounds);
}

TEST(layers_are_numbered_as_they_are_named_up_to_the_limit) {
  carom_world *world = empty_world();
  int32_t layer;
  for (int i = 1; i < CAROM_MAX_LAYERS; i++) {
    char name[24];
    snprintf(name, sizeof name, "layer %d", i);
    CHECK_OK(carom_world_name_layer(world, name, &layer));
    CHECK_EQUAL(layer, i);
  }
  CHECK_STATUS(carom_world_name_layer(world, "one more", &layer), CAROM_LIMIT);
  CHECK_OK(carom_world_name_layer(world, "default", &layer));
  CHECK(layer == 0 && strcmp(carom_world_layer_name(world, 7), "layer 7") == 0);
  CHECK(!carom_world_layer_name(world, 32) && !carom_world_layer_name(world, -1));
}

static carom_body add_child(carom_world *world, carom_body parent, double x, double y) {
  carom_body_def def = body_def_at(x, y);
  def.parent = parent;
  return add_as(world, circle(1), def);
}

TEST(a_child_is_mirrored_scaled_turned_and_moved_by_its_parent) {
  carom_world *world = empty_world();
  const carom_body parent = add_at(world, circle(1), 100, 200), child = add_child(world, parent, 10, 0);
  const carom_body grandchild = add_child(world, child, 1, 0);
  SET_OPTION(world, child, angle, CAROM_PI / 2);
  CHECK_VEC(placed_of(world, grandchild), 110, 201, 0);
  SET_OPTION(world, parent, flip_x, true);
  SET_OPTION(world, parent, scale, 2);
  CHECK_VEC(placed_of(world, grandchild), 80, 202, 0);
  SET_OPTION(world, parent, angle, CAROM_PI);
  CHECK_OK(carom_body_set_position(world, parent, vec(0, 0)));
  const carom_placed placed = placed_of(world, grandchild);
  CHECK_VEC(placed, 20, -2, 0);
  CHECK(placed.flip_x && placed.scale == 2 && placed.angle == CAROM_PI / 2);
  CHECK_VEC(def_of(world, grandchild), 1, 0, 0);
  SET_OPTION(world, child, parent, 0);
  CHECK_VEC(placed_of(world, grandchild), 10, 1, 0);
}

TEST(removing_a_body_removes_all_below_it_and_nothing_else) {
  carom_world *world = empty_world();
  const carom_body root = add_at(world, circle(1), 0, 0), left = add_child(world, root, 1, 0);
  const carom_body middle = add_child(world, root, 2, 0), right = add_child(world, root, 3, 0);
  const carom_body leaf = add_child(world, middle, 4, 0);
  CHECK_OK(carom_body_remove(world, middle));
  CHECK_STATUS(carom_body_remove(world, leaf), CAROM_STALE_BODY);
  CHECK_OK(carom_body_set_position(world, root, vec(10, 0)));
  CHECK(placed_of(world, left).x == 11 && placed_of(world, right).x == 13);
}

TEST(rings_of_parents_and_families_beyond_the_limits_are_refused) {
  carom_world *world = empty_world();
  const carom_body root = add_at(world, circle(1), 0, 0), other = add_at(world, circle(1), 0, 0);
  carom_body last = root;
  for (int depth = 0; depth < CAROM_MAX_DEPTH; depth++) last = add_child(world, last, 1, 0);
  CHECK_REFUSED(parent, last, CAROM_LIMIT);

  carom_body_def def = def_of(world, root);
  const carom_body parents[] = {root, last, other};
  for (int i = 0; i < 3; i++) {
    def.parent = parents[i];
    CHECK_STATUS(carom_body_set(world, root, &def), i < 2 ? CAROM_BAD_PARENT : CAROM_LIMIT);
  }
  SET_OPTION(world, last, scale, 1e6);
  def.parent = 0;
  def.scale = 1e6;
  CHECK_STATUS(carom_body_set(world, root, &def), CAROM_LIMIT);
  CHECK_EQUAL(placed_of(world, last).x, CAROM_MAX_DEPTH);
}

TEST(bodies_with_equal_shapes_share_one_which_is_held_while_any_has_it) {
  carom_world *world = empty_world();
  enum { COUNT = 300 };
  carom_body bodies[2 * COUNT];
  uint64_t hashes[COUNT];
  for (int i = 0; i < 2 * COUNT; i++) {
    const carom_shape *shape = circle(1 + i % COUNT);
    bodies[i] = add_at(world, shape, 0, 0);
    hashes[i % COUNT] = shape->hash;
  }
  CHECK(placed_of(world, bodies[5]).shape == placed_of(world, bodies[COUNT + 5]).shape);
  for (int i = 0; i < 2 * COUNT; i++) {
    if (i < COUNT || i % 3) CHECK_OK(carom_body_remove(world, bodies[i]));
  }
  for (int i = 0; i < COUNT; i++) CHECK((carom_held_shape_of(world, hashes[i]) != NULL) == (i % 3 == 0));
}

TEST(editing_a_cell_changes_that_body_alone_and_queries_see_it) {
  carom_world *world = empty_world();
  const carom_shape *tiles = tiles_from("##|##|", 16);
  const carom_body edited = add_at(world, tiles, 0, 0), twin = add_at(world, tiles, 100, 0);
  const carom_body ball = add_at(world, circle(4), 24, 8);
  carom_body_list list;
  CHECK_OK(carom_world_pairs(world, &list));
  CHECK_EQUAL(list.count, 2);
  CHECK_OK(carom_body_set_cell(world, edited, 1, 0, 0));
  CHECK_OK(carom_world_pairs(world, &list));
  CHECK_EQUAL(list.count, 0);

  uint32_t id;
  CHECK_OK(carom_body_get_cell(world, twin, 1, 0, &id));
  CHECK_EQUAL(id, '#');
  CHECK_STATUS(carom_body_set_cell(world, ball, 0, 0, 1), CAROM_WRONG_SHAPE);
  CHECK_OK(carom_body_set_shape(world, edited, tiles));
  CHECK_OK(carom_world_pairs(world, &list));
  CHECK_EQUAL(list.count, 2);
}

TEST(bulk_positions_are_all_checked_before_any_is_set) {
  carom_world *world = empty_world();
  const carom_body first = add_at(world, circle(1), 1, 2);
  add_child(world, first, 3, 4);
  CHECK_OK(carom_body_remove(world, add_at(world, circle(1), 0, 0)));
  const carom_vec good[] = {{5, 6}, {7, 8}}, bad[] = {{5, 6}, {7, NAN}}, far[] = {{5, 6}, {2e9, 0}};
  const int32_t both[] = {0, 1};
  CHECK_STATUS(carom_bulk_set_positions(world, both, bad, 2), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_bulk_set_positions(world, both, far, 2), CAROM_LIMIT);
  for (int32_t i = 0; i < 3; i++)
    CHECK_STATUS(carom_bulk_set_positions(world, (int32_t[]){0, (int32_t[]){-1, 2, 3}[i]}, good, 2),
                 CAROM_STALE_BODY);
  carom_vec read[2];
  CHECK_OK(carom_bulk_get_positions(world, both, read, 2));
  CHECK(read[0].x == 1 && read[1].y == 4);
  CHECK_OK(carom_bulk_set_positions(world, both, good, 2));
  CHECK_VEC(placed_of(world, carom_world_body_at(world, 1)), 12, 14, 0);
}

TEST(a_world_holds_a_million_bodies_and_no_more) {
  carom_world *world = empty_world();
  const carom_shape *shape = box(10, 10);
  for (int32_t row = 0; row < 1000; row++) {
    for (int32_t column = 0; column < 1000; column++) add_at(world, shape, column * 20, row * 20);
  }
  CHECK_REFUSED(x, 0, CAROM_LIMIT);
  CHECK_OK(carom_body_set_position(world, carom_world_body_at(world, 0), vec(19985, 19985)));
  int32_t pair[2], total;
  CHECK_OK(carom_bulk_pairs(world, pair, 1, &total));
  CHECK(total == 1 && pair[0] == 0 && pair[1] == CAROM_MAX_BODIES - 1);
  carom_hit hit;
  CHECK_OK(carom_world_raycast(world, vec(-105, 10000), vec(1000, 0), NULL, &hit));
  CHECK(hit.time == 0.1 && index_of(hit.body) == 500000);
}
