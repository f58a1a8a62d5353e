// The snapshot format, which docs/snapshot-format.md spells out. Stored snapshots must open for ever, so a
// layout only gains fields at its end, and the file only gains sections at its end, each with a new version.
#ifndef CAROM_SNAPSHOT_FORMAT_H
#define CAROM_SNAPSHOT_FORMAT_H

#include "core/base/bytes.h"
#include "core/world/parts.h"

#define SNAPSHOT_MAGIC "CAROM"
#define SNAPSHOT_MAGIC_SIZE 5
#define SNAPSHOT_VERSION 2

// A body's low flags are stored under the numbers that they have in memory, beside one that says that it has
// a parent or a child.
#define STORED_IN_FAMILY (1U << 23)
#define STORED_FLAGS (STORED_IN_FAMILY - 1)

// How a shape is stored where it is first used.
enum { STORED_REFERENCE, STORED_WHOLE, STORED_EDITS };

// What is stored for every index, whether or not a body has it.
typedef struct carom_stored_body {
  carom_vec position; // relative to the parent
  uint64_t order;
  uint64_t shape; // counting from 1 in order of first use; 0 if there is no body
  uint32_t flags, generation, collides_with;
  uint8_t layer;
} carom_stored_body;

// One record holds both of these parts.
typedef struct carom_stored_character {
  carom_platformer platformer;
  carom_combat combat;
} carom_stored_character;

static inline carom_stored_character stored_character(const carom_world *world, int32_t index) {
  return (carom_stored_character){*body_platformer(world, index), *body_combat(world, index)};
}

typedef int32_t carom_stored_index;

typedef struct carom_field {
  uint8_t offset, size;
  bool is_varint; // otherwise its bytes are stored as they are, lowest first
  bool is_flag;   // a bool, which no byte but 0 or 1 may be put in
} carom_field;

// The stored fields of a struct.
typedef struct carom_layout {
  const carom_field *fields;
  uint32_t (*compare)(const void *a, const void *b); // gives a mask of the fields that differ
  uint16_t field_count, size;
} carom_layout;

extern const carom_layout carom_world_def_layout, carom_stored_body_layout, carom_stored_index_layout,
    carom_frame_layout, carom_dynamics_layout, carom_stored_character_layout, carom_relation_layout,
    carom_trail_entry_layout, carom_cached_contact_layout, carom_motion_layout, carom_joint_record_layout,
    carom_event_layout, carom_tile_layout, carom_placed_layout;

// What the first edit of a shape is compared with: no cell is there.
#define NO_EDIT ((carom_tile){.column = INT32_MIN})

// The parts of a body as they are stored, in that order.
typedef struct carom_stored_parts {
  carom_frame frame;
  carom_dynamics dynamics;
  carom_stored_character character;
} carom_stored_parts;

static inline carom_stored_parts default_stored_parts(void) {
  return (carom_stored_parts){
      carom_default_frame, carom_default_dynamics, {carom_default_platformer, carom_default_combat}};
}

// The fields of the dynamics that change from step to step: the first five, the spin and the epoch.
#define STEPPED_FIELDS (0x1fU | 1U << 13 | 1U << 14)

// Version 1 set this flag on a body that had just been woken. Its bit has another meaning now, so it is
// dropped.
#define STORED_WOKEN (1U << 20)

// A record is a mask of the fields that differ from those of the record before it, and then those fields.
void carom_write_record(carom_writer *writer, const carom_layout *layout, const void *item,
                        const void *before);
// `item` holds the record before. Gives false if no field differs.
bool carom_read_record(carom_reader *reader, const carom_layout *layout, void *item);

// A list is a count and that many records, the first of which is compared with zeros.
void carom_write_list(carom_writer *writer, const carom_layout *layout, const void *items, int32_t count);
// Fills an array, given the addresses of its members. False only if there is no memory.
bool carom_read_list(carom_reader *reader, const carom_layout *layout, void *items, int32_t *count,
                     int32_t *capacity);

#endif
