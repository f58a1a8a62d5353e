#include "core/world/broad_phase.h"
#include "support/world_kit.h"

enum { SIDE = 20, PITCH = 30 };

static bool has_grid(const carom_world *world) {
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) {
    const carom_tree *tree = &world->broad_phase->trees[tier];
    if (tree->body_count > 0 && tree->grid.cells.count > 0) return true;
  }
  return false;
}

static carom_body_list pick_at(carom_world *world, double x, double y) {
  carom_body_list list;
  CHECK_OK(carom_world_pick(world, vec(x, y), NULL, &list));
  return list;
}

// Squares of 10 px from the origin, row by row, after so many searches that they have a grid.
static carom_world *still_squares(int stacked_on_first) {
  carom_world *world = empty_world();
  const carom_shape *square = rect_between(0, 0, 10, 10);
  for (int row = 0; row < SIDE; row++) {
    for (int column = 0; column < SIDE; column++) add_at(world, square, PITCH * column, PITCH * row);
  }
  for (int i = 0; i < stacked_on_first; i++) add_at(world, square, 0, 0);
  for (int i = 0; i < 2 * SIDE * SIDE; i++) pick_at(world, 0, 0);
  CHECK(has_grid(world));
  return world;
}

TEST(a_leaf_grid_finds_the_corners_of_every_body) {
  carom_world *world = still_squares(0);
  for (int i = 0; i < SIDE * SIDE; i++) {
    const int x = PITCH * (i % SIDE), y = PITCH * (i / SIDE);
    for (int inset = 0; inset <= 10; inset += 10) {
      const carom_body_list list = pick_at(world, x + inset, y + inset);
      CHECK(list.count == 1 && index_of(list.items[0]) == i);
    }
    CHECK_EQUAL(pick_at(world, x + 11, y).count, 0);
  }
}

TEST(a_leaf_grid_is_dropped_when_a_body_moves) {
  carom_world *world = still_squares(0);
  CHECK_OK(carom_body_set_position(world, carom_world_body_at(world, SIDE + 1), vec(PITCH + 8, PITCH)));
  CHECK_EQUAL(pick_at(world, PITCH + 17, PITCH + 5).count, 1);
  CHECK(!has_grid(world));
}

TEST(a_ray_through_a_leaf_grid_may_start_outside_it_and_cross_all_of_it) {
  carom_world *world = still_squares(0);
  CHECK_EQUAL(ray_in(world, -1000, 65, 2000, 0).time, 0.5);
  CHECK_EQUAL(ray_in(world, 65, 1580, 0, -2000).time, 0.5);
  CHECK(!ray_in(world, -1000, 20, 4000, 0).found);
  // Along the first lane, and into the last square of the second row.
  CHECK_EQUAL(index_of(ray_in(world, 5, 11, 1140, 38).body), 2 * SIDE - 1);
}

TEST(a_crowded_cell_of_a_leaf_grid_is_left_to_the_tree) {
  carom_world *world = still_squares(40);
  CHECK_EQUAL(pick_at(world, 5, 5).count, 41);
  CHECK_EQUAL(ray_in(world, 20, 5, -20, 0).time, 0.5);
}
