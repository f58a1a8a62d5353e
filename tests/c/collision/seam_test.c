// Faces that are buried between pieces, tiles or parts never show.
#include "core/base/tolerances.h"
#include "core/collision/sweep.h"
#include "support/queries.h"

#define BLOCK_KINDS 4

// The square from 0, 0 to 32, 32, made in different ways.
static carom_placed block(int kind) {
  const carom_shape *quarter = rect_between(0, 0, 16, 16);
  switch (kind) {
  case 0: return at_origin(tiles_from("##|##|", 16));
  case 1: return (carom_placed){pixels_from("##|##|"), 0, 0, 0, 16, false};
  case 2:
    return at_origin(
        COMPOUND(AT(quarter, 0, 0), AT(quarter, 16, 0), AT(quarter, 0, 16), AT(quarter, 16, 16)));
  default:
    return at_origin(COMPOUND(
        at_origin(POLYGON({0, 0}, {16, 0}, {16, 16})), at_origin(POLYGON({16, 0}, {32, 0}, {16, 16})),
        at_origin(POLYGON({32, 0}, {32, 16}, {16, 16})), at_origin(POLYGON({0, 0}, {16, 16}, {0, 16})),
        at_origin(rect_between(0, 16, 32, 32))));
  }
}

// Whatever is asked, a block must answer as one plain box does. Ties at the box's own corners may differ.
TEST(a_square_in_pieces_answers_as_a_whole_one_does) {
  for (int i = 0; i < trial_count(12000, 1000000); i++, run_deferred()) {
    const carom_placed pieces = block(i % BLOCK_KINDS), whole = at_origin(rect_between(0, 0, 32, 32));
    const carom_shape *movers[] = {
        point_shape(), segment(0, 0, 8, 0), segment(0, 0, 8, 8), box(16, 16),
        circle(8),     ellipse(8, 4),       capsule(8, 16),      POLYGON({0, -8}, {8, 0}, {0, 8})};
    double n[4];
    for (int k = 0; k < 4; k++) n[k] = 8 * random_int(k < 2 ? -2 : -4, k < 2 ? 6 : 4);
    const int mover = random_int(0, 7);
    const carom_placed a = AT(movers[mover], n[0], n[1]);
    describe_trial("block %d, mover %d at %g, %g by %g, %g", i % BLOCK_KINDS, mover, n[0], n[1], n[2], n[3]);
    const carom_closest near = closest(a, pieces), plain = closest(a, whole);
    CHECK_NEAR(near.distance, plain.distance, 1e-12);
    if (near.distance == 0) CHECK(distance(moved(a, near.normal, 1e-3), whole) > 0.99e-3);
    const carom_hit hits[] = {sweep(a, n[2], n[3], pieces), sweep(a, n[2], n[3], whole),
                              raycast(pieces, n[0], n[1], n[2], n[3]),
                              raycast(whole, n[0], n[1], n[2], n[3])};
    for (const carom_hit *hit = hits; hit < hits + 4; hit += 2) {
      CHECK(hit[0].found == hit[1].found && hit[0].inside == hit[1].inside);
      CHECK_NEAR(hit[0].time, hit[1].time, 1e-12);
      if (!hit->inside && (n[2] != 0 || n[3] != 0))
        CHECK_VEC(hit[0].normal, hit[1].normal.x, hit[1].normal.y, 1e-7);
    }
  }
}

TEST(a_point_on_a_cut_is_inside_however_the_shape_is_turned) {
  for (int i = 0; i < 400; i++, run_deferred()) {
    carom_placed pieces = block(i % BLOCK_KINDS);
    pieces.angle = random_between(0, 7);
    const carom_vec on_cut = vec_scale(carom_rotation(pieces.angle + CAROM_PI / 4), 16 * sqrt(2));
    describe_trial("trial %d", i);
    CHECK(contains(pieces, on_cut.x, on_cut.y));
    CHECK_NEAR(distance(AT(point_shape(), on_cut.x, on_cut.y), pieces), -16, 1e-11);
  }
}

// A large piece has more rounding error than a small neighbour, which must not leave a band between them.
TEST(a_point_is_inside_however_near_it_is_to_a_cut) {
  const carom_placed pair = at_origin(COMPOUND(at_origin(POLYGON({-1, -1}, {1, 1}, {-1, 1})),
                                               at_origin(POLYGON({-99, -99}, {99, -99}, {99, 99}))));
  for (int i = -400; i <= 400; i++) {
    describe_trial("%d steps aside", i);
    CHECK(overlaps(AT(point_shape(), i * 1e-15, 0), pair));
  }
  const carom_shape *notched = POLYGON({-40, -40}, {0, -20}, {40, -40}, {40, 40}, {-40, 40});
  CHECK(overlaps(AT(point_shape(), -3.9131194284891535e-07, -19.999999413032192), at_origin(notched)));
}

TEST(the_point_where_two_tiles_meet_at_their_corners_is_not_inside) {
  const carom_placed checks = at_origin(tiles_from("#.|.#|", 8));
  CHECK_EQUAL(distance(AT(point_shape(), 8, 8), checks), 0);
  CHECK(!overlaps(at_origin(segment(0, 16, 16, 0)), checks));
  CHECK_EQUAL(sweep(AT(point_shape(), 0, 16), 16, -16, checks).time, 0.5);
}

TEST(a_point_that_is_pinched_between_two_corners_is_hit_there) {
  const carom_placed jaws = at_origin(
      COMPOUND(at_origin(POLYGON({0, 0}, {-9, -9}, {-5, -9})), at_origin(POLYGON({0, 0}, {-9, 9}, {-5, 9}))));
  CHECK_VEC(sweep(AT(point_shape(), -20, 0), 40, 0, jaws).point, 0, 0, 1e-13);
  CHECK_VEC(sweep(jaws, -40, 0, AT(point_shape(), -20, 0)).point, -20, 0, 1e-13);
}

TEST(nothing_slips_through_the_joint_of_a_chain) {
  const carom_placed roof = at_origin(CHAIN({-10, 5}, {0, 0}, {10, 5}));
  CHECK_EQUAL(sweep(AT(point_shape(), 0, -10), 0, 20, roof).time, 0.5);
  CHECK_EQUAL(sweep(AT(point_shape(), 0, 10), 0, -10, roof).time, 1);
  CHECK_EQUAL(sweep(at_origin(segment(0, 5, 0, 9)), 0, -20, roof).time, 0.25);
  CHECK(sweep(at_origin(segment(0, 0, 0, 9)), 0, -20, roof).found);
  CHECK_EQUAL(sweep(roof, 0, -20, AT(point_shape(), 0, -10)).time, 0.5);
  CHECK(!sweep(AT(point_shape(), -10, 0), 20, 0, roof).found);
  CHECK(overlaps(at_origin(segment(0, -5, 0, 5)), roof) && !overlaps(at_origin(segment(0, -5, 0, 0)), roof));
}

TEST(a_contact_frees_a_shape_from_all_pieces_at_once) {
  const carom_placed room = at_origin(tiles_from("#..|#..|###|", 16));
  const carom_contact in_corner = contact(AT(box(8, 8), 17, 32), room);
  CHECK_EQUAL(in_corner.depth, 5);
  CHECK_VEC(in_corner.normal, 0.6, -0.8, 1e-16);
  CHECK_NEAR(contact(AT(circle(4), 17, 32), room).depth, 5, 1e-14);
  // A shaft of just its width is a way out, and so is a pocket of just its size.
  CHECK_CONTACT(AT(box(16, 16), 27, 40), at_origin(tiles_from("#.#|#.#|#.#|#.#|#.#|", 16)), 3, -1, 0);
  CHECK_EQUAL(contact(AT(box(16, 16), 27, 28), at_origin(tiles_from("###|#.#|###|", 16))).depth, 5);
  // A disc rests between two corners.
  CHECK_NEAR(contact(AT(circle(10), 24, -1), at_origin(tiles_from("#.#|", 16))).depth, 5, 1e-13);
}

static void check_way_out(carom_placed a, carom_placed b, double dx, double dy) {
  const carom_contact forward = contact(a, b), back = contact(b, a);
  CHECK_VEC(vec_scale(forward.normal, forward.depth), dx, dy, 1e-13);
  CHECK_VEC(vec_scale(back.normal, back.depth), -dx, -dy, 1e-13);
  CHECK(!overlaps(moved(a, forward.normal, forward.depth), b));
}

TEST(a_line_leaves_a_seam_for_a_shaft_of_just_its_width) {
  const carom_placed shaft = at_origin(tiles_from("#.#|#.#|#.#|#.#|", 16));
  check_way_out(AT(segment(-8, 0, 8, 0), 27, 32), shaft, -3, 0);
}

// The chain ends up touching tiles on both of its sides, though never at the same spot.
TEST(a_chain_leaves_a_seam_for_an_exact_fit_between_tiles) {
  const carom_shape *tiles = tiles_from("#\\..|....|....|../.|...#|", 1);
  const carom_placed map = {tiles, -2, -4, 3 * CAROM_PI / 2, 1, true};
  check_way_out(at_origin(CHAIN({2, -6}, {-4, -2}, {4, -2})), map, -1, 0);
}

TEST(a_point_leaves_a_seam_at_its_very_end) {
  check_way_out(AT(point_shape(), 16, 13), at_origin(tiles_from("####|####|####|####|", 8)), 0, -13);
  check_way_out(AT(point_shape(), 16, 5), at_origin(tiles_from("####|##.#|#.##|####|", 8)), 0, 3);
}

TEST(a_disc_that_rolls_round_a_corner_does_not_stop_with_its_point_in_a_seam) {
  const carom_placed disc_and_point = at_origin(COMPOUND(at_origin(circle(5)), AT(point_shape(), 100, 0)));
  const carom_placed solids =
      at_origin(COMPOUND(at_origin(rect_between(-20, -3, -2, 20)), at_origin(rect_between(80, -4, 120, 20)),
                         at_origin(rect_between(80, -6, 120, -4))));
  check_way_out(disc_and_point, solids, 2, -6);
}

static const carom_shape *random_thin_shape(void) {
  const carom_shape_kind kinds[] = {CAROM_POINT, CAROM_SEGMENT, CAROM_CHAIN, CAROM_COMPOUND};
  if (random_int(0, 2)) return random_shape_of(kinds[random_int(0, 3)], 4, true);
  // Level and upright lines are the ones that lie in the seams of a grid.
  const double width = random_int(1, 4), height = random_int(0, 3);
  return CHAIN({0, 0}, {width, 0}, {width, height});
}

// Exact fits are single points, which random directions never find. On whole numbers, most are whole too.
TEST(no_whole_move_that_frees_a_thin_shape_is_shorter_than_its_contact) {
  const carom_shape_kind kinds[] = {CAROM_TILEMAP, CAROM_PIXELS, CAROM_POLYGON, CAROM_CHAIN, CAROM_COMPOUND};
  for (int i = 0; i < trial_count(3000, 300000); i++, run_deferred()) {
    describe_trial("trial %d", i);
    const double centre = i % 3 ? 0 : 9e8, error = 1e-9 + 1e-14 * centre;
    carom_placed pair[] = {AT(random_thin_shape(), centre, centre), {0}};
    pair[1] = AT(random_shape_of(kinds[i % 5], 6, true), centre, centre);
    pair[0].x += random_int(-1, 5);
    pair[0].y += random_int(-1, 5);
    pair[0].angle = random_int(0, 3) * CAROM_PI / 2;
    const carom_placed a = pair[i % 2], b = pair[!(i % 2)];
    const carom_contact found = contact(a, b);
    CHECK(distance(moved(a, found.normal, found.depth), b) >= -error);
    const int most = (int)found.depth;
    for (int x = -most; x <= most; x++)
      for (int y = -most; y <= most; y++)
        if (vec_length(vec(x, y)) < found.depth - error) CHECK(overlaps(moved(a, vec(x, y), 1), b));
  }
}

TEST(obstacles_that_leave_no_room_still_give_a_contact) {
  const carom_placed all =
      at_origin(COMPOUND(at_origin(half_plane(0, 0, 1, 0)), at_origin(half_plane(1, 9, 0, 9))));
  CHECK(contact(AT(circle(1), 0, 3), all).depth > 0);
}

TEST(with_slack_a_step_too_small_to_see_is_no_wall) {
  const carom_shape *movers[] = {box(10, 10), circle(5), ellipse(7, 5)};
  carom_collider floors[2], mover;
  CHECK_OK(carom_collider_of(&(carom_placed){rect_between(-20, 0, 0, 9), 0, 0, 0, 1, false}, &floors[0]));
  CHECK_OK(carom_collider_of(&(carom_placed){rect_between(0, -3e-7, 20, 9), 0, 0, 0, 1, false}, &floors[1]));
  const carom_sweep_rules rules = {.slack = CAROM_FLUSH};
  for (int i = 0; i < 3; i++) {
    carom_shape_cast impact;
    CHECK_OK(carom_collider_of(&(carom_placed){movers[i], i ? -1e-4 : -5, -5, 0, 1, false}, &mover));
    CHECK(!carom_sweep_among(&mover, vec(12, 0), (carom_obstacles){floors, 2, false}, &rules, &impact));
    CHECK(carom_sweep_among(&mover, vec(12, 1), (carom_obstacles){floors, 2, false}, &rules, &impact));
    CHECK_VEC(impact.normal, 0, -1, 0);
  }
}
