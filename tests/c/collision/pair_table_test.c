// Seeded properties of every kind of shape against every other.
#include "core/base/transform.h"
#include "support/queries.h"

typedef struct trial {
  carom_placed a, b;
  carom_vec delta;
  double size, error;
  bool whole, a_moves;
} trial;

static bool is_obstacle(carom_placed a) {
  carom_shape_info info;
  CHECK_OK(carom_shape_describe(a.shape, &info));
  return info.obstacle_only;
}

static carom_vec random_offset(double size, bool whole) {
  const double x = random_between(-size, size), y = random_between(-size, size);
  return whole ? vec(floor(x), floor(y)) : vec(x, y);
}

static carom_placed random_placed(carom_shape_kind kind, double size, bool whole, carom_vec centre) {
  const carom_vec at = vec_add(centre, random_offset(size, whole));
  carom_placed a = AT(random_shape_of(kind, size, whole), at.x, at.y);
  if (random_int(0, 1)) a.angle = whole ? random_int(0, 3) * CAROM_PI / 2 : random_between(-7, 7);
  if (!whole && random_int(0, 1)) a.scale = random_between(0.5, 1.5);
  a.flip_x = random_int(0, 3) == 0;
  return a;
}

// Half of the trials are on small whole numbers, where exact touches are common.
static void for_each_trial(int quick, void (*check)(const trial *t)) {
  const int kinds = CAROM_TILEMAP + 1, count = trial_count(quick, 100 * quick) * kinds * kinds;
  const uint64_t first_seed = (uint64_t)random_int(0, 1000000) << 32;
  for (int i = 0; i < count; i++, run_deferred()) {
    seed_random(first_seed + (uint64_t)i * 1000003);
    trial t = {.whole = random_int(0, 1)};
    t.size = t.whole ? random_int(4, 8) : carom_exp(random_between(carom_log(0.01), carom_log(1e5)));
    const carom_vec centre = random_offset(random_int(0, 3) ? 0 : 0.999e9, t.whole);
    t.a = random_placed((carom_shape_kind)(i % kinds), t.size, t.whole, centre);
    const double ratio = t.whole || random_int(0, 3) ? 1 : random_between(0.02, 1);
    t.b = random_placed((carom_shape_kind)(i / kinds % kinds), t.size * ratio, t.whole, centre);
    t.delta = random_offset(3 * t.size, t.whole);
    if (random_int(0, 3) == 0) t.delta.y = 0;
    t.error = 1e-9 * t.size + 1e-14 * vec_manhattan(centre);
    t.a_moves = !is_obstacle(t.a);
    describe_trial("trial %d: kinds %d and %d, size %g, whole %d, centre %g", i, i % kinds, i / kinds % kinds,
                   t.size, t.whole, centre.x);
    if (!t.a_moves && is_obstacle(t.b)) continue;
    // Lines that are nearly parallel meet far away, where the last bit of an angle goes a long way.
    const double apart = distance(t.a, t.b);
    t.error += 1e-14 * apart * apart / (t.size * ratio);
    check(&t);
  }
}

static bool is_one_piece(carom_placed a) {
  carom_shape_info info;
  CHECK_OK(carom_shape_describe(a.shape, &info));
  return info.kind <= CAROM_SEGMENT || info.kind == CAROM_HALF_PLANE || info.kind == CAROM_REGION;
}

static void check_swap(const trial *t) {
  const double forward = distance(t->a, t->b);
  CHECK_EQUAL(overlaps(t->a, t->b), forward < 0);
  CHECK_EQUAL(overlaps(t->b, t->a), forward < 0);
  CHECK_NEAR(distance(t->b, t->a), forward, t->error);
  CHECK_EQUAL(contact(t->a, t->b).depth, max_of(-forward, 0));
  if (!t->a_moves || is_obstacle(t->b)) return;
  const carom_hit there = sweep(t->a, t->delta.x, t->delta.y, t->b),
                  back = sweep(t->b, -t->delta.x, -t->delta.y, t->a);
  CHECK(there.found == back.found && there.inside == back.inside);
  CHECK_NEAR(there.time, back.time, 1e-7);
}

TEST(swapping_the_shapes_mirrors_the_answer_and_overlap_agrees_with_distance) {
  for_each_trial(30, check_swap);
}

static carom_placed turned_about(carom_placed a, carom_vec pivot, double angle, carom_vec to) {
  const carom_transform turn = {to, carom_rotation(angle), 1, 1};
  const carom_vec at = transform_point(&turn, vec_sub(vec(a.x, a.y), pivot));
  return (carom_placed){a.shape, at.x, at.y, a.angle + angle, a.scale, a.flip_x};
}

static void check_frames(const trial *t) {
  const double angle = t->whole ? random_int(0, 3) * CAROM_PI / 2 : random_between(0, 7);
  const carom_vec pivot = vec(t->a.x, t->a.y), to = random_offset(t->whole ? 9e8 : t->size, t->whole);
  const double before = distance(t->a, t->b);
  const double after = distance(turned_about(t->a, pivot, angle, to), turned_about(t->b, pivot, angle, to));
  CHECK_NEAR(after, before, t->error + 1e-14 * vec_manhattan(to));
  CHECK_EQUAL(after < 0, before < 0);
}

TEST(moving_and_turning_both_shapes_changes_nothing) { for_each_trial(30, check_frames); }

static void check_contact(const trial *t) {
  const carom_closest near = closest(t->a, t->b);
  CHECK_NEAR(vec_length(near.normal), 1, 1e-12);
  // Closing the gap, or undoing the overlap, leaves them touching.
  const carom_placed freed = moved(t->a, near.normal, -near.distance);
  CHECK_NEAR(distance(freed, t->b), 0, t->error);
  CHECK(distance(AT(point_shape(), near.on_b.x, near.on_b.y), t->b) <= 100 * t->error);
  CHECK(distance(AT(point_shape(), near.on_a.x, near.on_a.y), t->a) <= 100 * t->error);
  if (near.distance >= 0) return;
  // No shorter move frees it.
  const double shorter =
      -near.distance * (is_one_piece(t->a) || is_one_piece(t->b) ? 1 : 0.98) - 10 * t->error;
  for (int i = 0; i < 60 && shorter > 0; i++) {
    const carom_vec direction = carom_rotation(random_between(0, 2 * CAROM_PI));
    CHECK(overlaps(moved(t->a, direction, i % 2 ? shorter : random_between(0, shorter)), t->b));
  }
}

TEST(a_contact_is_the_shortest_move_that_separates) { for_each_trial(30, check_contact); }

static void check_sweep(const trial *t) {
  if (!t->a_moves) return;
  const carom_hit hit = sweep(t->a, t->delta.x, t->delta.y, t->b);
  CHECK_EQUAL(hit.inside, overlaps(t->a, t->b));
  if (hit.inside) {
    CHECK(hit.found && hit.time == 0);
    return;
  }
  const double end = hit.found ? hit.time : 1;
  for (int i = 1; i <= 16; i++) CHECK(distance(moved(t->a, t->delta, end * i / 16), t->b) >= -t->error);
  if (!hit.found) return;
  const carom_placed stopped = moved(t->a, t->delta, hit.time);
  CHECK_NEAR(distance(stopped, t->b), 0, t->error);
  CHECK(vec_dot(hit.normal, t->delta) < 0);
  CHECK_NEAR(vec_length(hit.normal), 1, 1e-12);
  CHECK_NEAR(distance(AT(point_shape(), hit.point.x, hit.point.y), t->b), 0, 100 * t->error);
  CHECK_NEAR(distance(AT(point_shape(), hit.point.x, hit.point.y), stopped), 0, 100 * t->error);
}

TEST(nothing_overlaps_before_a_sweep_hits_and_it_touches_then) { for_each_trial(30, check_sweep); }

static void check_ray(const trial *t) {
  const carom_placed start = AT(point_shape(), t->a.x, t->a.y);
  const carom_hit hit = raycast(t->b, start.x, start.y, t->delta.x, t->delta.y);
  CHECK_EQUAL(hit.inside, overlaps(start, t->b));
  CHECK_EQUAL(contains(t->b, start.x, start.y), distance(start, t->b) <= 0);
  if (hit.inside) return;
  // Sixteenths are exact on whole numbers, so this also sees a ray that only touches.
  for (int i = 1; i <= 16 && !vec_is_zero(t->delta); i++) {
    const double gap = distance(moved(start, t->delta, i / 16.0), t->b);
    if (!hit.found || i / 16.0 < hit.time - 1e-9)
      CHECK(t->whole && t->error < 1e-7 ? gap > 0 : gap >= -t->error);
  }
  if (!hit.found) return;
  const carom_placed end = moved(start, t->delta, hit.time);
  CHECK_NEAR(distance(end, t->b), 0, t->error);
  CHECK_VEC(hit.point, end.x, end.y, 100 * t->error);
}

TEST(a_ray_stops_where_it_first_touches) { for_each_trial(30, check_ray); }

static void check_bounds(const trial *t) {
  const carom_box box = bounds(t->a);
  const double sides[] = {-box.left, -box.top, box.right, box.bottom};
  carom_vec outward = vec(-1, 0);
  for (int i = 0; i < 4 && t->a_moves; i++, outward = vec_perp(outward)) {
    const carom_vec along = vec_perp(outward), at = vec(t->a.x, t->a.y);
    const carom_vec on_side = vec_step(at, outward, sides[i] - vec_dot(at, outward));
    CHECK_NEAR(distance(t->a, AT(half_plane(0, 0, -along.x, -along.y), on_side.x, on_side.y)), 0, t->error);
  }
  const carom_vec nearest = closest(AT(point_shape(), t->b.x, t->b.y), t->a).on_b;
  CHECK(box_meets(box_grow(box, 100 * t->error), box_at(nearest)));
}

TEST(bounds_touch_the_shape_on_every_side) { for_each_trial(5, check_bounds); }

static void check_round_trip(const trial *t) {
  carom_bytes bytes;
  carom_shape *copy;
  carom_shape_info before, after;
  CHECK_OK(carom_shape_save(t->a.shape, &bytes));
  defer(carom_free, bytes.data);
  CHECK_OK(carom_shape_load(bytes.data, bytes.size, &copy));
  carom_placed twin = t->a;
  twin.shape = keep_shape(copy);
  CHECK_OK(carom_shape_describe(t->a.shape, &before));
  CHECK_OK(carom_shape_describe(copy, &after));
  CHECK(before.hash == after.hash && before.kind == after.kind);
  CHECK_EQUAL(distance(twin, t->b), distance(t->a, t->b));
  CHECK_STATUS(carom_shape_load(bytes.data, (size_t)random_int(0, (int)bytes.size - 1), &copy),
               CAROM_BAD_SNAPSHOT);
}

TEST(a_stored_shape_comes_back_the_same_and_a_cut_off_one_is_refused) { for_each_trial(3, check_round_trip); }
