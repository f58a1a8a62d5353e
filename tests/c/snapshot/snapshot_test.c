#include "core/world/sensing/trails.h"
#include "determinism/fairground.h"
#include "support/arena.h"
#include "support/body_options.h"

// The results of save, load and fairground_at last until the test ends.
static carom_bytes save(carom_world *world, bool light) {
  carom_bytes bytes;
  CHECK_OK(carom_world_save(world, light, &bytes));
  defer(carom_free, bytes.data);
  return bytes;
}

static carom_world *load(carom_bytes bytes) {
  carom_world *world;
  CHECK_OK(carom_world_load(bytes.data, bytes.size, &world));
  return keep_world(world);
}

static uint64_t play(carom_world *world, int from, int until) {
  uint64_t digest = 0;
  for (int frame = from; frame < until; frame++)
    run_fairground(world, frame, &digest, (int[CAROM_BREAK + 1]){0});
  return carom_hash_mix(digest, hash_of(world));
}

static carom_world *fairground_at(int frame) {
  carom_world *world = keep_world(make_fairground());
  play(world, 0, frame);
  return world;
}

static carom_status restore(carom_world *world, carom_bytes bytes) {
  return carom_world_restore(world, bytes.data, bytes.size);
}

static bool same_bytes(carom_bytes a, carom_bytes b) {
  return a.size == b.size && !memcmp(a.data, b.data, a.size);
}

static void forge_checksum(carom_bytes bytes) {
  const uint64_t checksum = carom_hash_bytes(0, bytes.data, bytes.size - sizeof checksum);
  memcpy(bytes.data + bytes.size - sizeof checksum, &checksum, sizeof checksum);
}

TEST(a_loaded_or_restored_world_goes_on_exactly_as_the_original_did) {
  carom_world *world = fairground_at(0);
  for (int frame = 0; frame < trial_count(500, 10000); frame += 100) {
    describe_trial("from frame %d", frame);
    const carom_bytes full = save(world, false), light = save(world, true);
    const uint64_t hash = hash_of(world), future = play(world, frame, frame + 100);
    carom_world *copy;
    CHECK_OK(carom_world_load(full.data, full.size, &copy));
    CHECK(hash_of(copy) == hash && same_bytes(save(copy, false), full) &&
          same_bytes(save(copy, true), light));
    CHECK(play(copy, frame, frame + 100) == future);
    CHECK_OK(restore(copy, light));
    CHECK(hash_of(copy) == hash && play(copy, frame, frame + 100) == future);
    carom_world_destroy(copy);
  }
}

TEST(sleepers_and_their_contacts_are_restored) {
  open_arena(500);
  add_ground();
  carom_body top = 0;
  for (int i = 0; i < 5; i++) top = DYNAMIC(box(10, 10), .y = -5 - 10.5 * i, .friction = 0.5);
  run_steps(300, 1.0 / 60);
  CHECK(is_asleep(top));
  carom_world *worlds[] = {arena, load(save(arena, false))};
  uint64_t hashes[2];
  for (int i = 0; i < 2; i++) {
    arena = worlds[i];
    CHECK(is_asleep(top));
    CHECK_OK(carom_body_impulse(arena, top, vec(40, 0)));
    run_steps(60, 1.0 / 60);
    hashes[i] = hash_of(arena);
  }
  CHECK(hashes[0] == hashes[1]);
}

TEST(every_option_of_a_body_changes_the_hash_and_is_restored) {
  open_arena(0);
  const carom_body body = SOLID(circle(1), .x = 0);
  const carom_body_def plain = seen(body);
  const uint64_t plain_hash = hash_of(arena);
  const size_t numbers = sizeof BODY_NUMBERS / sizeof(size_t),
               switches = sizeof BODY_SWITCHES / sizeof(size_t);
  for (size_t i = 0; i < numbers + switches; i++) {
    describe_trial("option %d", (int)i);
    carom_body_def def = plain;
    if (i < numbers) memcpy((char *)&def + BODY_NUMBERS[i], &(double){0.625}, sizeof(double));
    if (i >= numbers) *((char *)&def + BODY_SWITCHES[i - numbers]) ^= 1;
    CHECK_OK(carom_body_set(arena, body, &def));
    CHECK(hash_of(arena) != plain_hash);
    carom_body_def copy;
    CHECK_OK(carom_body_get(load(save(arena, false)), body, &copy));
    CHECK(!memcmp((char *)&copy, (char *)&def, sizeof def));
  }
}

TEST(the_hash_does_not_depend_on_whether_equal_shapes_are_shared_or_on_an_edit_that_was_undone) {
  open_arena(0);
  const carom_shape *shared = tiles_from("##.|", 8);
  for (int i = 0; i < 2; i++) SOLID(shared, .x = 0);
  const uint64_t hash = hash_of(arena);
  const carom_bytes bytes = save(arena, false);
  open_arena(0);
  SOLID(tiles_from("##.|", 8), .x = 0);
  const carom_body map = SOLID(tiles_from("##.|", 8), .x = 0);
  CHECK_OK(carom_body_set_cell(arena, map, 0, 0, 0));
  CHECK(hash_of(arena) != hash);
  CHECK_OK(carom_body_set_cell(arena, map, 0, 0, '#'));
  CHECK(hash_of(arena) == hash && same_bytes(save(arena, false), bytes));
}

// A body with a shape of its own, too large to be included in a light snapshot, that nothing else holds.
static carom_body add_unique_chain(int seed) {
  carom_shape *shape;
  carom_body body;
  const carom_body_def def = carom_default_body();
  CHECK_OK(carom_make_chain((carom_vec[]){{0, 0}, {1, 5}, {2, 0}, {3, 5}, {4, seed}}, 5, false, &shape));
  CHECK_OK(carom_world_add(arena, shape, &def, &body));
  carom_shape_release(shape);
  return body;
}

TEST(a_light_snapshot_outlives_its_shapes_for_long_but_memory_stays_flat) {
  open_arena(0);
  carom_body body = add_unique_chain(0);
  const carom_bytes first = save(arena, true);
  const uint64_t hash = hash_of(arena);
  int64_t allocations = 0;
  for (int frame = 1; frame <= 1500; frame++) {
    if (frame == 1000) CHECK(restore(arena, first) == CAROM_OK && hash_of(arena) == hash);
    CHECK_OK(carom_body_remove(arena, carom_world_body_at(arena, 0)));
    body = add_unique_chain(frame);
    carom_bytes bytes;
    CHECK_OK(carom_world_save(arena, true, &bytes));
    carom_free(bytes.data);
    if (frame == 1200) allocations = carom_live_allocations;
  }
  CHECK_EQUAL(carom_live_allocations, allocations);
  CHECK_STATUS(restore(arena, first), CAROM_MISSING_SHAPE);
  CHECK(carom_world_body_at(arena, 0) == body);
}

TEST(a_light_snapshot_of_small_shapes_opens_anywhere) {
  open_arena(0);
  SOLID(rounded_box(4, 5, 1), .x = 0);
  SOLID(POLYGON({0, 0}, {5, 0}, {0, 5}), .x = 0);
  CHECK(hash_of(load(save(arena, true))) == hash_of(arena));
}

TEST(a_thousand_moving_bodies_with_their_own_shapes_in_a_pile_take_under_150_kb) {
  open_arena(500);
  add_walls(400, 400);
  for (int i = 0; i < 1000; i++) {
    const double size = random_between(9, 10), x = 5 + i % 40 * 10, y = 395 - 10 * floor(i / 40.0);
    SLEEPLESS(box(size, size), .x = x, .y = y, .vx = random_between(-9, 9), .friction = 0.3);
  }
  run_steps(20, 1.0 / 60);
  CHECK(save(arena, false).size < 150000);
}

TEST(a_snapshot_that_is_cut_off_or_has_any_byte_changed_is_refused_with_the_world_unchanged) {
  carom_world *world = fairground_at(20);
  const carom_bytes bytes = save(world, false);
  const uint64_t hash = (play(world, 20, 21), hash_of(world));
  for (size_t at = 0; at < bytes.size; at++) {
    CHECK_STATUS(carom_world_restore(world, bytes.data, at), CAROM_BAD_SNAPSHOT);
    bytes.data[at] ^= 1 << at % 8;
    CHECK_STATUS(restore(world, bytes), CAROM_BAD_SNAPSHOT);
    bytes.data[at] ^= 1 << at % 8;
  }
  CHECK_STATUS(carom_world_restore(world, NULL, 5), CAROM_INVALID_ARGUMENT);
  CHECK(hash_of(world) == hash);
}

TEST(a_forged_snapshot_is_refused_with_the_world_unchanged_or_gives_a_world_that_steps) {
  carom_world *world = fairground_at(20);
  const carom_bytes good = save(world, true), forged = save(world, true);
  const uint64_t hash = hash_of(world);
  int refused = 0, accepted = 0;
  for (int trial = 0; trial < trial_count(1500, 100000); trial++) {
    describe_trial("trial %d", trial);
    memcpy(forged.data, good.data, good.size);
    forged.data[random_int(0, (int)good.size - 9)] = (uint8_t)random_int(0, 255);
    const carom_bytes cut = {forged.data, trial % 8 ? good.size : (size_t)random_int(9, (int)good.size)};
    forge_checksum(cut);
    if (restore(world, cut) != CAROM_OK) {
      CHECK(hash_of(world) == hash);
      refused++;
      continue;
    }
    CHECK_OK(carom_world_step(world, FAIRGROUND_DT, &(carom_event_list){0}));
    CHECK_OK(restore(world, good));
    accepted++;
  }
  CHECK(refused > 200 && accepted > 200);
}

TEST(a_snapshot_from_a_newer_version_says_so) {
  open_arena(0);
  const carom_bytes bytes = save(arena, false);
  bytes.data[strlen("CAROM")]++;
  forge_checksum(bytes);
  CHECK_STATUS(restore(arena, bytes), CAROM_SNAPSHOT_VERSION);
}

TEST(restoring_again_and_again_leaves_no_memory_behind) {
  carom_world *world = fairground_at(140);
  const carom_bytes bytes[] = {save(world, false), save(world, true)};
  int64_t allocations = 0;
  for (int i = 0; i <= trial_count(300, 10000); i++) {
    if (i % 10 == 5) play(world, 260, 261);
    CHECK_OK(restore(world, bytes[i % 2]));
    if (i == 20) allocations = carom_live_allocations;
  }
  CHECK_EQUAL(carom_live_allocations, allocations);
}

static carom_world *load_file(const char *path) {
  static uint8_t data[8192];
  FILE *file = fopen(path, "rb");
  CHECK(file);
  const size_t size = fread(data, 1, sizeof data, file);
  fclose(file);
  return load((carom_bytes){data, size});
}

// The fairground at frame 401, and a walker who has just met a sensor. Never replace this file.
TEST(a_snapshot_of_version_1_opens_with_all_that_it_held) {
  arena = load_file("tests/c/fixtures/version-1.snapshot");
  carom_world_def settings;
  CHECK_OK(carom_world_settings(arena, &settings));
  CHECK(settings.gravity.y == 500 && settings.bounds.right == 400);
  CHECK(!strcmp(carom_world_layer_name(arena, 1), "toys"));
  const carom_shape_kind kinds[] = {
      CAROM_TILEMAP, CAROM_HALF_PLANE, CAROM_REGION, CAROM_CHAIN, CAROM_PIXELS, CAROM_SEGMENT, CAROM_RECT,
      CAROM_BOX,     CAROM_CAPSULE,    CAROM_BOX,    CAROM_BOX,   CAROM_CIRCLE, CAROM_POLYGON};
  for (int32_t index = 0; index < FIRST_TOY; index++) {
    carom_placed placed;
    carom_shape_info info;
    CHECK_OK(carom_body_placed(arena, carom_world_body_at(arena, index), &placed));
    CHECK_OK(carom_shape_describe(placed.shape, &info));
    CHECK_EQUAL(info.kind, kinds[index]);
  }
  uint32_t id;
  CHECK_OK(carom_body_get_cell(arena, carom_world_body_at(arena, MAP), 5, 10, &id));
  CHECK_EQUAL(id, 77);

  const carom_body hero = carom_world_body_at(arena, HERO), walker = carom_world_body_at(arena, 31);
  carom_body_state state;
  CHECK_OK(carom_body_inspect(arena, hero, &state));
  CHECK(state.on_floor && state.floor == carom_world_body_at(arena, MAP) && seen(hero).step_height == 5);
  CHECK(seen(carom_world_body_at(arena, SWORD)).parent == hero &&
        seen(carom_world_body_at(arena, BLOB)).flip_x);
  CHECK(is_asleep(carom_world_body_at(arena, 14)));
  const carom_body_def toy = seen(0x200000010);
  CHECK_VEC(toy, 113.15954896415671, 136.72226257964542, 0);
  CHECK(toy.vx == 62.643545276967529 && toy.mass == 2 && toy.angle == 0.4 && toy.layer == 1);
  CHECK_OK(carom_body_inspect(arena, walker, &state));
  CHECK(seen(walker).life == 0.75 && state.invincible_for == 2.5);

  // The enter was waiting, and the knock-back takes the walker out again.
  const carom_event_list events = run_steps(1, 1.0 / 64);
  int32_t met = 0;
  for (int32_t i = 0; i < events.count; i++)
    if (events.items[i].b == walker) CHECK_EQUAL(events.items[i].type, met++);
  CHECK(met == 2 && seen(walker).x == 509.375);
  CHECK(SOLID(circle(1), .x = 0) == 0x20000001d);
}

// The bodies of the version 2 fixture, which was saved after 24 steps of 1/64, a move, a shove and a change
// of shape. Never replace that file.
enum {
  BELT,
  CARGO,
  TOP,
  ROTOR,
  GEMS,
  WALKER,
  GHOST,
  FLIPPER,
  PINBALL,
  FIRST_WEIGHT,
  GROWER = FIRST_WEIGHT + 8
};

static carom_body stored(int32_t index) { return carom_world_body_at(arena, index); }

TEST(a_snapshot_of_version_2_opens_with_its_turning_bodies) {
  arena = load_file("tests/c/fixtures/version-2.snapshot");
  const carom_body_def top = seen(stored(TOP)), rotor = seen(stored(ROTOR));
  CHECK(top.rotates && top.angle == 0.7679867557840906 && top.spin == 2.0914078460798);
  CHECK(top.torque == 8 && top.spin_drag == 0.125 && top.inertia == 16 && top.rolling_friction == 0.25);
  CHECK(top.friction == CAROM_UNSET && rotor.kinematic && rotor.spin == -3 && rotor.angle == -1.125);
  CHECK_EQUAL(seen(stored(WALKER)).corner_correction, 3);
  // The flipper has been shoved, and strikes in the next step. The tiles of the belt keep its cargo going.
  CHECK_EQUAL(seen(stored(PINBALL)).vy, 0);
  run_steps(10, 1.0 / 64);
  CHECK(seen(stored(PINBALL)).vy < -400);
  CHECK_NEAR(seen(stored(CARGO)).vx, 24, 1e-6);
  CHECK_OK(carom_body_move(arena, stored(GROWER), vec(0, 1), CAROM_SLIDE, false, NULL));
  CHECK_VEC(seen(stored(GROWER)), 110, -10, 1e-9);
}

TEST(a_snapshot_of_version_2_opens_with_a_joint_of_each_type) {
  arena = load_file("tests/c/fixtures/version-2.snapshot");
  carom_joint_settings all[CAROM_DRAG + 1];
  for (int32_t type = CAROM_HINGE; type <= CAROM_DRAG; type++) {
    describe_trial("type %d", type);
    carom_joint_state state;
    CHECK_OK(carom_joint_inspect(arena, carom_world_joint_at(arena, type), &state));
    CHECK_OK(carom_joint_get(arena, carom_world_joint_at(arena, type), &all[type]));
    CHECK_EQUAL(state.type, type);
    CHECK(state.a == stored(FIRST_WEIGHT + type) && state.b == (type == CAROM_ROPE ? stored(BELT) : 0));
    CHECK(all[type].break_force == 1e6 && all[type].collide == (type == CAROM_ROPE));
    CHECK_NEAR(state.force, 1024, 1);
    CHECK_NEAR(state.anchor_b.x, 1000 + 100 * type, 0);
    if (type == CAROM_WHEEL) CHECK_EQUAL(state.angle, 0.08789062500000011);
    if (type == CAROM_SLIDER) CHECK_NEAR(state.distance, 0.14141983795821034, 1e-12);
  }
  const carom_joint_settings hinge = all[CAROM_HINGE];
  CHECK(hinge.min == -0.5 && hinge.max == 0.75 && hinge.motor_speed == 1.5 && hinge.max_force == 40);
  CHECK(hinge.frequency == 2 && hinge.damping_ratio == 0.5 && all[CAROM_ROD].length == 50);
  CHECK_VEC(all[CAROM_DRAG].target, 1700, 40, 0);
  // One more had been removed, so its index is in its second generation.
  carom_joint_def def = carom_default_joint(CAROM_WELD);
  def.a = stored(TOP);
  carom_joint next;
  CHECK_OK(carom_world_join(arena, &def, &next));
  CHECK(next == 0x200000008);
}

TEST(a_snapshot_of_version_2_opens_with_its_relations_and_trails) {
  arena = load_file("tests/c/fixtures/version-2.snapshot");
  // The walker was in the first gem, and has gone 48 px through the second.
  const carom_event_list events = run_steps(1, 1.0 / 64);
  CHECK_EQUAL(events.count, 3);
  for (int32_t i = 0; i < 3; i++) {
    const carom_event *event = &events.items[i];
    CHECK(event->a == stored(GEMS) && event->b == stored(WALKER));
    CHECK(event->type == (i == 1 ? CAROM_ENTER : CAROM_LEAVE) && event->tile.id == (i ? 7U : 5U));
    CHECK_NEAR(48 * event->time, ((double[]){12, 20, 44})[i], 1e-9);
  }
  CHECK_OK(carom_body_set_position(arena, stored(GHOST), vec(80, -50)));
  CHECK_OK(carom_body_move(arena, stored(GHOST), vec(0, 100), CAROM_STOP, false, NULL));
  CHECK_EQUAL(seen(stored(GHOST)).y, 50);
  const carom_body cargo = stored(CARGO);
  CHECK_OK(carom_body_remove(arena, cargo));
  const carom_event_list last = run_steps(1, 1.0 / 64);
  CHECK(last.count == 1 && last.items->type == CAROM_UNTOUCH && last.items->a == cargo);
}

// The first pair of times is from a push that got nowhere.
TEST(a_world_opens_again_if_rounding_has_put_the_times_of_a_leg_out_of_order) {
  const double times[][2] = {{1.0448241465184083e-12, 1.0448239495808309e-12}, {-1e-17, 1 + 0x1p-52}};
  open_arena(0);
  SOLID(circle(5), .sensor = true);
  const carom_body body = SOLID(circle(5), .x = 20);
  for (int32_t i = 0; i < 2; i++)
    CHECK(carom_note_travel(arena, (int32_t)body,
                            &(carom_leg){{19, 0}, {20, 0}, .since = times[i][0], .until = times[i][1]}));
  CHECK(hash_of(load(save(arena, false))) == hash_of(arena));
}

TEST(two_bodies_keep_their_own_edits_of_one_map_which_is_stored_once) {
  open_arena(0);
  const carom_shape *map = tiles_from("####|####|", 8);
  const carom_body bodies[] = {SOLID(map, .x = 0), SOLID(map, .x = 0), SOLID(map, .x = 0)};
  const size_t unedited_size = save(arena, false).size;
  for (int32_t i = 0; i < 2; i++) CHECK_OK(carom_body_set_cell(arena, bodies[i], i, 0, 0));
  const carom_bytes bytes = save(arena, false);
  CHECK(bytes.size < unedited_size + 48);
  arena = load(bytes);
  for (int32_t i = 0; i < 6; i++) {
    uint32_t id;
    CHECK_OK(carom_body_get_cell(arena, bodies[i / 2], i % 2, 0, &id));
    CHECK_EQUAL(id, i == 0 || i == 3 ? 0 : '#');
  }
}
