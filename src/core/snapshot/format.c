#include "core/snapshot/format.h"

#include "core/dynamics/contacts/cache.h"

#include <string.h>

// Copies of a known size compile to one instruction each.
static inline uint64_t load(const uint8_t *at, uint8_t size) {
  uint64_t wide;
  uint32_t narrow;
  if (size == sizeof wide) return memcpy(&wide, at, sizeof wide), wide;
  if (size == sizeof narrow) return memcpy(&narrow, at, sizeof narrow), narrow;
  return *at;
}

// ---- Layouts -------------------------------------------------------------------------------------

// Unrolled for each layout, since comparing is most of the work of saving.
static inline uint32_t compare(const carom_field *fields, int count, const uint8_t *a, const uint8_t *b) {
  uint32_t mask = 0;
#pragma GCC unroll 32
  for (int i = 0; i < count; i++) {
    const carom_field field = fields[i];
    mask |= (uint32_t)(load(a + field.offset, field.size) != load(b + field.offset, field.size)) << i;
  }
  return mask;
}

// clang-format off
#define LAYOUT(name, ...)                                                                                    \
  static const carom_field name##_fields[] = {__VA_ARGS__};                                                  \
  enum { name##_count = sizeof name##_fields / sizeof(carom_field) };                                        \
  static uint32_t compare_##name(const void *a, const void *b) {                                             \
    return compare(name##_fields, name##_count, a, b);                                                       \
  }                                                                                                          \
  const carom_layout name##_layout = {name##_fields, compare_##name, name##_count, sizeof(name)}
#define FIELD(type, member, is_varint) \
  {offsetof(type, member), sizeof(((type *)0)->member), is_varint, _Generic(((type *)0)->member, bool: true, default: false)}
// clang-format on
#define PLAIN(type, member) FIELD(type, member, false)
#define VARINT(type, member) FIELD(type, member, true)
#define VEC(type, member) PLAIN(type, member.x), PLAIN(type, member.y) // NOLINT(bugprone-macro-parentheses)

LAYOUT(carom_world_def, VEC(carom_world_def, gravity), PLAIN(carom_world_def, bounds.left),
       PLAIN(carom_world_def, bounds.top), PLAIN(carom_world_def, bounds.right),
       PLAIN(carom_world_def, bounds.bottom), PLAIN(carom_world_def, clamp_to_bounds));

LAYOUT(carom_stored_body, VEC(carom_stored_body, position), VARINT(carom_stored_body, order),
       VARINT(carom_stored_body, shape), VARINT(carom_stored_body, flags),
       VARINT(carom_stored_body, generation), PLAIN(carom_stored_body, layer),
       PLAIN(carom_stored_body, collides_with));

LAYOUT(carom_frame, PLAIN(carom_frame, angle), PLAIN(carom_frame, scale), VARINT(carom_frame, parent));

LAYOUT(carom_dynamics, VEC(carom_dynamics, velocity), PLAIN(carom_dynamics, still_steps),
       PLAIN(carom_dynamics, energy_gained), PLAIN(carom_dynamics, energy_lost),
       VEC(carom_dynamics, acceleration), PLAIN(carom_dynamics, mass), PLAIN(carom_dynamics, bounce),
       PLAIN(carom_dynamics, friction), PLAIN(carom_dynamics, drag), PLAIN(carom_dynamics, gravity_scale),
       PLAIN(carom_dynamics, max_speed), PLAIN(carom_dynamics, spin), VARINT(carom_dynamics, epoch),
       PLAIN(carom_dynamics, torque), PLAIN(carom_dynamics, spin_drag), PLAIN(carom_dynamics, inertia),
       PLAIN(carom_dynamics, rolling_friction), PLAIN(carom_dynamics, surface_speed));

LAYOUT(carom_stored_character, VARINT(carom_stored_character, platformer.floor),
       VEC(carom_stored_character, platformer.floor_normal),
       PLAIN(carom_stored_character, combat.invincible_for),
       PLAIN(carom_stored_character, combat.knocked_back_for), VEC(carom_stored_character, combat.knock_back),
       PLAIN(carom_stored_character, combat.life), PLAIN(carom_stored_character, platformer.max_slope),
       PLAIN(carom_stored_character, platformer.snap), PLAIN(carom_stored_character, platformer.step_height),
       PLAIN(carom_stored_character, platformer.corner_correction),
       VEC(carom_stored_character, platformer.wall_normal));

LAYOUT(carom_placed, PLAIN(carom_placed, x), PLAIN(carom_placed, y), PLAIN(carom_placed, angle),
       PLAIN(carom_placed, scale), PLAIN(carom_placed, flip_x));

LAYOUT(carom_stored_index, {0, sizeof(carom_stored_index), true, false});

#define TILE(type) VARINT(type, tile.column), VARINT(type, tile.row), VARINT(type, tile.id)

LAYOUT(carom_relation, VARINT(carom_relation, a), VARINT(carom_relation, b), VARINT(carom_relation, kind),
       TILE(carom_relation));

LAYOUT(carom_trail_entry, VARINT(carom_trail_entry, body), PLAIN(carom_trail_entry, kind),
       VARINT(carom_trail_entry, call), VEC(carom_trail_entry, leg.from), VEC(carom_trail_entry, leg.to),
       PLAIN(carom_trail_entry, leg.since), PLAIN(carom_trail_entry, leg.until),
       PLAIN(carom_trail_entry, leg.angle), PLAIN(carom_trail_entry, leg.turn),
       VEC(carom_trail_entry, leg.arm), VARINT(carom_trail_entry, leg.cause),
       PLAIN(carom_trail_entry, box.left), PLAIN(carom_trail_entry, box.top),
       PLAIN(carom_trail_entry, box.right), PLAIN(carom_trail_entry, box.bottom),
       PLAIN(carom_trail_entry, scale), PLAIN(carom_trail_entry, mirror), PLAIN(carom_trail_entry, layer),
       PLAIN(carom_trail_entry, collides_with));

LAYOUT(carom_cached_contact, VARINT(carom_cached_contact, a), VARINT(carom_cached_contact, b),
       PLAIN(carom_cached_contact, normal_force), PLAIN(carom_cached_contact, friction_force),
       PLAIN(carom_cached_contact, normal[0]), PLAIN(carom_cached_contact, normal[1]),
       PLAIN(carom_cached_contact, lever), VARINT(carom_cached_contact, key),
       PLAIN(carom_cached_contact, rolling_force), PLAIN(carom_cached_contact, crushed),
       PLAIN(carom_cached_contact, is_turning));

#define OF_JOINT(member) PLAIN(carom_joint_record, member)
LAYOUT(carom_joint_record, OF_JOINT(forces[0]), OF_JOINT(forces[1]), OF_JOINT(force), OF_JOINT(tension),
       VARINT(carom_joint_record, bodies[0]), VARINT(carom_joint_record, bodies[1]),
       VEC(carom_joint_record, anchors[0]), VEC(carom_joint_record, anchors[1]),
       VEC(carom_joint_record, axis), OF_JOINT(angle), VARINT(carom_joint_record, generation),
       VARINT(carom_joint_record, type), OF_JOINT(forces[2]), OF_JOINT(forces[3]), OF_JOINT(forces[4]),
       OF_JOINT(forces[5]), OF_JOINT(forces[6]), OF_JOINT(forces[7]), OF_JOINT(settings.min),
       OF_JOINT(settings.max), OF_JOINT(settings.motor_speed), OF_JOINT(settings.max_force),
       OF_JOINT(settings.frequency), OF_JOINT(settings.damping_ratio), OF_JOINT(settings.length),
       OF_JOINT(settings.break_force), VEC(carom_joint_record, settings.target), OF_JOINT(settings.collide));

LAYOUT(carom_motion, VARINT(carom_motion, body), VEC(carom_motion, from), PLAIN(carom_motion, from_angle),
       VARINT(carom_motion, epoch), PLAIN(carom_motion, shoved), PLAIN(carom_motion, strikes),
       VEC(carom_motion, denied));

LAYOUT(carom_event, VARINT(carom_event, type), VARINT(carom_event, a), VARINT(carom_event, b),
       PLAIN(carom_event, time), VEC(carom_event, point), VEC(carom_event, normal),
       PLAIN(carom_event, impulse), TILE(carom_event), VARINT(carom_event, part), VARINT(carom_event, call));

LAYOUT(carom_tile, VARINT(carom_tile, column), VARINT(carom_tile, row), VARINT(carom_tile, id));

_Static_assert(sizeof(carom_dynamics) == 144 && sizeof(carom_stored_character) == 112 &&
                   sizeof(carom_cached_contact) == 32 && sizeof(carom_motion) == 56,
               "a new field that decides the future needs a place in a layout, and a new version");

// ---- Records -------------------------------------------------------------------------------------

#define LONGEST_RECORD 256

static inline void store(uint8_t *at, uint8_t size, uint64_t value) {
  const uint32_t narrow = (uint32_t)value;
  if (size == sizeof value) {
    memcpy(at, &value, sizeof value);
  } else if (size == sizeof narrow) {
    memcpy(at, &narrow, sizeof narrow);
  } else {
    *at = (uint8_t)value;
  }
}

void carom_write_record(carom_writer *writer, const carom_layout *layout, const void *item,
                        const void *before) {
  uint32_t mask = item == before ? 0 : layout->compare(item, before);
  const int32_t size = writer->size;
  if (writer->capacity - size < LONGEST_RECORD && !carom_write_space(writer, LONGEST_RECORD)) return;
  uint8_t *at = writer->data + size;
  for (at = put_varint(at, mask); mask; mask &= mask - 1) {
    const carom_field field = layout->fields[__builtin_ctz(mask)];
    const uint64_t value = load((const uint8_t *)item + field.offset, field.size);
    memcpy(at, &value, sizeof value);
    at = field.is_varint ? put_varint(at, value) : at + field.size;
  }
  writer->size = (int32_t)(at - writer->data);
  CAROM_ASSERT(writer->size - size <= LONGEST_RECORD - (int32_t)sizeof(uint64_t));
}

// Reads ten bytes at most.
static inline const uint8_t *take_varint(const uint8_t *at, uint64_t *out) {
  *out = *at & 0x7f;
  for (int shift = 7; *at++ >= 0x80 && shift < 64; shift += 7) *out |= (uint64_t)(*at & 0x7f) << shift;
  return at;
}

bool carom_read_record(carom_reader *reader, const carom_layout *layout, void *item) {
  // Near the end it reads from a padded copy, so that one check afterwards is enough.
  uint8_t padded[LONGEST_RECORD];
  const uint8_t *start = reader->at;
  if (reader->left < sizeof padded) start = memcpy(memset(padded, 0, sizeof padded), start, reader->left);
  uint64_t changed;
  const uint8_t *at = take_varint(start, &changed);
  if (changed >> layout->field_count) reader->failed = true;
  if (reader->failed) return false;
  for (uint32_t mask = (uint32_t)changed; mask; mask &= mask - 1) {
    const carom_field field = layout->fields[__builtin_ctz(mask)];
    uint64_t value;
    memcpy(&value, at, sizeof value);
    at = field.is_varint ? take_varint(at, &value) : at + field.size;
    store((uint8_t *)item + field.offset, field.size, field.is_flag ? value & 1 : value);
  }
  const size_t size = (size_t)(at - start);
  reader->failed = size > reader->left;
  if (reader->failed) return false;
  reader->at += size;
  reader->left -= size;
  return changed;
}

// ---- Lists ---------------------------------------------------------------------------------------

// In WebAssembly, a memcpy of unknown size is a call out of the module.
static inline void copy_words(uint8_t *to, const uint8_t *from, size_t size) {
  for (size_t i = 0; i < size; i += sizeof(uint32_t)) memcpy(to + i, from + i, sizeof(uint32_t));
}

void carom_write_list(carom_writer *writer, const carom_layout *layout, const void *items, int32_t count) {
  const uint8_t zeros[UINT8_MAX] = {0}, *before = zeros;
  carom_write_varint(writer, (uint64_t)count);
  for (int32_t i = 0; i < count; i++) {
    const uint8_t *item = (const uint8_t *)items + (size_t)i * layout->size;
    carom_write_record(writer, layout, item, before);
    before = item;
  }
}

bool carom_read_list(carom_reader *reader, const carom_layout *layout, void *items, int32_t *count,
                     int32_t *capacity) {
  // Each record takes a byte at least, which keeps a forged count from claiming much memory.
  *count = (int32_t)carom_read_varint(reader, reader->left < INT32_MAX ? reader->left : INT32_MAX);
  if (!*count) return true;
  if (!carom_grow(items, capacity, *count, layout->size)) return false;
  uint8_t *item;
  memcpy(&item, items, sizeof item);
  memset(item, 0, layout->size);
  for (int32_t i = 0; i < *count; i++, item += layout->size) {
    if (i) copy_words(item, item - layout->size, layout->size);
    carom_read_record(reader, layout, item);
  }
  return true;
}
