// Writes a world out: whole, light, or only to be hashed.
#include "core/dynamics/contacts/cache.h"
#include "core/shapes/codec.h"
#include "core/shapes/grid.h"
#include "core/shapes/shape.h"
#include "core/snapshot/format.h"
#include "core/world/sensing/relations.h"

#include <string.h>

// A light snapshot includes a shape that is made from this many numbers or fewer.
#define SMALL_SHAPE_NUMBERS 8

// Of the shapes that earlier light snapshots refer to and no body has now, the world keeps the latest, up to:
#define MOST_SPARE_SHAPES 1024
#define MOST_SPARE_MEMORY (32U << 20)

typedef enum purpose { FULL, LIGHT, HASH } purpose;

typedef struct numbered_shape {
  uint64_t hash;
  uint32_t number; // 0 for a free place
} numbered_shape;

typedef struct saver {
  carom_writer writer;
  purpose purpose;
  numbered_shape *table; // by hash, so that the bytes do not depend on which equal shapes are shared
  uint32_t table_mask, shape_count;
  carom_shapes referred;
} saver;

// ---- Shapes --------------------------------------------------------------------------------------

static numbered_shape *place_of(const saver *save, uint64_t hash) {
  uint32_t at = (uint32_t)hash & save->table_mask;
  while (save->table[at].number && save->table[at].hash != hash) at = (at + 1) & save->table_mask;
  save->table[at].hash = hash;
  return &save->table[at];
}

static uint32_t number_of(saver *save, const carom_shape *shape) {
  numbered_shape *place = place_of(save, shape->hash);
  return place->number ? place->number : (place->number = ++save->shape_count);
}

static void write_heading(carom_writer *writer, uint8_t how, uint64_t hash) {
  uint8_t *space = carom_write_space(writer, 1 + sizeof hash);
  if (!space) return;
  *space = how;
  memcpy(space + 1, &hash, sizeof hash);
}

static void write_unedited(saver *save, const carom_shape *shape) {
  carom_writer *writer = &save->writer;
  const bool is_small = shape->form < CAROM_FORM_GRID && shape->number_count <= SMALL_SHAPE_NUMBERS;
  if (save->purpose == LIGHT && !is_small) {
    write_heading(writer, STORED_REFERENCE, shape->hash);
    writer->failed |= !CAROM_PUSH(save->referred, shape);
    return;
  }
  write_heading(writer, STORED_WHOLE, shape->hash);
  carom_write_space(writer, sizeof(int32_t));
  const int32_t start = writer->size;
  carom_shape_write(shape, writer);
  const int32_t size = writer->size - start;
  if (!writer->failed) memcpy(writer->data + start - sizeof size, &size, sizeof size);
}

static void write_shape(saver *save, const carom_shape *shape) {
  const carom_shape *original = carom_shape_original(shape);
  if (original->hash == shape->hash) {
    write_unedited(save, original);
    return;
  }
  write_heading(&save->writer, STORED_EDITS, shape->hash);
  const uint32_t known = save->shape_count, number = number_of(save, original);
  carom_write_varint(&save->writer, number);
  if (number > known) write_unedited(save, original);
  carom_tile edit, before = NO_EDIT;
  for (int32_t cursor = 0; carom_shape_next_edit(shape, &cursor, &edit); before = edit)
    carom_write_record(&save->writer, &carom_tile_layout, &edit, &before);
  carom_write_varint(&save->writer, 0);
}

// Lets a light snapshot outlive the last body with one of its shapes. The list is newest first.
static bool lend_shapes(carom_world *world, saver *save) {
  carom_shapes *next = &save->referred, last = world->lent;
  if (!CAROM_RESERVE(*next, next->count + last.count)) return false;
  for (int32_t i = 0; i < next->count; i++) carom_shape_retain(next->items[i]);
  size_t room = MOST_SPARE_MEMORY;
  for (int32_t i = 0, spares = 0; i < last.count; i++) {
    const carom_shape *shape = last.items[i];
    if (place_of(save, shape->hash)->number || spares == MOST_SPARE_SHAPES || shape->memory > room) {
      carom_shape_release(shape);
    } else {
      next->items[next->count++] = shape;
      room -= shape->memory;
      spares++;
    }
  }
  world->lent = *next;
  *next = last;
  return true;
}

// ---- Sections ------------------------------------------------------------------------------------

static void write_bodies(const carom_world *world, saver *save) {
  carom_writer *writer = &save->writer;
  carom_stored_body before = {0};
  const carom_frame *frame_before = &carom_default_frame;
  const carom_dynamics *dynamics_before = &carom_default_dynamics;
  carom_stored_character character_before = {carom_default_platformer, carom_default_combat};
  carom_write_varint(writer, (uint64_t)world->index_count);
  for (int32_t i = 0; i < world->index_count; i++) {
    const carom_core *core = &world->cores[i];
    const uint32_t known = save->shape_count;
    carom_stored_body body = before;
    body.generation = world->records[i].generation;
    body.shape = 0;
    if (core->shape) {
      body.position = body_local_position(world, i);
      body.order = world->records[i].order;
      body.shape = save->purpose == HASH ? core->shape->hash : number_of(save, core->shape);
      body.flags = (core->flags & STORED_FLAGS) | (core->flags & BODY_IN_FAMILY ? STORED_IN_FAMILY : 0);
      body.collides_with = core->collides_with;
      body.layer = core->layer;
    }
    carom_write_record(writer, &carom_stored_body_layout, &body, &before);
    before = body;
    if (!core->shape) continue;
    if (save->shape_count > known) write_shape(save, core->shape);
    const carom_stored_character character = stored_character(world, i);
    carom_write_record(writer, &carom_frame_layout, body_frame(world, i), frame_before);
    carom_write_record(writer, &carom_dynamics_layout, body_dynamics(world, i), dynamics_before);
    carom_write_record(writer, &carom_stored_character_layout, &character, &character_before);
    frame_before = body_frame(world, i);
    dynamics_before = body_dynamics(world, i);
    character_before = character;
  }
}

// Rising by `a`, and then by `b`. Each has two links.
static void write_relations(const carom_world *world, carom_writer *writer) {
  const int32_t room = world->relations.links.count / 2;
  carom_relation *all = carom_alloc((size_t)room, sizeof *all);
  writer->failed |= !all;
  if (!all) return;
  int32_t first = room;
  for (int32_t body = room ? world->index_count : 0; body--;) {
    for (carom_relation_cursor open = carom_relations_of(body, -1); carom_next_relation(world, &open);)
      if (open.at.a == body) all[--first] = open.at;
  }
  carom_write_list(writer, &carom_relation_layout, all + first, room - first);
  carom_free(all);
}

static void write_numbered_shape(saver *save, const carom_shape *shape) {
  const uint32_t known = save->shape_count;
  carom_write_varint(&save->writer, save->purpose == HASH ? shape->hash : number_of(save, shape));
  if (save->shape_count > known) write_shape(save, shape);
}

static void write_formers(const carom_world *world, saver *save) {
  const carom_placed zeros = {0}, *before = &zeros;
  for (int32_t i = 0; i < world->formers.count; i++) {
    if (!(world->cores[i].flags & BODY_RESHAPED)) continue;
    carom_write_record(&save->writer, &carom_placed_layout, &world->formers.items[i], before);
    before = &world->formers.items[i];
    write_numbered_shape(save, before->shape);
  }
}

// In rising order of body, and the oldest entry of each first.
static void write_trails(const carom_world *world, saver *save) {
  carom_writer *writer = &save->writer;
  const carom_trail_entry *entries = world->trails.entries.items, zeros = {0}, *before = &zeros;
  const int32_t room = world->trails.entries.count;
  int32_t *places = carom_alloc((size_t)room, sizeof *places), first = room;
  writer->failed |= !places;
  if (!places) return;
  for (int32_t body = room ? world->index_count : 0; body--;)
    for (int32_t at = world->records[body].trail; at; at = entries[at - 1].previous) places[--first] = at - 1;
  carom_write_varint(writer, world->events.call);
  carom_write_varint(writer, (uint64_t)world->trails.taken);
  carom_write_varint(writer, (uint64_t)(room - first));
  for (int32_t i = first; i < room; i++) {
    const carom_trail_entry *entry = &entries[places[i]];
    carom_write_record(writer, &carom_trail_entry_layout, entry, before);
    before = entry;
    if (entry->shape) write_numbered_shape(save, entry->shape);
  }
  carom_free(places);
}

// In rising order of body.
static void write_motions(const carom_world *world, carom_writer *writer) {
  const carom_motions *motions = &world->motions;
  carom_write_varint(writer, motions->epoch);
  carom_write_varint(writer, (uint64_t)motions->list.count);
  const carom_motion zeros = {0}, *before = &zeros;
  for (int32_t i = 0; i < world->index_count && motions->list.count; i++) {
    if (!world->records[i].motion) continue;
    const carom_motion *motion = &motions->list.items[world->records[i].motion - 1];
    carom_write_record(writer, &carom_motion_layout, motion, before);
    before = motion;
  }
}

static void write_world(carom_world *world, saver *save) {
  carom_writer *writer = &save->writer;
  writer->failed |= carom_events_prepare(world) != CAROM_OK;
  const carom_contact_cache contacts = world_contact_cache(world);
  // One allocation is enough for most worlds.
  carom_write_space(writer, 1024 + 96 * (size_t)world->index_count + 24 * (size_t)contacts.count);
  if (writer->failed) return;
  writer->size = 0;

  carom_write_bytes(writer, SNAPSHOT_MAGIC, SNAPSHOT_MAGIC_SIZE);
  carom_write_varint(writer, SNAPSHOT_VERSION);
  carom_write_record(writer, &carom_world_def_layout, &world->settings, &(carom_world_def){0});
  carom_write_varint(writer, (uint64_t)world->layer_count - 1);
  for (int32_t layer = 1; layer < world->layer_count; layer++)
    carom_write_bytes(writer, world->layer_names[layer], strlen(world->layer_names[layer]) + 1);
  carom_write_varint(writer, world->next_order);
  write_bodies(world, save);
  carom_write_list(writer, &carom_stored_index_layout, world->free_indices.items, world->free_indices.count);
  carom_write_list(writer, &carom_cached_contact_layout, contacts.items, contacts.count);
  write_relations(world, writer);
  carom_write_list(writer, &carom_event_layout, world->events.queue.items, world->events.queue.count);
  carom_write_varint(writer, (uint64_t)world->events.kept);
  write_motions(world, writer);
  const carom_joints *joints = &world->joints;
  carom_write_list(writer, &carom_joint_record_layout, joints->records.items, joints->records.count);
  carom_write_list(writer, &carom_stored_index_layout, joints->free_indices.items,
                   joints->free_indices.count);
  write_trails(world, save);
  write_formers(world, save);
}

static uint64_t checksum(const carom_writer *writer) {
  return writer->failed ? 0 : carom_hash_bytes(0, writer->data, (size_t)writer->size);
}

carom_status carom_world_save(carom_world *world, bool light, carom_bytes *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  // A body, a trail entry or a former shape may bring an edited shape and its original, and a place must stay
  // free.
  saver save = {.purpose = light ? LIGHT : FULL, .table_mask = 1};
  while (save.table_mask <
         2 * (uint32_t)(world->body_count + world->trails.entries.count + world->formers.count))
    save.table_mask = 2 * save.table_mask + 1;
  save.table = carom_alloc(save.table_mask + 1, sizeof *save.table);
  save.writer.failed = !save.table;
  write_world(world, &save);
  const uint64_t sum = checksum(&save.writer);
  carom_write_bytes(&save.writer, &sum, sizeof sum);
  if (light && !save.writer.failed) save.writer.failed = !lend_shapes(world, &save);
  carom_free(save.table);
  carom_free((void *)save.referred.items);
  return carom_write_finish(&save.writer, out);
}

carom_status carom_world_hash(carom_world *world, uint64_t *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  saver save = {.purpose = HASH};
  write_world(world, &save);
  if (!save.writer.failed) *out = checksum(&save.writer);
  carom_free(save.writer.data);
  return save.writer.failed ? CAROM_OUT_OF_MEMORY : CAROM_OK;
}
