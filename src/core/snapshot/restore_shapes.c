#include "core/snapshot/restore_shapes.h"

#include "core/base/check.h"
#include "core/shapes/grid.h"
#include "core/shapes/shape.h"
#include "core/snapshot/format.h"
#include "core/world/handles.h"
#include "core/world/shape_table.h"

#include <string.h>

// A shape that the old world has already, which saves building it again.
static const carom_shape *find_shape(const carom_loader *load, int32_t body, uint64_t hash, uint8_t how) {
  const carom_world *old = load->old;
  if (!old) return NULL;
  if (body_exists(old, body)) {
    const carom_shape *own = old->cores[body].shape;
    if (own->hash == hash) return own;
  }
  const carom_shape *held = carom_held_shape_of(load->world, hash);
  for (int32_t i = 0; !held && how == STORED_REFERENCE && i < old->lent.count; i++)
    if (old->lent.items[i]->hash == hash) held = old->lent.items[i];
  return held;
}

static carom_status read_whole(carom_reader *reader, const carom_shape **shape) {
  uint32_t size;
  const uint8_t *bytes = carom_read_bytes(reader, sizeof size);
  REQUIRE(bytes);
  memcpy(&size, bytes, sizeof size);
  REQUIRE(bytes = carom_read_bytes(reader, size));
  return *shape ? CAROM_OK : carom_shape_load(bytes, size, (carom_shape **)shape);
}

carom_status carom_read_shape(carom_loader *load, int32_t body, uint64_t number, bool may_be_edited) {
  if (number - 1 < (uint64_t)load->shapes.count)
    return load->shapes.items[number - 1] ? CAROM_OK : CAROM_BAD_SNAPSHOT;
  REQUIRE(number - 1 == (uint64_t)load->shapes.count);
  uint64_t hash;
  const uint8_t *heading = carom_read_bytes(&load->reader, 1 + sizeof hash);
  REQUIRE(heading && *heading <= (may_be_edited ? STORED_EDITS : STORED_WHOLE));
  memcpy(&hash, heading + 1, sizeof hash);
  if (!CAROM_PUSH(load->shapes, NULL)) return CAROM_OUT_OF_MEMORY;
  const carom_shape *found = find_shape(load, body, hash, *heading), *start = found;
  if (*heading == STORED_EDITS) {
    CAROM_TRY(carom_read_numbered_shape(load, false, &start));
    if (found) start = found;
  }
  const carom_shape **shape = &load->shapes.items[number - 1];
  if (start) carom_shape_retain(*shape = start);
  if (*heading == STORED_REFERENCE) return found ? CAROM_OK : CAROM_MISSING_SHAPE;
  if (*heading == STORED_WHOLE) return read_whole(&load->reader, shape);
  for (carom_tile edit = NO_EDIT; carom_read_record(&load->reader, &carom_tile_layout, &edit);)
    if (!found) CAROM_TRY(carom_shape_set_cell(shape, edit.column, edit.row, edit.id));
  return CAROM_OK;
}

carom_status carom_read_numbered_shape(carom_loader *load, bool may_be_edited, const carom_shape **out) {
  const uint64_t number = carom_read_varint(&load->reader, UINT32_MAX);
  CAROM_TRY(carom_read_shape(load, -1, number, may_be_edited));
  *out = load->shapes.items[number - 1];
  return CAROM_OK;
}
