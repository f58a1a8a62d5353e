#include "world/format.h"

#include <string.h>

// ---- Layouts -------------------------------------------------------------------------------------

#define FIELD(type, member, is_varint)                                                                       \
  { offsetof(type, member), sizeof(((type *)0)->member), is_varint }
#define PLAIN(type, member) FIELD(type, member, false)
#define VARINT(type, member) FIELD(type, member, true)
#define VEC(type, member) PLAIN(type, member.x), PLAIN(type, member.y) // NOLINT(bugprone-macro-parentheses)
#define LAYOUT(type, ...)                                                                                    \
  {                                                                                                          \
    (const carom_field[]){__VA_ARGS__}, sizeof((carom_field[]){__VA_ARGS__}) / sizeof(carom_field),          \
        sizeof(type)                                                                                         \
  }

const carom_layout carom_settings_layout =
    LAYOUT(carom_world_def, VEC(carom_world_def, gravity), PLAIN(carom_world_def, bounds.left),
           PLAIN(carom_world_def, bounds.top), PLAIN(carom_world_def, bounds.right),
           PLAIN(carom_world_def, bounds.bottom));

const carom_layout carom_body_layout = LAYOUT(
    carom_stored_body, VEC(carom_stored_body, position), VARINT(carom_stored_body, order),
    VARINT(carom_stored_body, shape), VARINT(carom_stored_body, flags), VARINT(carom_stored_body, generation),
    PLAIN(carom_stored_body, layer), PLAIN(carom_stored_body, collides_with));

const carom_layout carom_part_layouts[PART_COUNT] = {
    LAYOUT(carom_frame, PLAIN(carom_frame, angle), PLAIN(carom_frame, scale), VARINT(carom_frame, parent)),
    LAYOUT(carom_dynamics, VEC(carom_dynamics, velocity), PLAIN(carom_dynamics, still_steps),
           PLAIN(carom_dynamics, energy_gained), PLAIN(carom_dynamics, energy_lost),
           VEC(carom_dynamics, acceleration), PLAIN(carom_dynamics, mass), PLAIN(carom_dynamics, bounce),
           PLAIN(carom_dynamics, friction), PLAIN(carom_dynamics, drag), PLAIN(carom_dynamics, gravity_scale),
           PLAIN(carom_dynamics, max_speed)),
    LAYOUT(carom_character, VARINT(carom_character, floor), VEC(carom_character, floor_normal),
           PLAIN(carom_character, life), PLAIN(carom_character, invincible_for),
           PLAIN(carom_character, knocked_back_for), VEC(carom_character, knock_back),
           PLAIN(carom_character, max_slope), PLAIN(carom_character, snap),
           PLAIN(carom_character, step_height)),
};

const void *const carom_part_defaults[PART_COUNT] = {&carom_default_frame, &carom_default_dynamics,
                                                     &carom_default_character};

const carom_layout carom_index_layout = LAYOUT(int32_t, {0, sizeof(int32_t), true});

const carom_layout carom_pair_layout = LAYOUT(carom_pair, VARINT(carom_pair, a), VARINT(carom_pair, b));

const carom_layout carom_load_layout =
    LAYOUT(carom_load, VARINT(carom_load, a), VARINT(carom_load, b), PLAIN(carom_load, push),
           PLAIN(carom_load, rub), PLAIN(carom_load, normal[0]), PLAIN(carom_load, normal[1]));

const carom_layout carom_event_layout = LAYOUT(
    carom_event, VARINT(carom_event, type), VARINT(carom_event, a), VARINT(carom_event, b),
    PLAIN(carom_event, time), VEC(carom_event, point), VEC(carom_event, normal), PLAIN(carom_event, impulse));

const carom_layout carom_edit_layout =
    LAYOUT(carom_tile, VARINT(carom_tile, column), VARINT(carom_tile, row), VARINT(carom_tile, id));

// ---- Records -------------------------------------------------------------------------------------

#define LONGEST_VARINT 10

// Copies of a known size compile to one instruction each.
CAROM_INLINE uint64_t load(const uint8_t *at, uint8_t size) {
  uint64_t wide;
  uint32_t narrow;
  if (size == sizeof wide) return memcpy(&wide, at, sizeof wide), wide;
  if (size == sizeof narrow) return memcpy(&narrow, at, sizeof narrow), narrow;
  return *at;
}

CAROM_INLINE void store(uint8_t *at, uint8_t size, uint64_t value) {
  const uint32_t narrow = (uint32_t)value;
  if (size == sizeof value) {
    memcpy(at, &value, sizeof value);
  } else if (size == sizeof narrow) {
    memcpy(at, &narrow, sizeof narrow);
  } else {
    *at = (uint8_t)value;
  }
}

CAROM_INLINE uint8_t *put_varint(uint8_t *at, uint64_t value) {
  for (; value >= 0x80; value >>= 7) *at++ = (uint8_t)(value | 0x80);
  *at = (uint8_t)value;
  return at + 1;
}

CAROM_NOINLINE void carom_write_record(carom_writer *writer, const carom_layout *layout, const void *item,
                                       const void *before) {
  const uint8_t *now = item, *then = before;
  uint32_t mask = 0;
  for (int i = item == before ? 0 : layout->field_count; i--;) {
    const carom_field field = layout->fields[i];
    mask = mask << 1 | (load(now + field.offset, field.size) != load(then + field.offset, field.size));
  }
  // Takes room for the longest that it can be, and gives back the rest.
  uint8_t *at = carom_write_space(writer, (size_t)(layout->field_count + 1) * LONGEST_VARINT);
  if (!at) return;
  for (at = put_varint(at, mask); mask; mask &= mask - 1) {
    const carom_field field = layout->fields[__builtin_ctz(mask)];
    const uint64_t value = load(now + field.offset, field.size);
    memcpy(at, &value, sizeof value);
    at = field.is_varint ? put_varint(at, value) : at + field.size;
  }
  writer->size = (int32_t)(at - writer->data);
}

CAROM_INLINE uint64_t take_varint(carom_reader *reader, uint64_t most) {
  if (!reader->left || *reader->at >= 0x80 || *reader->at > most) return carom_read_varint(reader, most);
  reader->left--;
  return *reader->at++;
}

CAROM_NOINLINE bool carom_read_record(carom_reader *reader, const carom_layout *layout, void *item) {
  const uint32_t changed = (uint32_t)take_varint(reader, (1U << layout->field_count) - 1);
  for (uint32_t mask = changed; mask; mask &= mask - 1) {
    const carom_field field = layout->fields[__builtin_ctz(mask)];
    uint64_t value = 0;
    if (field.is_varint) {
      value = take_varint(reader, UINT64_MAX >> (64 - 8 * field.size));
    } else if (reader->left >= field.size) {
      value = load(reader->at, field.size);
      reader->at += field.size;
      reader->left -= field.size;
    } else {
      reader->failed = true;
    }
    store((uint8_t *)item + field.offset, field.size, value);
  }
  return changed && !reader->failed;
}

// ---- Lists ---------------------------------------------------------------------------------------

CAROM_NOINLINE void carom_write_list(carom_writer *writer, const carom_layout *layout, const void *items,
                                     int32_t count) {
  const uint8_t zeros[UINT8_MAX] = {0}, *before = zeros;
  carom_write_varint(writer, (uint64_t)count);
  for (int32_t i = 0; i < count; i++) {
    const uint8_t *item = (const uint8_t *)items + (size_t)i * layout->size;
    carom_write_record(writer, layout, item, before);
    before = item;
  }
}

CAROM_NOINLINE bool carom_read_list(carom_reader *reader, const carom_layout *layout, void *items,
                                    int32_t *count, int32_t *capacity) {
  // Each record takes a byte at least, which keeps a forged count from claiming much memory.
  *count = (int32_t)carom_read_varint(reader, reader->left < INT32_MAX ? reader->left : INT32_MAX);
  if (!*count) return true;
  if (!carom_grow(items, capacity, *count, layout->size)) return false;
  uint8_t *item;
  memcpy(&item, items, sizeof item);
  memset(item, 0, layout->size);
  for (int32_t i = 0; i < *count; i++, item += layout->size) {
    if (i) memcpy(item, item - layout->size, layout->size);
    carom_read_record(reader, layout, item);
  }
  return true;
}
