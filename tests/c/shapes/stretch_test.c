// A stretched shape holds exactly the stretched points.
#include "core/shapes/shape.h"
#include "support/queries.h"

static const carom_shape *stretched(const carom_shape *shape, double scale_x, double scale_y) {
  carom_shape *made;
  CHECK_OK(carom_make_stretched(shape, scale_x, scale_y, &made));
  return keep_shape(made);
}

static double random_scale(void) { return random_between(0.3, 3) * (random_int(0, 3) ? 1 : -1); }

TEST(any_shape_stretches_to_just_the_images_of_its_points) {
  for (int i = 0; i < trial_count(1500, 200000); i++, run_deferred()) {
    const carom_shape *shape = random_shape_of(random_kind(i % 2), 10, false);
    // A part that is turned is sheared.
    if (i % 2)
      shape = COMPOUND({shape, 1, -2, random_between(0, 7), random_between(0.5, 2), random_int(0, 1)});
    const double x = random_scale(), y = i % 5 ? random_scale() : copysign(x, random_scale());
    describe_trial("trial %d", i);
    const carom_placed before = at_origin(shape), after = at_origin(stretched(shape, x, y));
    for (int k = 0; k < 20; k++) {
      const carom_vec p = {random_between(-12, 12), random_between(-12, 12)};
      CHECK_EQUAL(contains(after, x * p.x, y * p.y), contains(before, p.x, p.y));
      const carom_vec to = {random_between(-20, 20), random_between(-20, 20)};
      const carom_hit was = raycast(before, p.x, p.y, to.x, to.y);
      const carom_hit is = raycast(after, x * p.x, y * p.y, x * to.x, y * to.y);
      CHECK_EQUAL(is.found, was.found);
      if (was.found) CHECK_NEAR(is.time, was.time, 1e-9);
    }
  }
}

TEST(stretching_refuses_no_size_too_great_a_size_and_a_sheared_tile_map) {
  carom_shape *none;
  CHECK_STATUS(carom_make_stretched(circle(1), 0, 1, &none), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_stretched(NULL, 1, 1, &none), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_make_stretched(capsule(100, 10), 1, 1e9, &none), CAROM_LIMIT);
  const carom_shape *turned = COMPOUND({tiles_from("#/|", 2), 0, 0, 1, 1, false});
  CHECK_STATUS(carom_make_stretched(turned, 2, 1, &none), CAROM_WRONG_SHAPE);
}

TEST(stretching_leaves_nothing_behind_when_memory_runs_out) {
  const carom_shape *touching = POLYGON({0, 0}, {9, 3}, {9, 9}, {3, 1 - 1e-15}, {0, 9});
  const carom_shape *shape = COMPOUND({rounded_box(8, 6, 1), 0, 0, 1, 1, false}, AT(touching, 0, 0),
                                      AT(pixels_from("#.|##|"), 0, 0), AT(tiles_from("#/|", 2), 0, 0));
  int count = 0;
  for (bool has_failed = true; has_failed; count++) {
    carom_shape *made = NULL;
    carom_allocations_until_failure = count;
    const carom_status status = carom_make_stretched(shape, -0.7, 3, &made);
    has_failed = carom_allocations_until_failure < 0;
    carom_allocations_until_failure = -1;
    CHECK(status == CAROM_OK || (has_failed && status == CAROM_OUT_OF_MEMORY));
    carom_shape_release(made);
  }
  CHECK(count > 20);
}
