#include "support/world_kit.h"

static carom_hit sweep_in(carom_world *world, carom_placed placed, double dx, double dy) {
  carom_hit hit;
  CHECK_OK(carom_world_sweep(world, &placed, vec(dx, dy), NULL, &hit));
  return hit;
}

static carom_body_list pairs_in(carom_world *world) {
  carom_body_list list;
  CHECK_OK(carom_world_pairs(world, &list));
  return list;
}

// Twenty tiles of 16 px from x = 0, with their tops at y = 0, and as many rows as asked for.
static carom_world *tiled_floor(int rows) {
  carom_world *world = empty_world();
  const carom_shape *tile = rect_between(0, 0, 16, 16);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < 20; column++) add_at(world, tile, 16 * column, 16 * row);
  }
  return world;
}

TEST(queries_see_a_body_as_soon_as_it_is_added_or_turned) {
  carom_world *world = empty_world();
  const carom_body wall = add_at(world, rect_between(50, -10, 70, 10), 0, 0);
  CHECK_EQUAL(ray_in(world, 0, 0, 100, 0).time, 0.5);
  CHECK_OK(carom_body_remove(world, wall));
  CHECK(!ray_in(world, 0, 0, 100, 0).found);

  const carom_body bar = add_at(world, box(100, 4), 0, 0);
  add_at(world, circle(3), 0, 40);
  CHECK_EQUAL(pairs_in(world).count, 0);
  SET_OPTION(world, bar, angle, CAROM_PI / 2);
  CHECK_EQUAL(pairs_in(world).count, 2);
}

TEST(pick_lists_the_newest_first_even_where_it_has_an_old_index) {
  carom_world *world = empty_world();
  const carom_body gone = add_at(world, circle(5), 0, 0), older = add_at(world, box(10, 10), 0, 0);
  CHECK_OK(carom_body_remove(world, gone));
  const carom_body newer = add_at(world, circle(5), 0, 0);
  carom_body_list list;
  CHECK_OK(carom_world_pick(world, vec(5, 0), NULL, &list));
  CHECK(list.count == 2 && list.items[0] == newer && list.items[1] == older);
}

TEST(sensors_count_in_picks_but_not_in_casts_unless_the_filter_says_so) {
  carom_world *world = empty_world();
  const carom_body sensor = add_at(world, box(10, 10), 10, 0);
  SET_OPTION(world, sensor, sensor, true);
  carom_body_list list;
  CHECK_OK(carom_world_pick(world, vec(10, 0), NULL, &list));
  CHECK_EQUAL(list.count, 1);
  CHECK_OK(carom_world_pick(world, vec(10, 0), &(carom_filter){.layers = 1}, &list));
  CHECK_EQUAL(list.count, 0);
  CHECK(!ray_in(world, 0, 0, 20, 0).found && !sweep_in(world, carom_place(circle(1), 0, 0), 20, 0).found);
  carom_hit hit;
  CHECK_OK(
      carom_world_raycast(world, vec(0, 0), vec(20, 0), &(carom_filter){.layers = 1, .sensors = true}, &hit));
  CHECK(hit.body == sensor && hit.time == 0.25);
}

TEST(a_removed_exception_is_passed_over_even_if_its_index_is_used_again) {
  carom_world *world = empty_world();
  const carom_body except[] = {add_at(world, circle(5), 0, 0), add_at(world, circle(5), 0, 0), 99};
  CHECK_OK(carom_body_remove(world, except[1]));
  const carom_body heir = add_at(world, circle(5), 0, 0);
  carom_body_list list;
  CHECK_OK(carom_world_pick(world, vec(0, 0), &(carom_filter){1, except, 3, .sensors = true}, &list));
  CHECK(list.count == 1 && list.items[0] == heir);
  CHECK_OK(carom_world_pick(world, vec(0, 0), NULL, &list));
  CHECK_EQUAL(list.count, 2);
}

TEST(pairs_leave_out_touching_bodies_families_refused_layers_and_two_obstacles) {
  carom_world *world = tiled_floor(2);
  add_at(world, half_plane(0, 0, 1, 0), 0, 32);
  add_at(world, tiles_from("##|", 16), 0, 40);
  const carom_body parent = add_at(world, circle(5), 0, -100), child = add_at(world, circle(5), 0, 0);
  SET_OPTION(world, child, parent, parent);
  const carom_body ghost = add_at(world, circle(5), 0, -100);
  SET_OPTION(world, ghost, collides_with, 2);
  CHECK_EQUAL(pairs_in(world).count, 0);
  SET_OPTION(world, child, layer, 1);
  const carom_body_list list = pairs_in(world);
  CHECK(list.count == 2 && list.items[0] == child && list.items[1] == ghost);
}

TEST(bulk_pairs_gives_the_total_and_writes_only_what_fits) {
  carom_world *world = empty_world();
  for (int i = 0; i < 4; i++) add_at(world, circle(5), i, 0);
  int32_t out[] = {-1, -1, -1, -1, -1}, total;
  CHECK_OK(carom_bulk_pairs(world, out, 2, &total));
  CHECK(total == 6 && out[0] == 0 && out[1] == 1 && out[2] == 0 && out[3] == 2 && out[4] == -1);
  CHECK_OK(carom_bulk_pairs(world, NULL, 0, &total));
  CHECK_EQUAL(total, 6);
}

TEST(a_cast_at_a_seam_between_bodies_never_gives_a_buried_normal) {
  carom_world *world = tiled_floor(2);
  for (int column = 1; column < 20; column++) {
    for (int slant = -40; slant <= 40; slant += 10) {
      describe_trial("column %d, slant %d", column, slant);
      const carom_hit hit = ray_in(world, 16 * column - slant, -8, 2 * slant, 16);
      CHECK(hit.found && hit.time == 0.5 && !hit.inside);
      CHECK_VEC(hit.normal, 0, -1, 0);
      const carom_hit swept =
          sweep_in(world, carom_place(point_shape(), 16 * column - slant, -8), 2 * slant, 16);
      CHECK_NEAR(swept.time, 0.5, 1e-9);
      CHECK_VEC(swept.normal, 0, -1, 0);
    }
  }
  CHECK(!sweep_in(world, carom_place(box(10, 10), 5, -5), 1000, 0).found);
  CHECK(!sweep_in(world, carom_place(circle(5), 5, -5), 1000, 0).found);
}

TEST(a_ray_from_within_abutting_bodies_is_inside_and_leaves_by_their_outer_face) {
  carom_world *world = tiled_floor(6);
  const carom_vec starts[] = {{160, 24}, {161, 24}, {165, 32}, {160, 32}};
  const carom_vec deltas[] = {{5, 0}, {-5, 0}, {0, 5}, {0, -5}, {3, 4}, {0, 0}};
  for (int i = 0; i < 4 * 6; i++) {
    describe_trial("start %d, delta %d", i / 6, i % 6);
    const carom_hit hit = ray_in(world, starts[i / 6].x, starts[i / 6].y, deltas[i % 6].x, deltas[i % 6].y);
    CHECK(hit.found && hit.inside && hit.time == 0);
    CHECK_VEC(hit.normal, 0, -1, 0);
  }
}

TEST(a_sweep_from_rest_passes_along_the_floor_to_the_wall) {
  carom_world *world = empty_world();
  const carom_body floor = add_at(world, rect_between(-50, 10, 200, 20), 0, 0);
  const carom_body wall = add_at(world, rect_between(60, -20, 70, 10), 0, 0);
  const carom_placed mover = carom_place(rect_between(0, 0, 10, 10), 0, 0);
  const carom_hit ahead = sweep_in(world, mover, 100, 0), down = sweep_in(world, mover, 0, 5);
  CHECK(ahead.body == wall && ahead.time == 0.5 && ahead.normal.x == -1);
  CHECK(down.body == floor && down.time == 0 && down.normal.y == -1 && !down.inside);
  CHECK(!sweep_in(world, mover, 0, -5).found);
  const carom_placed plane = carom_place(half_plane(0, 0, 1, 0), 0, 0);
  CHECK_STATUS(carom_world_sweep(world, &plane, vec(1, 0), NULL, &(carom_hit){0}), CAROM_OBSTACLE_ONLY);
}

TEST(casts_reach_unbounded_shapes_from_and_to_the_limits) {
  carom_world *world = tiled_floor(1);
  const carom_body ground = add_at(world, half_plane(0, 0, 1, 0), 0, 1000);
  for (int i = 0; i < 50; i++) {
    const carom_hit from_afar = ray_in(world, -1e9, 0, 1e9, 2000), to_afar = ray_in(world, 500, 0, 1e9, 2000);
    CHECK(from_afar.body == ground && from_afar.time == 0.5 && to_afar.body == ground && to_afar.time == 0.5);
    CHECK_EQUAL(index_of(ray_in(world, 1e9, 8, -1e9, 0).body), 19);
    CHECK(sweep_in(world, carom_place(box(2, 2), 500, -1), 1e9, 2000).body == ground);
  }
}

TEST(raycast_all_gives_each_body_once_nearest_first_and_names_tiles) {
  carom_world *world = empty_world();
  const carom_body tiles = add_at(world, tiles_from("..#.#|", 10), 40, -5),
                   near = add_at(world, circle(10), 30, 0);
  const carom_body around = add_at(world, box(4, 4), 0, 0);
  carom_hit_list hits;
  CHECK_OK(carom_world_raycast_all(world, vec(0, 0), vec(100, 0), NULL, &hits));
  CHECK(hits.count == 3 && hits.items[0].body == around && hits.items[0].inside);
  CHECK(hits.items[1].body == near && hits.items[1].time == 0.2);
  CHECK(hits.items[2].body == tiles && hits.items[2].time == 0.6 && hits.items[2].tile.column == 2);
}
