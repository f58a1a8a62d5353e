// Random changes to worlds of many kinds, with every query checked against trying each body in turn. Now
// and then an allocation is made to fail.
#include "core/base/bytes.h"
#include "core/collision/ray.h"
#include "core/world/broad_phase.h"
#include "core/world/handles.h"
#include "core/world/pairs.h"
#include "core/world/search.h"
#include "support/world_kit.h"

enum { MOST = 700, SHAPES = 24 };

typedef struct setting {
  int bodies;
  double spread, size, size_ratio, cluster_gap;
  bool whole, any_kind;
} setting;

typedef struct trial {
  setting s;
  carom_world *world;
  const carom_shape *shapes[SHAPES];
  carom_body bodies[MOST]; // oldest first
  int count;
} trial;

static double pick_number(const trial *t, double size) {
  const double number = random_between(-size, size);
  return t->s.whole ? floor(number) : number;
}

static carom_vec pick_delta(const trial *t, double size) {
  const double x = random_int(0, 7) ? pick_number(t, size) : 0;
  return vec(x, random_int(0, 7) ? pick_number(t, size) : 0);
}

static carom_vec pick_place(const trial *t) {
  const int cluster = random_int(0, 3);
  const carom_vec centre = vec(cluster & 1 ? 1 : -1, cluster & 2 ? 1 : 0);
  return vec_step(pick_delta(t, t->s.spread), centre, t->s.cluster_gap);
}

static carom_placed pick_placed(const trial *t) {
  const carom_vec at = pick_place(t);
  carom_placed placed = carom_place(t->shapes[random_int(0, SHAPES - 1)], at.x, at.y);
  if (random_int(0, 5)) return placed;
  placed.angle = t->s.whole ? random_int(0, 3) * CAROM_PI / 2 : random_between(-4, 4);
  placed.scale = random_int(1, 2);
  placed.flip_x = random_int(0, 1);
  return placed;
}

static carom_body pick_body(const trial *t) { return t->bodies[random_int(0, t->count - 1)]; }

static carom_body_def pick_def(const trial *t) {
  const carom_placed placed = pick_placed(t);
  carom_body_def def = body_def_at(placed.x, placed.y);
  def.angle = placed.angle;
  def.scale = placed.scale;
  def.flip_x = placed.flip_x;
  def.sensor = !random_int(0, 9);
  def.platformer = !random_int(0, 9);
  def.vx = !random_int(0, 9);
  def.layer = random_int(0, 60) ? random_int(0, 1) : 31;
  if (!random_int(0, 4)) def.collides_with = (uint32_t)random_int(0, 3);
  if (t->count > 0 && !random_int(0, 9)) {
    def.parent = pick_body(t);
    def.x = pick_number(t, t->s.size);
    def.y = pick_number(t, t->s.size);
    def.scale = 1;
  }
  return def;
}

// ---- Changes -------------------------------------------------------------------------------------

static uint64_t digest_of(const trial *t) {
  uint64_t digest = 0;
  for (int32_t i = 0; i <= MOST; i++) {
    const carom_body body = carom_world_body_at(t->world, i);
    if (!body) continue;
    const carom_body_def def = def_of(t->world, body);
    const carom_placed placed = placed_of(t->world, body);
    digest = carom_hash_bytes(carom_hash_mix(digest, body ^ placed.shape->hash), &def, sizeof def);
    digest = carom_hash_bytes(digest, &placed.x, 4 * sizeof(double));
  }
  return digest;
}

// Sometimes fails each of the call's allocations in turn, before it is let through.
#define SURVIVE(t, call)                                                                                     \
  for (int64_t turn = random_int(0, 30) ? -1 : 0;; turn++) {                                                 \
    const uint64_t before = turn < 0 ? 0 : digest_of(t);                                                     \
    carom_allocations_until_failure = turn;                                                                  \
    status = (call);                                                                                         \
    carom_allocations_until_failure = -1;                                                                    \
    if (status != CAROM_OUT_OF_MEMORY) break;                                                                \
    CHECK(turn >= 0 && digest_of(t) == before);                                                              \
  }

static carom_status status;

static void add_one(trial *t) {
  const carom_body_def def = pick_def(t);
  const carom_shape *shape = t->shapes[random_int(0, SHAPES - 1)];
  SURVIVE(t, carom_world_add(t->world, shape, &def, &t->bodies[t->count]));
  CHECK_OK(status);
  t->count++;
}

static void remove_one(trial *t) {
  const carom_body body = pick_body(t);
  SURVIVE(t, carom_body_remove(t->world, body));
  CHECK_OK(status);
  int kept = 0;
  for (int i = 0; i < t->count; i++) {
    if (carom_world_body_at(t->world, index_of(t->bodies[i]))) t->bodies[kept++] = t->bodies[i];
  }
  t->count = kept;
}

static void change_one(trial *t, int kind) {
  if (t->count < 2 || (kind == 0 && t->count < t->s.bodies)) return add_one(t);
  if (kind <= 1) return remove_one(t);
  const carom_body body = pick_body(t);
  const carom_body_def old = def_of(t->world, body), def = pick_def(t);
  const carom_shape *shape = t->shapes[random_int(0, SHAPES - 1)];
  const carom_vec near = vec_add(vec(old.x, old.y), pick_delta(t, t->s.size / 2));
  const carom_vec position = kind == 4 && !old.parent ? pick_place(t) : near;
  SURVIVE(t, kind == 2   ? carom_body_set(t->world, body, &def)
             : kind == 3 ? carom_body_set_shape(t->world, body, shape)
                         : carom_body_set_position(t->world, body, position));
  CHECK(status == CAROM_OK || (kind == 2 && status == CAROM_BAD_PARENT));
}

// ---- Queries -------------------------------------------------------------------------------------

static bool lets_in(const trial *t, const carom_filter *filter, carom_body body) {
  const carom_body_def def = def_of(t->world, body);
  return filter->layers >> def.layer & 1 && (filter->sensors || !def.sensor) &&
         !(filter->except_count && *filter->except == body);
}

static void check_pick_and_query(trial *t, const carom_filter *filter, bool is_pick) {
  const carom_placed a = pick_placed(t);
  carom_body_list list;
  SURVIVE(t, is_pick ? carom_world_pick(t->world, vec(a.x, a.y), filter, &list)
                     : carom_world_query(t->world, &a, filter, &list));
  CHECK_OK(status);
  int32_t seen = 0;
  for (int i = t->count - 1; i >= 0; i--) {
    const carom_placed b = placed_of(t->world, t->bodies[i]);
    bool is_in = false;
    if (is_pick)
      CHECK_OK(carom_contains_point(&b, vec(a.x, a.y), &is_in));
    else if (!a.shape->obstacle_only || !b.shape->obstacle_only)
      CHECK_OK(carom_overlaps(&a, &b, &is_in));

    if (is_in && lets_in(t, filter, t->bodies[i]))
      CHECK(seen < list.count && list.items[seen++] == t->bodies[i]);
  }
  CHECK_EQUAL(list.count, seen);
}

static void check_cast(trial *t, const carom_filter *filter, bool is_ray) {
  const carom_placed a = pick_placed(t);
  const carom_vec from = vec(a.x, a.y), across = vec_sub(pick_place(t), from);
  carom_vec delta = pick_delta(t, random_int(0, 9) ? t->s.spread : 1e9);
  if (random_int(0, 1) && vec_manhattan(across) < 1e9) delta = across;
  if (!is_ray && a.shape->obstacle_only) return;

  static carom_collider all[MOST];
  carom_collider mover;
  carom_obstacles obstacles = {all, 0, false};
  int32_t hit_alone = 0;
  for (int i = t->count - 1; i >= 0; i--) {
    if (!lets_in(t, filter, t->bodies[i])) continue;
    carom_collider *collider = &all[obstacles.count++];
    *collider = body_collider(t->world, index_of(t->bodies[i]));
    hit_alone += is_ray && carom_ray_among(from, delta, one_obstacle(collider), &(carom_shape_cast){0});
  }
  CHECK_OK(carom_collider_of(&a, &mover));
  carom_shape_cast impact;
  const bool is_hit = is_ray ? carom_ray_among(from, delta, obstacles, &impact)
                             : carom_sweep_among(&mover, delta, obstacles, &(carom_sweep_rules){0}, &impact);
  carom_hit hit;
  SURVIVE(t, is_ray ? carom_world_raycast(t->world, from, delta, filter, &hit)
                    : carom_world_sweep(t->world, &a, delta, filter, &hit));
  CHECK_OK(status);
  CHECK(hit.found == is_hit);
  if (is_hit) {
    CHECK(hit.inside == impact.inside && lets_in(t, filter, hit.body));
    // Other obstacles change where an unbounded shape is cut off, and so the last bits of a very long cast.
    CHECK_NEAR(hit.time, impact.inside ? 0 : impact.time, 1e-6 / (vec_length(delta) + 1e-9) + 1e-14);
  }
  if (!is_ray) return;

  carom_hit_list hits;
  SURVIVE(t, carom_world_raycast_all(t->world, from, delta, filter, &hits));
  CHECK_OK(status);
  CHECK_EQUAL(hits.count, hit_alone);
  for (int32_t i = 1; i < hits.count; i++) CHECK(hits.items[i - 1].time <= hits.items[i].time);
}

static void check_bulk_queries(trial *t) {
  enum { COUNT = 150 };
  carom_vec rays[2 * COUNT], points[COUNT];
  double times[COUNT];
  int32_t hit_indices[COUNT], picked[COUNT];
  for (int i = 0; i < COUNT; i++) {
    points[i] = rays[2 * i] = pick_place(t);
    rays[2 * i + 1] = pick_delta(t, random_int(0, 19) ? t->s.spread : 1e9);
  }
  SURVIVE(t, carom_bulk_raycast(t->world, rays, times, hit_indices, COUNT));
  CHECK_OK(status);
  CHECK_OK(carom_bulk_pick(t->world, points, picked, COUNT));
  for (int i = 0; i < COUNT; i++) {
    carom_hit hit;
    carom_body_list list;
    CHECK_OK(carom_world_raycast(t->world, rays[2 * i], rays[2 * i + 1], NULL, &hit));
    CHECK_EQUAL(times[i], hit.found ? hit.time : -1);
    CHECK_EQUAL(hit_indices[i], hit.found ? index_of(hit.body) : -1);
    CHECK_OK(carom_world_pick(t->world, points[i], NULL, &list));
    CHECK_EQUAL(picked[i], list.count ? index_of(list.items[0]) : -1);
  }
}

static carom_body root_of(const trial *t, carom_body body) {
  while (def_of(t->world, body).parent) body = def_of(t->world, body).parent;
  return body;
}

// Given the bounds of each index, or NULL to test for overlap.
static void check_pair_list(const trial *t, const int32_t *pairs, int32_t count, const carom_box *boxes,
                            const bool *in_group) {
  static struct {
    carom_body_def def;
    carom_placed placed;
    carom_body root;
  } at[MOST];
  int32_t seen = 0;
  for (int32_t i = 0; i < t->world->index_count; i++) {
    const carom_body body = carom_world_body_at(t->world, i);
    at[i].root = body ? root_of(t, body) : 0;
    if (body) at[i].def = def_of(t->world, body), at[i].placed = placed_of(t->world, body);
  }
  for (int32_t i = 0; i < t->world->index_count; i++) {
    for (int32_t j = i + 1; at[i].root && j < t->world->index_count; j++) {
      if (!at[j].root || at[i].root == at[j].root) continue;
      if (!(at[i].def.collides_with >> at[j].def.layer & at[j].def.collides_with >> at[i].def.layer & 1))
        continue;
      if (at[i].placed.shape->obstacle_only && at[j].placed.shape->obstacle_only) continue;
      if (boxes && (at[i].def.sensor || at[j].def.sensor)) continue;
      bool is_pair = boxes && box_meets(boxes[i], boxes[j]) && (in_group[i] || in_group[j]);
      if (!boxes) CHECK_OK(carom_overlaps(&at[i].placed, &at[j].placed, &is_pair));
      if (!is_pair) continue;
      CHECK(seen < count && pairs[2 * seen] == i && pairs[2 * seen + 1] == j);
      seen++;
    }
  }
  CHECK_EQUAL(count, seen);
}

static void check_pairs(trial *t) {
  static int32_t pairs[MOST * MOST];
  int32_t total;
  SURVIVE(t, carom_bulk_pairs(t->world, pairs, MOST * MOST / 2, &total));
  CHECK_OK(status);
  check_pair_list(t, pairs, total, NULL, NULL);
}

static int32_t keep_touching(void *context, const int32_t *these, const int32_t *those, int32_t count,
                             carom_pair *rest) {
  const carom_box *boxes = context;
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    if (box_meets(boxes[these[i]], boxes[those[i]])) rest[kept++] = (carom_pair){these[i], those[i]};
  }
  return kept;
}

// As in a step, where the extents of the group are widened for a while.
static void check_group(trial *t) {
  static carom_box boxes[MOST], extents[MOST];
  bool in_group[MOST] = {0};
  int32_t members[MOST];
  carom_indices group = {members, 0, MOST}, found = {0};
  const int share = random_int(0, 4);
  for (int i = 0; i < t->count; i++) {
    const int32_t index = index_of(t->bodies[i]);
    carom_core *core = &t->world->cores[index];
    in_group[index] = i % 4 < share;
    if (in_group[index]) {
      extents[group.count] = core->extent;
      members[group.count++] = index;
      core->extent = box_swept(core->extent, pick_delta(t, t->s.size));
    }
    boxes[index] = core_bounds(core);
  }
  carom_pairs pairs = {0};
  const carom_search search = {box_grow(box_at(pick_place(t)), t->s.size + 0.5), {0, 0}, UINT32_MAX, 0, -1};
  SURVIVE(t,
          carom_near_pairs(t->world, &group, keep_touching, boxes, &pairs) ? CAROM_OK : CAROM_OUT_OF_MEMORY);
  CHECK(carom_gather(t->world, &search, &found));
  for (int32_t i = 0; i < group.count; i++) t->world->cores[members[i]].extent = extents[i];
  defer(carom_free, pairs.items);
  defer(carom_free, found.items);
  check_pair_list(t, (const int32_t *)pairs.items, pairs.count, boxes, in_group);

  int32_t seen = 0;
  for (int32_t i = 0; i < t->world->index_count; i++) {
    if (!body_exists(t->world, i)) continue;
    const bool is_found = seen < found.count && found.items[seen] == i;
    CHECK(is_found ? box_meets(box_grow(search.box, 1e-3), boxes[i]) : !box_meets(search.box, boxes[i]));
    seen += is_found;
  }
  CHECK_EQUAL(found.count, seen);
}

// Frames in which every body moves, as in a swarm: mostly a little, and sometimes anywhere.
static void check_frames(trial *t) {
  for (int frame = 0; frame < 3; frame++) {
    const bool scatters = !random_int(0, 2);
    for (int i = 0; i < t->count; i++) {
      const carom_body_def def = def_of(t->world, t->bodies[i]);
      const carom_vec near = vec_add(vec(def.x, def.y), pick_delta(t, t->s.size / 2));
      CHECK_OK(
          carom_body_set_position(t->world, t->bodies[i], scatters && !def.parent ? pick_place(t) : near));
    }
    check_pairs(t);
  }
}

static void check_one_query(trial *t) {
  const carom_body except = t->count ? pick_body(t) : 0;
  const uint32_t layers[] = {UINT32_MAX, UINT32_MAX, 1, 2, 1U << 31};
  carom_filter filter = {.layers = layers[random_int(0, 4)], .except = &except};
  filter.except_count = except && random_int(0, 1);
  filter.sensors = random_int(0, 1);
  const int kind = random_int(0, 3);
  if (kind < 2)
    check_pick_and_query(t, &filter, kind);
  else
    check_cast(t, &filter, kind == 2);
}

static void try_worlds(setting s) {
  static trial t;
  for (int number = 0; number < trial_count(2, 100); number++) {
    t = (trial){.s = s, .world = empty_world()};
    const carom_shape_kind simple[] = {CAROM_CIRCLE, CAROM_BOX, CAROM_RECT, CAROM_POLYGON};
    for (int i = 0; i < SHAPES; i++) {
      const double size = i % 8 ? s.size : s.size * s.size_ratio;
      const carom_shape_kind kind = s.any_kind ? random_kind(i > 1) : simple[i % 4];
      t.shapes[i] = random_shape_of(kind, size, s.whole);
    }
    t.shapes[5] = POLYGON({0, -s.size}, {s.size, 0}, {s.size / 2, s.size}, {-s.size, s.size / 2});
    while (t.count < s.bodies) add_one(&t);
    for (int round = 0; round < 12; round++) {
      // Bursts of one kind of change, of any size, reach every state of the broad phase.
      const int kind = random_int(-2, 5), burst = (int[]){0, 1, 1, 5, s.bodies / 8}[random_int(0, 4)];
      for (int query = 0; query < 16; query++) {
        describe_trial("world %d, round %d, query %d", number, round, query);
        for (int i = 0; i < burst; i++)
          change_one(&t, kind < 0 ? random_int(0, 5) : kind == 1 ? i % 2 : kind);
        // As after many searches, which gives the trees their grids.
        if (round % 3 == 2 && query % 4 == 0) carom_refresh(t.world, MOST);
        check_one_query(&t);
      }
      if (random_int(0, 1)) check_pairs(&t);
      if (!random_int(0, 2)) check_group(&t);
      if (round % 6 == 2) check_bulk_queries(&t);
      if (round == 6) check_frames(&t);
    }
    run_deferred();
  }
}

TEST(a_world_of_a_few_bodies_agrees_with_trying_each) { try_worlds((setting){9, 30, 8, 1, 0, true, true}); }

TEST(a_world_of_every_kind_of_shape_agrees_with_trying_each) {
  try_worlds((setting){120, 200, 10, 1, 0, false, true});
}

TEST(a_world_full_of_exact_touches_agrees_with_trying_each) {
  try_worlds((setting){150, 70, 4, 1, 0, true, false});
}

TEST(a_large_world_agrees_with_trying_each) { try_worlds((setting){MOST - 1, 600, 10, 1, 0, false, false}); }

TEST(a_world_of_far_clusters_agrees_with_trying_each) {
  try_worlds((setting){200, 60, 6, 1, 9.9e8, true, false});
  try_worlds((setting){100, 60, 6, 1, 3e6, false, true});
}

TEST(a_world_of_tiny_and_huge_bodies_agrees_with_trying_each) {
  try_worlds((setting){200, 30, 0.01, 1000, 0, false, false});
}
