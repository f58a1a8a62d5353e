#include "core/dynamics/dynamics.h"

#include "core/character/shove.h"
#include "core/dynamics/bodies.h"
#include "core/dynamics/characters/riders.h"
#include "core/dynamics/characters/strikes.h"
#include "core/dynamics/characters/walkers.h"
#include "core/dynamics/children.h"
#include "core/dynamics/clamp.h"
#include "core/dynamics/contacts/warm_start.h"
#include "core/dynamics/continuous/continuous.h"
#include "core/dynamics/islands/islands.h"
#include "core/dynamics/joints/members.h"
#include "core/dynamics/pairs.h"
#include "core/dynamics/sleep.h"
#include "core/dynamics/waking.h"
#include "core/world/family.h"
#include "core/world/parts.h"
#include "core/world/sleep.h"

static void destroy(void *data) {
  carom_step *step = data;
  carom_free(step->slots.items);
  carom_free(step->bodies.items);
  carom_free(step->starts.items);
  carom_free(step->islands.items);
  carom_free(step->hulls.items);
  carom_free(step->pairs.items);
  carom_free(step->contacts.items);
  carom_free(step->manifolds.items);
  carom_free(step->last_manifolds.items);
  carom_free(step->joints.items);
  carom_free(step->joint_rows.items);
  carom_free(step->motions.items);
  carom_free(step->joints_by_island.items);
  carom_free(step->pulls.items);
  carom_free(step->queue.items);
  carom_free(step->yields.items);
  carom_free(step->riders.items);
  carom_free(step->walkers.items);
  carom_free(step->next_cache.items);
  carom_free(step->next_cached.items);
  carom_free(step->awake.items);
  carom_free(step->roots.items);
  carom_free(step->by_island.items);
  carom_free(step->group.items);
  carom_free(step->found.items);
  carom_free(step->waking.items);
  carom_free(step->deep.items);
  carom_free(step->touched.items);
  carom_free(step->family.items);
  carom_free(step->near.items);
  carom_free(step->hit_impulses.items);
  carom_free(step->colliders.items);
  carom_free(step->features.items);
  carom_solver_free(&step->solver);
  carom_free(step);
}

// False if there is no memory.
static bool begin(carom_step *step, carom_world *world, double dt) {
  step->world = world;
  step->dt = dt;
  step->now = step->impact_count = step->mark = step->rank = 0;
  step->horizon = 1;
  step->failed = false;
  step->flags = 0;
  step->bounded = !box_equal(world->settings.bounds, carom_default_world().bounds);
  step->bodies.count = step->hulls.count = step->contacts.count = step->joints.count = step->queue.count =
      step->yields.count = step->riders.count = step->walkers.count = step->next_cache.count = 0;
  if (!CAROM_RESERVE(step->slots, world->index_count) || !CAROM_RESERVE(step->bodies, 1) ||
      !CAROM_RESERVE(step->pairs, 1))
    return false;
  while (step->slots.count < world->index_count) step->slots.items[step->slots.count++] = 0;
  step->bodies.items[STEP_BOUNDS] = (step_body){.index = -1,
                                                .own = &carom_default_dynamics,
                                                .mass = 1,
                                                .shape = carom_point_collider(vec(0, 0)).shape,
                                                .rotation = {1, 0},
                                                .scale = 1};
  step->bodies.count = step->pairs.count = 1;
  return true;
}

static void clamp_all(carom_step *step, void (*clamp_one)(const carom_step *step, step_body *body)) {
  for (int32_t i = 1; i < step->bodies.count && step->bounded && step->world->settings.clamp_to_bounds; i++)
    if (step->bodies.items[i].awake) clamp_one(step, &step->bodies.items[i]);
}

// Takes the bodies to the end of their paths, with the world still unchanged.
static void simulate(carom_step *step) {
  carom_add_moving_bodies(step);
  if (step->failed) return;
  clamp_all(step, carom_clamp_start);
  carom_find_pairs(step);
  if (!step->failed) carom_use_cache(step, carom_own_contact_cache(step->world));
  if (!step->failed) carom_strike_bodies(step);
  if (!step->failed) carom_mount_riders(step);
  if (!step->failed) carom_lead_all_children(step, false);
  if (!step->failed) carom_wake_ahead(step);
  if (!step->failed) carom_solve_islands(step);
  if (!step->failed) carom_lead_all_children(step, true);
  if (!step->failed) carom_play_impacts(step);
  for (int32_t i = 1; i < step->bodies.count && !step->failed; i++)
    if (step->bodies.items[i].awake) carom_advance_body(step, &step->bodies.items[i], 1);
  if (step->failed) return;
  clamp_all(step, carom_clamp_position);
  carom_dismount_riders(step);
  carom_end_walkers(step);
  carom_report_breaks(step);
}

// The broad phase has seen the boxes round the paths. It would still be right with those, but slower.
static void restore_extents(const carom_step *step) {
  for (int32_t i = 1; i < step->bodies.count; i++)
    step->world->cores[step->bodies.items[i].index].extent = step->starts.items[i].extent;
}

static void trade_caches(carom_step *step) {
  carom_contact_cache *cache = carom_own_contact_cache(step->world);
  const carom_contact_cache old = *cache;
  *cache = step->next_cache;
  step->next_cache = old;
}

static void commit(carom_step *step) {
  carom_world *world = step->world;
  bool may_sleep = false;
  for (int32_t i = 1; i < step->bodies.count; i++) {
    const step_body *body = &step->bodies.items[i];
    if (!body->awake) continue;
    if (body->flags & BODY_ASLEEP) carom_wake(world, body->index);
    may_sleep |= carom_count_still_steps(step, i);
    carom_dynamics *own = world->records[body->index].dynamics;
    uint32_t *flags = &world->cores[body->index].flags;
    own->velocity = vec_canonical(body->velocity);
    own->epoch = 0;
    *flags = (*flags & ~(uint32_t)(BODY_CRUSHED | BODY_PASSING)) | (body->flags & BODY_PASSING) |
             (body->crushed ? BODY_CRUSHED : 0);
    step_start *start = &step->starts.items[i];
    start->end_position = body->position;
    if (body->flags & BODY_ROTATES) {
      own->spin = body->spin + 0.0;
      start->end_angle = body->angle;
    }
    carom_set_pose(world, body->index, body->position, start->end_angle);
    // Sensors must still judge a body that has come back to where it was, but its manifolds hold.
    if (start->end_angle == start->angle && vec_equal(body->position, start->position))
      set_remove(world, SET_CHANGED_FOR_CONTACTS, body->index);
  }
  if (may_sleep) carom_put_islands_to_sleep(step);
  trade_caches(step);
}

static void restore_dynamics(carom_world *world, int32_t index, const step_start *start) {
  carom_dynamics *own = world->records[index].dynamics;
  own->velocity = start->velocity;
  own->spin = start->spin;
  own->energy_gained = start->energy_gained;
  own->energy_lost = start->energy_lost;
  own->epoch = start->epoch;
  own->still_steps = start->still_steps;
}

carom_status carom_dynamics_step(carom_world *world, double dt) {
  CAROM_ASSERT(dt > 0);
  carom_step *step = carom_extend(&world->step, sizeof *step, destroy);
  if (!step || !carom_own_contact_cache(world) || !begin(step, world, dt)) return CAROM_OUT_OF_MEMORY;
  const int32_t notes = world->events.notes.count;
  simulate(step);
  restore_extents(step);
  if (!step->failed) {
    commit(step);
    return CAROM_OK;
  }
  for (int32_t i = 1; i < step->bodies.count; i++)
    if (step->bodies.items[i].awake)
      restore_dynamics(world, step->bodies.items[i].index, &step->starts.items[i]);
  world->events.notes.count = notes;
  carom_forget_last_step(world);
  return CAROM_OUT_OF_MEMORY;
}

void carom_dynamics_undo(carom_world *world) {
  carom_step *step = world->step.data;
  trade_caches(step);
  for (int32_t i = 1; i < step->bodies.count; i++) {
    const step_start *start = &step->starts.items[i];
    const int32_t index = step->bodies.items[i].index;
    if (!step->bodies.items[i].awake) continue;
    restore_dynamics(world, index, start);
    carom_set_pose(world, index, start->position, start->angle);
    world->sleeper_count += !!(start->flags & BODY_ASLEEP) - !!(world->cores[index].flags & BODY_ASLEEP);
    world->cores[index].flags = start->flags;
  }
  carom_forget_last_step(world);
}

bool carom_update_characters(carom_world *world) {
  const carom_step *step = world->step.data;
  const int32_t first_change = world->journal.changes.count;
  world->journal.in_shove = true;
  carom_carry_step_riders(step);
  for (int32_t i = 0; i < step->yields.count; i++) {
    const carom_yield *yield = &step->yields.items[i];
    const double travel = vec_length(vec_sub(world->cores[yield->pusher].position,
                                             step->starts.items[step_slot(step, yield->pusher)].position));
    carom_push_character(world, yield->character, yield->pusher, yield->normal, yield->depth + travel);
  }
  world->journal.in_shove = false;
  carom_finish_walks(step);
  // For drawing between steps, all of this is part of the step.
  for (int32_t i = first_change; i < world->journal.changes.count; i++) {
    const int32_t index = world->journal.changes.items[i].index, slot = step_slot(step, index);
    if (slot) step->starts.items[slot].end_position = body_local_position(world, index);
  }
  return !world->journal.failed;
}

// A child that has left a sleeper behind may never have had a pair with it.
static void wake_beside_children(const carom_step *step) {
  carom_world *world = step->world;
  for (int32_t i = 1; i < step->bodies.count && world->sleeper_count; i++) {
    const step_body *body = &step->bodies.items[i];
    const step_start *start = &step->starts.items[i];
    if (!body->awake || !(body->flags & BODY_IN_FAMILY) || world->records[body->index].dynamics->still_steps)
      continue;
    carom_set_pose(world, body->index, start->position, start->angle);
    carom_wake_around(world, body->index);
    carom_set_pose(world, body->index, start->end_position, start->end_angle);
    carom_wake_around(world, body->index);
  }
}

void carom_dynamics_finish(carom_world *world) {
  // What was moved within the step has no part in the next one's epochs.
  for (int32_t i = 0; i < world->journal.changes.count; i++) {
    const carom_change *change = &world->journal.changes.items[i];
    if (change->flags & BODY_DYNAMIC) world->records[change->index].dynamics->epoch = 0;
  }
  wake_beside_children(world->step.data);
  carom_keep_joints(world->step.data);
}

void carom_forget_last_step(carom_world *world) {
  carom_step *step = world->step.data;
  if (step) step->bodies.count = step->manifolds.count = 0;
}
