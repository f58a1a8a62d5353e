#include "core/base/memory.h"
#include "support/arena.h"

#include <math.h>

#define DT (1.0 / 60)

static carom_joint_def joint_between(carom_joint_type type, carom_body a, carom_body b) {
  carom_joint_def def = carom_default_joint(type);
  def.a = a;
  def.b = b;
  return def;
}

static carom_joint join(carom_joint_def def) {
  carom_joint joint;
  CHECK_OK(carom_world_join(arena, &def, &joint));
  return joint;
}

static carom_joint_state state_of(carom_joint joint) {
  carom_joint_state state;
  CHECK_OK(carom_joint_inspect(arena, joint, &state));
  return state;
}

TEST(each_type_of_joint_bears_the_weight_that_hangs_from_it) {
  for (carom_joint_type type = CAROM_HINGE; type <= CAROM_DRAG; type++) {
    describe_trial("type %d", type);
    open_arena(1000);
    const carom_body weight = DYNAMIC(box(10, 10), .y = 50, .mass = 3, .rotates = true);
    carom_joint_def def = joint_between(type, weight, 0);
    def.anchor_a = def.settings.target = vec(0, 45);
    def.axis = vec(1, 0);
    def.settings.frequency = 5;
    def.settings.damping_ratio = 1;
    const carom_joint joint = join(def);
    run_steps(120, DT);
    // A spring stretches by g / w^2, and a drag is one of a radian a step.
    const double rate = type == CAROM_SPRING ? 10 * CAROM_PI : type == CAROM_DRAG ? 1 / DT : INFINITY;
    CHECK_VEC(seen(weight), 0, 50 + 1000 / (rate * rate), 0.005);
    CHECK_NEAR(state_of(joint).force, 3000, 0.1);
    CHECK(is_asleep(weight) && state_of(joint).type == type);
    run_deferred();
  }
}

TEST(a_motor_between_free_bodies_keeps_their_angular_momentum_and_stops_at_its_limit) {
  open_arena(0);
  const carom_body rotor = DYNAMIC(circle(5), .rotates = true, .inertia = 10),
                   stator = DYNAMIC(circle(5), .rotates = true, .inertia = 30);
  carom_joint_def def = joint_between(CAROM_HINGE, rotor, stator);
  def.settings.motor_speed = 4;
  def.settings.max_force = INFINITY;
  def.settings.max = 8;
  const carom_joint hinge = join(def);
  run_steps(60, DT);
  CHECK_NEAR(seen(rotor).spin, 3, 1e-5);
  CHECK_NEAR(seen(stator).spin, -1, 1e-5);
  run_steps(120, DT);
  CHECK_NEAR(state_of(hinge).angle, 8, 0.005);
  CHECK_NEAR(seen(rotor).angle, 6, 0.005);
}

TEST(a_joint_that_breaks_is_named_by_its_event_and_is_then_stale) {
  open_arena(1000);
  const carom_body hook = SOLID(circle(1), .x = 0), weight = DYNAMIC(circle(5), .y = 50);
  carom_joint_def def = joint_between(CAROM_ROD, weight, hook);
  def.anchor_a = vec(0, 50);
  const carom_joint rod = join(def);
  CHECK_EQUAL(run_steps(60, DT).count, 0);
  CHECK_OK(carom_joint_get(arena, rod, &def.settings));
  CHECK_EQUAL(def.settings.length, 50);
  def.settings.break_force = 999;
  CHECK_OK(carom_joint_set(arena, rod, &def.settings));
  const carom_event_list events = run_steps(1, DT);
  CHECK_EQUAL(events.count, 1);
  CHECK(events.items->type == CAROM_BREAK && events.items->joint == rod);
  CHECK(events.items->a == weight && events.items->b == hook);

  const carom_joint next = join(def);
  CHECK(next != rod && carom_world_joint_at(arena, (int32_t)(uint32_t)rod) == next);
  CHECK_STATUS(carom_joint_get(arena, rod, &def.settings), CAROM_STALE_JOINT);
  CHECK_STATUS(carom_joint_set(arena, rod, &def.settings), CAROM_STALE_JOINT);
  CHECK_STATUS(carom_joint_inspect(arena, rod, &(carom_joint_state){0}), CAROM_STALE_JOINT);
  CHECK_STATUS(carom_joint_remove(arena, rod), CAROM_STALE_JOINT);
}

TEST(joints_are_listed_by_index_and_go_with_either_body) {
  open_arena(0);
  const carom_body hub = SOLID(circle(1), .x = 0), rim = DYNAMIC(circle(1), .x = 9);
  const carom_joint joints[] = {join(joint_between(CAROM_WELD, rim, hub)),
                                join(joint_between(CAROM_DRAG, rim, 0)),
                                join(joint_between(CAROM_ROPE, hub, rim))};
  carom_joint_list list;
  CHECK_OK(carom_body_joints(arena, hub, &list));
  CHECK(list.count == 2 && list.items[0] == joints[0] && list.items[1] == joints[2]);
  CHECK_OK(carom_body_remove(arena, hub));
  CHECK_OK(carom_world_joints(arena, &list));
  CHECK(list.count == 1 && list.items[0] == joints[1]);
  CHECK(!carom_world_joint_at(arena, 0) && !carom_world_joint_at(arena, -1) &&
        !carom_world_joint_at(arena, 3));
}

TEST(bad_joints_are_refused_and_change_nothing) {
  open_arena(0);
  const carom_body a = DYNAMIC(circle(1), .x = 0), b = DYNAMIC(circle(1), .x = 9);
  const carom_joint_def good = joint_between(CAROM_SLIDER, a, b);
  carom_joint joint = join(good);
  const uint64_t hash = hash_of(arena);
  carom_joint_def bad[9];
  for (int i = 0; i < 9; i++) bad[i] = good;
  bad[0].b = a;
  bad[1].type = CAROM_DRAG;
  bad[2].type = CAROM_DRAG + 1;
  bad[3].axis = vec(0, 0);
  bad[4].anchor_a.x = NAN;
  bad[5].settings.min = 1, bad[5].settings.max = 0;
  bad[6].settings.max_force = -1;
  bad[7].settings.frequency = -1;
  bad[8].settings.break_force = NAN;
  for (int i = 0; i < 9; i++) {
    describe_trial("mistake %d", i);
    if (i >= 5) CHECK_STATUS(carom_joint_set(arena, joint, &bad[i].settings), CAROM_INVALID_ARGUMENT);
    CHECK_STATUS(carom_world_join(arena, &bad[i], &joint), CAROM_INVALID_ARGUMENT);
  }
  const carom_joint_def stale = joint_between(CAROM_WELD, a, b + 1);
  CHECK_STATUS(carom_world_join(arena, &stale, &joint), CAROM_STALE_BODY);
  CHECK_STATUS(carom_world_join(arena, &good, NULL), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_joint_get(arena, joint, NULL), CAROM_INVALID_ARGUMENT);
  CHECK_STATUS(carom_body_joints(arena, a, NULL), CAROM_INVALID_ARGUMENT);
  CHECK(hash_of(arena) == hash);
}

// Makes a call, and makes it again if it runs out of memory, which must have changed nothing.
#define CALL_WITH_RETRY(call)                                                                                \
  do {                                                                                                       \
    const uint64_t hash = hash_of(arena);                                                                    \
    carom_allocations_until_failure = *left;                                                                 \
    const carom_status status = (call);                                                                      \
    *left = carom_allocations_until_failure;                                                                 \
    carom_allocations_until_failure = -1;                                                                    \
    CHECK(status == CAROM_OK || (status == CAROM_OUT_OF_MEMORY && hash_of(arena) == hash));                  \
    if (status != CAROM_OK) CHECK_OK(call);                                                                  \
  } while (0)

// A chain with a joint of each type is struck until one breaks. One allocation fails, after `*left` others.
static uint64_t strike_chain(int64_t *left) {
  open_arena(1000);
  add_ground();
  carom_body last = 0;
  for (carom_joint_type type = CAROM_HINGE; type <= CAROM_DRAG; type++) {
    const carom_body link = DYNAMIC(box(10, 4), .x = 12.0 * type, .y = -6, .rotates = true);
    carom_joint_def def = joint_between(type, link, type == CAROM_DRAG ? 0 : last);
    def.anchor_a = def.settings.target = vec(12.0 * type - 4, -6);
    def.anchor_b = vec(12.0 * type - 8, -6);
    def.settings.frequency = 4;
    if (type == CAROM_WELD) def.settings.break_force = 5000;
    CALL_WITH_RETRY(carom_world_join(arena, &def, &(carom_joint){0}));
    last = link;
  }
  DYNAMIC(circle(3), .x = 36, .y = -60, .vy = 900, .mass = 50, .bounce = 0.5);
  carom_event_list events;
  for (int i = 0; i < 8; i++) CALL_WITH_RETRY(carom_world_step(arena, DT, &events));
  carom_joint_list list;
  CALL_WITH_RETRY(carom_world_joints(arena, &list));
  CHECK_EQUAL(list.count, 7);
  const uint64_t end = hash_of(arena);
  run_deferred();
  return end;
}

TEST(joints_come_to_the_same_end_whichever_allocation_fails) {
  int64_t left = -1, allocation = 0;
  const uint64_t expected = strike_chain(&left);
  for (; left < 0; allocation++) {
    describe_trial("allocation %d", (int)allocation);
    left = allocation;
    CHECK(strike_chain(&left) == expected);
  }
  CHECK(allocation > 20);
}
