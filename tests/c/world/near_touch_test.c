// World queries against pair queries, for convex shapes that touch or nearly touch.
#include "core/base/trig.h"
#include "support/world_kit.h"

static carom_placed random_convex(double size, double offset) {
  const carom_shape_kind kinds[] = {CAROM_POINT, CAROM_CIRCLE,  CAROM_BOX,     CAROM_CAPSULE,
                                    CAROM_RECT,  CAROM_SEGMENT, CAROM_ELLIPSE, CAROM_BOX};
  carom_vec corners[8];
  const int count = random_int(3, 8), kind = random_int(0, 10);
  const double squeeze = random_int(0, 3) ? 1 : 1e-3;
  for (int i = 0; i < count; i++) {
    const double angle = (i + random_between(0, 0.9)) * 2 * CAROM_PI / count;
    corners[i] = vec(size * carom_cos(angle), size * squeeze * carom_sin(angle));
  }
  const carom_shape *shape =
      kind < 8 ? random_shape_of(kinds[kind], size, false) : polygon_of(corners, count);
  carom_placed placed = carom_place(shape, offset + random_between(-size, size), random_between(-size, size));
  if (random_int(0, 1)) return placed;
  placed.angle = random_int(0, 1) ? random_between(-4, 4) : random_int(0, 3) * CAROM_PI / 2;
  placed.scale = random_between(0.5, 2);
  placed.flip_x = random_int(0, 1);
  return placed;
}

TEST(the_quick_tests_of_a_world_agree_with_geometry_however_near_the_shapes_are_to_touching) {
  for (int number = 0; number < trial_count(4000, 1000000); number++) {
    describe_trial("pair %d", number);
    const double size = pow(10, random_int(-2, 4)), offset = random_int(0, 3) ? 0 : 9e8;
    carom_placed a = random_convex(size, offset);
    const carom_placed b = random_convex(size * pow(10, random_int(-1, 1)), offset);
    carom_closest closest;
    CHECK_OK(carom_find_closest(&a, &b, &closest));
    const double gap = random_int(-1, 1) * size * pow(10, random_between(random_int(0, 1) ? -17 : -3, 0));
    a.x += closest.normal.x * (gap - closest.distance);
    a.y += closest.normal.y * (gap - closest.distance);

    carom_world *world = empty_world();
    carom_body_def def = body_def_at(b.x, b.y);
    def.angle = b.angle, def.scale = b.scale, def.flip_x = b.flip_x;
    add_as(world, b.shape, def);
    bool expected;
    carom_body_list list;
    CHECK_OK(carom_overlaps(&a, &b, &expected));
    CHECK_OK(carom_world_query(world, &a, NULL, &list));
    CHECK_EQUAL(list.count, expected);

    const carom_vec point = vec_step(closest.on_b, closest.normal, gap);
    CHECK_OK(carom_contains_point(&b, point, &expected));
    CHECK_OK(carom_world_pick(world, point, NULL, &list));
    CHECK_EQUAL(list.count, expected);

    // This ray grazes the shape there, or ends there.
    const carom_vec delta =
        vec_scale(random_int(0, 1) ? vec_perp(closest.normal) : vec_negate(closest.normal), size);
    const carom_vec from = vec_step(point, delta, -random_int(0, 2) / 2.0);
    carom_hit alone, hit;
    CHECK_OK(carom_raycast(&b, from, delta, &alone));
    CHECK_OK(carom_world_raycast(world, from, delta, NULL, &hit));
    CHECK(hit.found == alone.found && (!hit.found || hit.time == alone.time));
    run_deferred();
  }
}
