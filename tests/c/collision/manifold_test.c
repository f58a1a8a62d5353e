#include "core/collision/time_of_impact.h"
#include "support/queries.h"

static const carom_shape *random_convex(void) {
  const double width = random_between(1, 20), height = random_between(1, 20);
  const carom_shape *shapes[] = {circle(width),
                                 box(width, height),
                                 rounded_box(width + 2, height + 2, 1),
                                 ellipse(width, height),
                                 POLYGON({0, 0}, {width, 1}, {-3, height + 1}),
                                 segment(0, 0, width, height)};
  return shapes[random_int(0, 5)];
}

static carom_placed random_place(void) {
  carom_placed placed = carom_place(random_convex(), random_between(-30, 30), random_between(-30, 30));
  // Faces that are nearly parallel are the hard case.
  placed.angle = random_int(0, 1) ? random_between(0, 7) : random_between(-0.02, 0.02);
  return placed;
}

static carom_convex convex_of(const carom_placed *placed, carom_hull_room *room) {
  const carom_transform transform = {{placed->x, placed->y}, carom_rotation(placed->angle), 1, 1};
  return carom_convex_of(placed->shape, &transform, room);
}

TEST(a_manifold_gives_the_distance_of_two_pieces_to_within_its_bias) {
  for (int trial = 0; trial < trial_count(3000, 300000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    const carom_placed a = random_place(), b = random_place();
    carom_hull_room rooms[2];
    const carom_convex of_a = convex_of(&a, &rooms[0]), of_b = convex_of(&b, &rooms[1]);
    const double bias = (trial % 3 - 1) * 0.1, gap = distance(a, b);
    carom_manifold manifold;
    carom_collide(&of_a, &of_b, bias, &manifold);
    CHECK(manifold.separation <= gap + 1e-6);
    CHECK_NEAR(manifold.separation, gap, fabs(bias) + 1e-6);
  }
}

static carom_placed advanced(carom_placed placed, const carom_moving *motion, double time) {
  placed.x += motion->path.x * time;
  placed.y += motion->path.y * time;
  placed.angle += motion->turn * time;
  return placed;
}

TEST(a_time_of_impact_is_the_first_moment_at_which_two_spinning_pieces_touch) {
  int impacts = 0;
  for (int trial = 0; trial < trial_count(400, 40000); trial++, run_deferred()) {
    describe_trial("trial %d", trial);
    const carom_placed a = random_place(), b = random_place();
    if (distance(a, b) < 0.1) continue;
    carom_hull_room rooms[2];
    const carom_moving of_a = {
        convex_of(&a, &rooms[0]), {a.x, a.y}, {b.x - a.x, random_between(-40, 40)}, random_between(-3, 3)};
    const carom_moving of_b = {
        convex_of(&b, &rooms[1]), {b.x, b.y}, {0, a.y - b.y}, trial % 2 * random_between(-3, 3)};
    carom_advance advance;
    carom_advance_begin(&advance, &of_a, &of_b, 0);
    const bool meets = carom_advance_to(&advance, 0, 1);
    impacts += meets;
    for (int i = 1; i <= 32; i++) {
      const double time = (meets ? advance.time : 1) * i / 32;
      const carom_placed p = advanced(a, &of_a, time), q = advanced(b, &of_b, time);
      CHECK(distance(p, q) > -1e-6);
      if (meets && i == 32) CHECK_NEAR(distance(p, q), 0, 1e-3);
    }
  }
  CHECK(impacts > 100);
}
