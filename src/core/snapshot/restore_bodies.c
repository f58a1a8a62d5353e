#include "core/snapshot/restore_bodies.h"

#include "core/base/check.h"
#include "core/shapes/shape.h"
#include "core/snapshot/derive.h"
#include "core/snapshot/format.h"
#include "core/snapshot/restore_shapes.h"
#include "core/world/changes.h"
#include "core/world/handles.h"
#include "core/world/options.h"
#include "core/world/shape_table.h"
#include "core/world/storage.h"

#include <float.h>

static bool is_within(double value, double low, double high) { return value >= low && value <= high; }

// What carom_derive_world does not check, because users cannot set it.
static bool character_is_sound(const carom_stored_character *character) {
  const carom_combat *combat = &character->combat;
  return is_within(combat->invincible_for, 0, CAROM_MAX_NUMBER) &&
         is_within(combat->knocked_back_for, 0, CAROM_MAX_NUMBER) &&
         carom_check_vec(combat->knock_back) == CAROM_OK &&
         vec_manhattan(character->platformer.floor_normal) < 2 &&
         vec_manhattan(character->platformer.wall_normal) < 2;
}

static bool can_keep(const carom_world *old, int32_t index, const carom_stored_body *body,
                     const carom_stored_parts *parts, const carom_shape *shape) {
  if (!old || !body_exists(old, index) || body->flags & STORED_IN_FAMILY) return false;
  const carom_core *core = &old->cores[index];
  if (core->shape->hash != shape->hash || core->flags & BODY_IN_FAMILY ||
      (core->flags ^ body->flags) & BODY_OPTIONS)
    return false;
  const carom_stored_character character = stored_character(old, index);
  const uint32_t ignored = old->records[index].dynamics ? STEPPED_FIELDS : 0;
  return !carom_frame_layout.compare(body_frame(old, index), &parts->frame) &&
         !(carom_dynamics_layout.compare(body_dynamics(old, index), &parts->dynamics) & ~ignored) &&
         !carom_stored_character_layout.compare(&character, &parts->character);
}

static carom_status keep_body(carom_loader *load, int32_t index, const carom_stored_body *body,
                              const carom_dynamics *read) {
  const carom_vec position = vec_abs(body->position), velocity = vec_abs(read->velocity);
  REQUIRE(position.x <= CAROM_MAX_NUMBER && position.y <= CAROM_MAX_NUMBER &&
          velocity.x <= CAROM_MAX_NUMBER && velocity.y <= CAROM_MAX_NUMBER &&
          fabs(read->spin) <= CAROM_MAX_NUMBER);
  if (!CAROM_RESERVE(load->kept, load->world->index_count)) return CAROM_OUT_OF_MEMORY;
  load->kept.items[load->kept.count++] =
      (carom_kept_body){read->velocity, read->spin,  read->energy_gained, read->energy_lost,
                        index,          read->epoch, read->still_steps};
  return CAROM_OK;
}

// Comes after carom_derive_world, which need not check these bodies again.
static void admit_kept(carom_loader *load) {
  carom_world *world = load->world;
  for (int32_t i = 0; i < load->kept.count; i++) {
    const int32_t index = load->kept.items[i].index;
    const carom_core *old = &load->old->cores[index];
    carom_core *core = &world->cores[index];
    core->shape = old->shape;
    core->flags |= old->flags & BODY_DERIVED;
    carom_count_body(world, index, 1);
    world->sleeper_count += (core->flags & BODY_ASLEEP) != 0;
    body_changed(world, index);
  }
}

void carom_take_over_kept(carom_loader *load) {
  for (int32_t i = 0; i < load->kept.count; i++) {
    const carom_kept_body *kept = &load->kept.items[i];
    carom_record *record = &load->world->records[kept->index], *old = &load->old->records[kept->index];
    record->frame = old->frame;
    record->dynamics = old->dynamics;
    record->platformer = old->platformer;
    record->combat = old->combat;
    if (!record->dynamics) continue;
    record->dynamics->velocity = kept->velocity;
    record->dynamics->spin = kept->spin;
    record->dynamics->epoch = kept->epoch;
    record->dynamics->energy_gained = kept->energy_gained;
    record->dynamics->energy_lost = kept->energy_lost;
    record->dynamics->still_steps = kept->still_steps;
  }
}

static void trade_shape_tables(carom_world *a, carom_world *b) {
  carom_held_shape *const shapes = a->shapes;
  const int32_t count = a->shape_count, capacity = a->shape_capacity;
  a->shapes = b->shapes, a->shape_count = b->shape_count, a->shape_capacity = b->shape_capacity;
  b->shapes = shapes, b->shape_count = count, b->shape_capacity = capacity;
}

void carom_discard_bodies(carom_loader *load, carom_world *discarded) {
  if (discarded == load->old) trade_shape_tables(load->old, load->world);
  for (int32_t i = 0; i < load->kept.count; i++) discarded->cores[load->kept.items[i].index].shape = NULL;
  for (int32_t i = 0; i < discarded->index_count; i++)
    if (discarded->cores[i].shape) carom_clear_index(discarded, i);
  discarded->index_count = 0;
  trade_shape_tables(load->old, load->world);
}

void carom_lend_shape_table(carom_loader *load) { trade_shape_tables(load->old, load->world); }

static carom_status build_character(carom_world *world, int32_t index, uint32_t flags,
                                    const carom_stored_character *character) {
  REQUIRE(character_is_sound(character));
  const carom_stored_character defaults = {carom_default_platformer, carom_default_combat};
  const carom_stored_character platformer = {character->platformer, defaults.combat},
                               combat = {defaults.platformer, character->combat};
  if (flags & BODY_PLATFORMER || carom_stored_character_layout.compare(&platformer, &defaults)) {
    carom_platformer *own = carom_own_platformer(world, index);
    if (!own) return CAROM_OUT_OF_MEMORY;
    *own = character->platformer;
  }
  if (carom_stored_character_layout.compare(&combat, &defaults)) {
    carom_combat *own = carom_own_combat(world, index);
    if (!own) return CAROM_OUT_OF_MEMORY;
    *own = character->combat;
  }
  return CAROM_OK;
}

static carom_status build_body(carom_world *world, int32_t index, const carom_stored_body *body,
                               const carom_stored_parts *parts, const carom_shape *shape) {
  if (!carom_give_shape(world, index, shape)) return CAROM_OUT_OF_MEMORY;
  if (body->flags & BODY_FLIP_X || carom_frame_layout.compare(&parts->frame, &carom_default_frame)) {
    carom_frame *own = carom_own_frame(world, index);
    if (!own) return CAROM_OUT_OF_MEMORY;
    *own = parts->frame;
    if (own->parent >= 0) own->local = body->position;
  }
  if (body->flags & BODY_DYNAMIC ||
      carom_dynamics_layout.compare(&parts->dynamics, &carom_default_dynamics)) {
    carom_dynamics *own = carom_own_dynamics(world, index);
    if (!own) return CAROM_OUT_OF_MEMORY;
    *own = parts->dynamics;
  }
  return build_character(world, index, body->flags, &parts->character);
}

carom_status carom_read_bodies(carom_loader *load) {
  carom_world *world = load->world;
  const uint64_t count = carom_read_varint(&load->reader, CAROM_MAX_BODIES);
  REQUIRE(count <= load->reader.left);
  CAROM_TRY(carom_extend_indices(world, (int32_t)count));
  // Each record is stored as its difference from the one before.
  carom_stored_body last = {0};
  carom_stored_parts parts = default_stored_parts();
  for (int32_t i = 0; i < world->index_count; i++) {
    const carom_stored_body *body = &last;
    carom_read_record(&load->reader, &carom_stored_body_layout, &last);
    REQUIRE(!load->reader.failed && body->generation);
    world->records[i].generation = body->generation;
    if (!body->shape) continue;
    REQUIRE(!(body->flags & ~(STORED_FLAGS | STORED_IN_FAMILY)) && body->layer < CAROM_MAX_LAYERS &&
            body->order < world->next_order);
    if (body->shape > (uint64_t)load->shapes.count) CAROM_TRY(carom_read_shape(load, i, body->shape, true));
    carom_read_record(&load->reader, &carom_frame_layout, &parts.frame);
    carom_read_record(&load->reader, &carom_dynamics_layout, &parts.dynamics);
    // Version 1 could not tell a friction of 0 from none.
    if (load->version == 1 && parts.dynamics.friction == 0) parts.dynamics.friction = CAROM_UNSET;
    carom_read_record(&load->reader, &carom_stored_character_layout, &parts.character);
    REQUIRE(is_within(parts.dynamics.energy_gained, 0, FLT_MAX) &&
            is_within(parts.dynamics.energy_lost, 0, FLT_MAX));
    const carom_shape *shape = load->shapes.items[body->shape - 1];
    const bool keeps = can_keep(load->old, i, body, &parts, shape);
    carom_core *core = &world->cores[i];
    if (keeps) *core = load->old->cores[i];
    core->shape = NULL;
    core->stale = false;
    core->position = body->position;
    core->flags = body->flags & STORED_FLAGS & ~(load->version == 1 ? STORED_WOKEN : 0);
    core->collides_with = body->collides_with;
    core->layer = body->layer;
    world->records[i].order = body->order;
    CAROM_TRY(keeps ? keep_body(load, i, body, &parts.dynamics) : build_body(world, i, body, &parts, shape));
  }
  CAROM_TRY(carom_derive_world(world));
  if (load->old) admit_kept(load);
  return CAROM_OK;
}
