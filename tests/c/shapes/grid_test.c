// Pixels and tiles: word-by-word comparison, tile names, and edits.
#include "core/shapes/grid.h"
#include "core/shapes/shape.h"
#include "support/queries.h"

static const carom_shape *random_mask(void) {
  uint8_t bits[18 * 140] = {0};
  const int32_t width = random_int(1, 140), height = random_int(1, 140);
  for (int dots = random_int(1, 90); dots > 0; dots--) {
    const int32_t column = random_int(0, width - 1);
    bits[random_int(0, height - 1) * ((width + 7) / 8) + column / 8] |= 1 << column % 8;
  }
  carom_shape *shape;
  CHECK_OK(carom_make_pixels(bits, width, height, &shape));
  return keep_shape(shape);
}

// Inside a compound, a mask is taken piece by piece.
TEST(masks_compared_by_words_agree_with_masks_compared_by_pieces) {
  int overlapping = 0, cut_short = 0;
  for (int i = 0; i < trial_count(1500, 200000); i++, run_deferred()) {
    const double scale = random_int(1, 2);
    carom_placed pair[2];
    for (int k = 0; k < 2; k++) {
      pair[k] = (carom_placed){random_mask(), 0, 0, 0, scale, random_int(0, 2) == 0};
      pair[k].x = random_int(-60, 60) / 2.0;
      pair[k].y = random_int(-60, 60) / 2.0;
    }
    const bool expected = overlaps(at_origin(COMPOUND(pair[0])), pair[1]);
    describe_trial("trial %d", i);
    CHECK_EQUAL(overlaps(pair[0], pair[1]), expected);
    overlapping += expected;
    if (!expected) continue;
    const carom_contact found = contact(pair[0], pair[1]);
    const carom_placed pieces = at_origin(COMPOUND(pair[0]));
    const double depth_of_pieces = contact(pieces, pair[1]).depth;
    CHECK(found.depth <= depth_of_pieces + 1e-12);
    CHECK(!overlaps(moved(pair[0], found.normal, found.depth), pair[1]));
    if (found.depth >= depth_of_pieces - 1e-12) continue;
    // Only the search among pieces has a budget, which about one trial in 100,000 spends.
    CHECK(++cut_short <= trial_count(0, 3));
    CHECK(!overlaps(moved(pieces, found.normal, found.depth), pair[1]));
  }
  CHECK(overlapping > 100);
}

TEST(a_hit_on_a_tile_map_names_its_tile) {
  const carom_placed map = AT(tiles_from("...|./#|", 10), 100, 0);
  const carom_hit ray = raycast(map, 115, 0, 0, 30), body = sweep(AT(box(4, 4), 150, 15), -40, 0, map);
  CHECK(ray.time == 0.5 && ray.tile.column == 1 && ray.tile.row == 1 && ray.tile.id == '/');
  CHECK(body.tile.column == 2 && body.tile.row == 1 && body.tile.id == '#');
  CHECK_EQUAL(raycast(map, 125, 15, 1, 0).tile.id, '#');
}

TEST(a_tile_shape_may_stick_out_of_a_map_that_starts_anywhere) {
  const carom_tile_def tall = {.id = 7, .shape = rect_between(0, -100, 4, 8)};
  const carom_tilemap_def def = {8, 8, 2, 1, -3, 5, (uint32_t[]){0, 7}, &tall, 1};
  carom_shape *shape;
  CHECK_OK(carom_make_tilemap(&def, &shape));
  const carom_placed map = at_origin(keep_shape(shape));
  const carom_hit hit = raycast(map, -32, -50, 32, 0);
  CHECK(hit.time == 0.5 && hit.tile.column == -2 && hit.tile.row == 5);
  CHECK(bounds(map).left == -16 && bounds(map).top == -60 && bounds(map).right == -12 &&
        bounds(map).bottom == 48);
}

TEST(an_empty_mask_meets_nothing) {
  const carom_placed blank = AT(pixels_from("..|..|"), 3, 4);
  CHECK(!overlaps(at_origin(circle(50)), blank) && !raycast(blank, 0, 5, 9, 0).found);
  CHECK_EQUAL(distance(at_origin(circle(50)), blank), INFINITY);
  CHECK(bounds(blank).left == 3 && bounds(blank).right == 3);
}

TEST(an_edit_changes_a_copy_whose_hash_follows_its_cells) {
  const carom_shape *original = tiles_from("#.|##|", 8), *edited = original;
  carom_shape_retain(edited);
  CHECK_OK(carom_shape_set_cell(&edited, 1, 0, '/'));
  const carom_shape *kept = keep_shape((carom_shape *)edited);
  carom_shape_retain(edited);
  CHECK_OK(carom_shape_set_cell(&edited, 0, 1, 0));
  keep_shape((carom_shape *)edited);
  CHECK(!contains(at_origin(original), 15, 7) && contains(at_origin(kept), 15, 7));
  CHECK(contains(at_origin(kept), 4, 12) && !contains(at_origin(edited), 4, 12));
  CHECK(edited->hash == tiles_from("#/|.#|", 8)->hash && edited->hash != original->hash);
  CHECK(carom_shape_original(edited) == original);

  int32_t cursor = 0;
  carom_tile edit;
  CHECK(carom_shape_next_edit(edited, &cursor, &edit) && edit.column == 1 && edit.row == 0 && edit.id == '/');
  CHECK(carom_shape_next_edit(edited, &cursor, &edit) && edit.column == 0 && edit.row == 1 && edit.id == 0);
  CHECK(!carom_shape_next_edit(edited, &cursor, &edit));
  CHECK_STATUS(carom_shape_set_cell(&edited, 2, 0, 1), CAROM_INVALID_ARGUMENT);
}

TEST(grids_over_the_limit_are_refused_before_their_cells_are_read) {
  carom_shape *none;
  CHECK_STATUS(carom_make_pixels((uint8_t[]){0}, 4097, 4096, &none), CAROM_LIMIT);
  CHECK_STATUS(carom_make_pixels(NULL, 1, 1, &none), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_tilemap(&(carom_tilemap_def){1e9, 1, 2, 1, .cells = NULL}, &none), CAROM_LIMIT);
  CHECK_STATUS(carom_make_tilemap(&(carom_tilemap_def){0, 1, 1, 1, .cells = NULL}, &none),
               CAROM_INVALID_ARGUMENT);
}
