// Reads a snapshot into a new world, trusting nothing in it. Only a world that passes takes the old one's
// place.
#include "core/base/check.h"
#include "core/dynamics/contacts/cache.h"
#include "core/dynamics/dynamics.h"
#include "core/snapshot/format.h"
#include "core/snapshot/restore_bodies.h"
#include "core/snapshot/restore_formers.h"
#include "core/snapshot/restore_joints.h"
#include "core/snapshot/restore_trails.h"
#include "core/world/handles.h"
#include "core/world/sensing/relations.h"
#include "core/world/sets.h"

#include <string.h>

// Queries sort by keys that have 44 bits for a body's order. This leaves half of them for bodies to come.
#define MOST_ORDER ((uint64_t)1 << 43)

static carom_status read_layers(carom_reader *reader, carom_world *world) {
  const int32_t count = (int32_t)carom_read_varint(reader, CAROM_MAX_LAYERS - 1);
  for (int32_t expected = 1, layer; expected <= count; expected++) {
    const char *name = (const char *)reader->at;
    for (const uint8_t *byte = NULL; !byte || *byte;) REQUIRE(byte = carom_read_bytes(reader, 1));
    CAROM_TRY(carom_world_name_layer(world, name, &layer));
    REQUIRE(layer == expected);
  }
  return CAROM_OK;
}

// Each unused index must be listed once. SET_TIMED, which is empty so far, tells which have been.
static carom_status read_free_indices(carom_reader *reader, carom_world *world) {
  READ_LIST(reader, carom_stored_index_layout, world->free_indices);
  REQUIRE(world->free_indices.count + world->body_count == world->index_count);
  for (int32_t i = 0; i < world->free_indices.count; i++) {
    const int32_t index = world->free_indices.items[i];
    REQUIRE(index >= 0 && index < world->index_count && !body_exists(world, index) &&
            !set_has(world, SET_TIMED, index));
    set_add(world, SET_TIMED, index);
  }
  carom_set_clear(world, SET_TIMED);
  return CAROM_OK;
}

static carom_status read_contacts(carom_reader *reader, carom_world *world) {
  carom_contact_cache *contacts = carom_own_contact_cache(world);
  if (!contacts) return CAROM_OUT_OF_MEMORY;
  READ_LIST(reader, carom_cached_contact_layout, *contacts);
  for (int32_t i = 0; i < contacts->count; i++) {
    const carom_cached_contact *contact = &contacts->items[i];
    REQUIRE(contact->a >= 0 && contact->b >= -1 && max_int(contact->a, contact->b) < world->index_count);
    REQUIRE(isfinite(contact->normal_force) && isfinite(contact->friction_force) &&
            isfinite(contact->rolling_force) && isfinite(contact->lever));
  }
  return CAROM_OK;
}

static carom_status read_motions(carom_reader *reader, carom_world *world) {
  carom_motions *motions = &world->motions;
  motions->epoch = (uint32_t)carom_read_varint(reader, UINT32_MAX);
  READ_LIST(reader, carom_motion_layout, motions->list);
  for (int32_t i = 0; i < motions->list.count; i++) {
    const carom_motion *motion = &motions->list.items[i];
    REQUIRE(body_exists(world, motion->body) && !(world->cores[motion->body].flags & BODY_DYNAMIC) &&
            !world->records[motion->body].motion);
    REQUIRE(carom_check_vec(motion->from) == CAROM_OK && carom_check_vec(motion->denied) == CAROM_OK &&
            fabs(motion->from_angle) <= 3 * CAROM_MAX_NUMBER);
    world->records[motion->body].motion = i + 1;
  }
  return CAROM_OK;
}

static carom_status read_sensors(carom_loader *load) {
  carom_world *world = load->world;
  READ_LIST(&load->reader, carom_relation_layout, load->relations);
  for (int32_t i = 0; i < load->relations.count; i++) {
    const carom_relation *pair = &load->relations.items[i];
    const bool has_tile = pair->tile.id && pair->kind == RELATION_SENSES;
    REQUIRE(body_exists(world, pair->a) && body_exists(world, pair->b) && pair->a != pair->b &&
            (uint32_t)pair->kind <= (pair->a < pair->b ? RELATION_IGNORES : RELATION_TOUCHES) &&
            (has_tile || !(pair->tile.id || pair->tile.column || pair->tile.row)) &&
            !carom_find_relation(world, pair));
    if (!carom_toggle_relation(world, pair)) return CAROM_OUT_OF_MEMORY;
  }
  carom_events *events = &world->events;
  READ_LIST(&load->reader, carom_event_layout, events->queue);
  for (int32_t i = 0; i < events->queue.count; i++) {
    carom_event *event = &events->queue.items[i];
    // Version 1 knew no parts, and had its events in their final order.
    if (load->version == 1) event->part = -1, event->call = ++events->call;
    REQUIRE((uint32_t)event->type <= CAROM_UNTOUCH && (uint32_t)event->a < (uint32_t)world->index_count &&
            (uint32_t)event->b < (uint32_t)world->index_count);
  }
  events->kept = (int32_t)carom_read_varint(&load->reader, (uint64_t)events->queue.count);
  return CAROM_OK;
}

// Which bodies had changed is not stored. Testing again each that watches, is related or has a trail gives
// the same events.
static void fill_sets(carom_world *world) {
  carom_set_clear(world, SET_CHANGED_FOR_SENSORS);
  for (int32_t i = 0; i < world->index_count; i++) {
    const carom_combat *combat = body_combat(world, i);
    if (combat->invincible_for + combat->knocked_back_for > 0) set_add(world, SET_TIMED, i);
    if (world->cores[i].flags & (BODY_PRESSES | BODY_PRESSED)) set_add(world, SET_PRESSING, i);
    if (set_has(world, SET_WATCHER, i) || world->records[i].relations || world->records[i].trail)
      set_add(world, SET_CHANGED_FOR_SENSORS, i);
  }
}

static carom_status read_world(carom_loader *load) {
  carom_reader *reader = &load->reader;
  const uint64_t version = load->version = carom_read_varint(reader, UINT64_MAX);
  REQUIRE(version);
  if (version > SNAPSHOT_VERSION) return CAROM_SNAPSHOT_VERSION;
  carom_world_def settings = {0};
  carom_read_record(reader, &carom_world_def_layout, &settings);
  // Version 1 had no other rule for the bounds.
  if (version == 1) settings.clamp_to_bounds = !box_equal(settings.bounds, carom_default_world().bounds);
  CAROM_TRY(carom_world_create(&settings, &load->world));
  carom_world *world = load->world;
  if (load->old) carom_lend_shape_table(load);
  CAROM_TRY(read_layers(reader, world));
  world->next_order = carom_read_varint(reader, MOST_ORDER);
  CAROM_TRY(carom_read_bodies(load));
  CAROM_TRY(read_free_indices(reader, world));
  CAROM_TRY(read_contacts(reader, world));
  CAROM_TRY(read_sensors(load));
  if (version >= 2) CAROM_TRY(read_motions(reader, world));
  if (version >= 2) CAROM_TRY(carom_read_joints(reader, world));
  if (version >= 2) CAROM_TRY(carom_read_trails(load));
  CAROM_TRY(carom_read_formers(load));
  REQUIRE(!reader->failed && !reader->left);
  carom_take_over_kept(load);
  fill_sets(world);
  return CAROM_OK;
}

static carom_status open_snapshot(carom_world *old, const uint8_t *data, size_t size, carom_world **out) {
  uint64_t checksum;
  if (!data && size) return CAROM_INVALID_ARGUMENT;
  REQUIRE(size > SNAPSHOT_MAGIC_SIZE + sizeof checksum && !memcmp(data, SNAPSHOT_MAGIC, SNAPSHOT_MAGIC_SIZE));
  size -= sizeof checksum;
  memcpy(&checksum, data + size, sizeof checksum);
  REQUIRE(checksum == carom_hash_bytes(0, data, size));

  carom_loader load = {.reader = {.at = data + SNAPSHOT_MAGIC_SIZE, .left = size - SNAPSHOT_MAGIC_SIZE},
                       .old = old};
  const carom_status status = read_world(&load);
  if (old && load.world) carom_discard_bodies(&load, status == CAROM_OK ? old : load.world);
  for (int32_t i = 0; i < load.shapes.count; i++) carom_shape_release(load.shapes.items[i]);
  carom_free((void *)load.shapes.items);
  carom_free(load.kept.items);
  carom_free(load.relations.items);
  if (status == CAROM_OK) {
    *out = load.world;
    return status;
  }
  carom_world_destroy(load.world);
  const bool says_why =
      status == CAROM_OUT_OF_MEMORY || status == CAROM_SNAPSHOT_VERSION || status == CAROM_MISSING_SHAPE;
  return says_why ? status : CAROM_BAD_SNAPSHOT;
}

carom_status carom_world_load(const uint8_t *data, size_t size, carom_world **out) {
  return out ? open_snapshot(NULL, data, size, out) : CAROM_INVALID_ARGUMENT;
}

carom_status carom_world_restore(carom_world *world, const uint8_t *data, size_t size) {
  if (!world) return CAROM_INVALID_ARGUMENT;
  carom_world *other;
  CAROM_TRY(open_snapshot(world, data, size, &other));
  // These are not part of a world's state, and go on.
  other->clock = world->clock;
  other->lent = world->lent;
  other->step = world->step;
  carom_forget_last_step(other);
  world->lent = (carom_shapes){0};
  world->step = (carom_extension){0};
  const carom_world old = *world;
  *world = *other;
  *other = old;
  carom_world_destroy(other);
  return CAROM_OK;
}
