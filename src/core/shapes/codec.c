// A stored shape is its kind, its constructor's numbers, its parts, and its cells as runs. Reading it
// calls the constructor again, so stored shapes get the same checks as new ones. See docs/snapshot-format.md.
#include "core/shapes/codec.h"

#include "core/base/check.h"
#include "core/base/memory.h"
#include "core/shapes/build.h"
#include "core/shapes/compound.h"
#include "core/shapes/grid.h"
#include "core/shapes/shape.h"

#include <string.h>

static void write_cells(const carom_grid *grid, carom_writer *writer) {
  uint32_t run_id = 0, run_length = 0;
  for (int32_t row = 0; row < grid->rows; row++) {
    for (int32_t column = 0; column < grid->columns; column++) {
      const uint32_t id = carom_grid_id(grid, column, row);
      if (id != run_id && run_length) {
        carom_write_varint(writer, run_length);
        carom_write_varint(writer, run_id);
        run_length = 0;
      }
      run_id = id;
      run_length++;
    }
  }
  if (!run_length) return;
  carom_write_varint(writer, run_length);
  carom_write_varint(writer, run_id);
}

void carom_shape_write(const carom_shape *shape, carom_writer *writer) {
  carom_write_varint(writer, shape->kind);
  carom_write_varint(writer, (uint64_t)shape->number_count);
  carom_write_bytes(writer, shape->numbers, (size_t)shape->number_count * sizeof(double));
  for (int32_t i = 0; shape->kind == CAROM_COMPOUND && i < shape->compound->count; i++)
    carom_shape_write(shape->compound->parts[i].shape, writer);
  if (shape->form != CAROM_FORM_GRID) return;
  for (int32_t i = 0; i < shape->grid->tile_count; i++)
    if (shape->grid->tiles[i].shape) carom_shape_write(shape->grid->tiles[i].shape, writer);
  write_cells(shape->grid, writer);
}

// One stored shape, as far as it is read.
typedef struct stored {
  carom_reader *reader;
  carom_shape_kind kind;
  int32_t count, depth;
  const double *numbers;
} stored;

static carom_status read_shape(carom_reader *reader, int32_t depth, carom_shape **out);

static int64_t whole_number(const stored *s, int32_t index, double low, double high) {
  const double value = s->numbers[index];
  if (value >= low && value <= high && value == floor(value)) return (int64_t)value;
  s->reader->failed = true;
  return 0;
}

static int32_t integer(const stored *s, int32_t index) {
  return (int32_t)whole_number(s, index, -INT32_MAX, INT32_MAX);
}

static bool flag(const stored *s, int32_t index) { return whole_number(s, index, 0, 1); }

// Points are pairs of doubles, so the numbers can be read as points where they lie.
static const carom_vec *points_from(const stored *s, int32_t first) {
  return (const carom_vec *)(s->numbers + first);
}

static carom_status read_polygon(const stored *s, carom_shape **out) {
  const int32_t ring_count = (int32_t)whole_number(s, 0, 1, s->count - 1);
  int32_t *sizes = carom_alloc((size_t)ring_count, sizeof *sizes);
  if (!sizes) return CAROM_OUT_OF_MEMORY;
  int64_t needed = 1 + ring_count;
  for (int32_t i = 0; i < ring_count; i++) needed += 2 * (int64_t)(sizes[i] = integer(s, 1 + i));
  const carom_status status =
      needed == s->count && !s->reader->failed
          ? carom_make_polygon(points_from(s, 1 + ring_count), sizes, ring_count, NULL, out)
          : CAROM_BAD_SNAPSHOT;
  carom_free(sizes);
  return status;
}

static carom_status read_compound(const stored *s, carom_shape **out) {
  const int32_t count = s->count / 5;
  carom_placed *parts = carom_alloc((size_t)count, sizeof *parts);
  if (!parts) return CAROM_OUT_OF_MEMORY;
  carom_status status = CAROM_OK;
  for (int32_t i = 0, first = 0; i < count && status == CAROM_OK; i++, first += 5) {
    const double *pose = s->numbers + first;
    carom_shape *part = NULL;
    status = read_shape(s->reader, s->depth + 1, &part);
    parts[i] = (carom_placed){part, pose[0], pose[1], pose[2], pose[3], flag(s, first + 4)};
  }
  if (status == CAROM_OK) status = carom_make_compound(parts, count, out);
  for (int32_t i = 0; i < count; i++) carom_shape_release(parts[i].shape);
  carom_free(parts);
  return status;
}

static carom_status read_cells(carom_reader *reader, carom_shape *shape) {
  const carom_grid *grid = shape->grid;
  for (int32_t cell = 0, total = grid->columns * grid->rows; cell < total;) {
    const int32_t end = cell + (int32_t)carom_read_varint(reader, (uint64_t)(total - cell));
    const uint32_t id = (uint32_t)carom_read_varint(reader, grid->is_tiles ? UINT32_MAX : 1);
    if (end == cell || reader->failed) return CAROM_BAD_SNAPSHOT;
    for (; id && cell < end; cell++)
      if (!carom_grid_fill(shape, cell % grid->columns, cell / grid->columns, id)) return CAROM_OUT_OF_MEMORY;
    cell = end;
  }
  return CAROM_OK;
}

static carom_status read_tile(const stored *s, int32_t *at, carom_tile_def *out) {
  const int64_t flags = whole_number(s, *at + 1, 0, TILE_ONE_WAY | TILE_HAS_MATERIAL);
  const bool has_shape = flag(s, *at + 2);
  *out = (carom_tile_def){.id = (uint32_t)whole_number(s, *at, 1, UINT32_MAX),
                          .one_way = flags & TILE_ONE_WAY,
                          .has_material = flags & TILE_HAS_MATERIAL};
  *at += 3;
  if (out->has_material) {
    if (*at == s->count) return CAROM_BAD_SNAPSHOT;
    out->material = (carom_material){s->numbers[*at], s->numbers[*at + 1], s->numbers[*at + 2]};
    *at += 3;
  }
  return has_shape ? read_shape(s->reader, s->depth + 1, (carom_shape **)&out->shape) : CAROM_OK;
}

static carom_status read_grid(const stored *s, carom_shape **out) {
  carom_tilemap_def def = {1, 1, integer(s, 0), integer(s, 1), .cells = NULL};
  if (s->kind == CAROM_TILEMAP)
    def = (carom_tilemap_def){s->numbers[2], s->numbers[3], def.columns,  def.rows,
                              integer(s, 4), integer(s, 5), .cells = NULL};
  carom_tile_def *tiles = carom_alloc((size_t)s->count / 3, sizeof *tiles);
  if (!tiles) return CAROM_OUT_OF_MEMORY;
  def.tiles = tiles;
  carom_status status = CAROM_OK;
  for (int32_t at = 6; at < s->count && status == CAROM_OK;)
    status = read_tile(s, &at, &tiles[def.tile_count++]);
  carom_shape *shape = NULL;
  if (status == CAROM_OK) status = carom_start_grid(s->kind, &def, &shape);
  if (status == CAROM_OK) status = read_cells(s->reader, shape);
  for (int32_t i = 0; i < def.tile_count; i++) carom_shape_release(tiles[i].shape);
  carom_free(tiles);
  return carom_finish_shape(shape, status, out);
}

static carom_status construct(const stored *s, carom_shape **out) {
  // In the order of carom_shape_kind. Each has `least` numbers, and then any number of groups of `step` more.
  static const struct {
    uint8_t least, step;
  } counts[] = {{0, 0}, {1, 0}, {3, 0}, {2, 0}, {2, 0}, {4, 0}, {4, 0},
                {3, 2}, {4, 1}, {4, 0}, {4, 4}, {2, 0}, {5, 5}, {6, 3}};
  const int32_t extra = s->count - counts[s->kind].least, step = counts[s->kind].step;
  if (extra < 0 || (step ? extra % step : extra)) return CAROM_BAD_SNAPSHOT;
  const double *n = s->numbers;
  switch (s->kind) {
  case CAROM_POINT: return carom_make_point(out);
  case CAROM_CIRCLE: return carom_make_circle(n[0], out);
  case CAROM_BOX: return carom_make_box(n[0], n[1], n[2], out);
  case CAROM_ELLIPSE: return carom_make_ellipse(n[0], n[1], out);
  case CAROM_CAPSULE: return carom_make_capsule(n[0], n[1], out);
  case CAROM_RECT: return carom_make_rect(n[0], n[1], n[2], n[3], out);
  case CAROM_SEGMENT: return carom_make_segment(vec(n[0], n[1]), vec(n[2], n[3]), out);
  case CAROM_CHAIN: return carom_make_chain(points_from(s, 1), s->count / 2, flag(s, 0), out);
  case CAROM_POLYGON: return read_polygon(s, out);
  case CAROM_HALF_PLANE: return carom_make_half_plane(vec(n[0], n[1]), vec(n[2], n[3]), out);
  case CAROM_REGION: return carom_make_region(points_from(s, 0), s->count / 4, out);
  case CAROM_COMPOUND: return read_compound(s, out);
  default: return read_grid(s, out);
  }
}

static carom_status read_shape(carom_reader *reader, int32_t depth, carom_shape **out) {
  const carom_shape_kind kind = (carom_shape_kind)carom_read_varint(reader, CAROM_TILEMAP);
  const size_t count = (size_t)carom_read_varint(reader, 6 + 6 * (uint64_t)CAROM_MAX_PARTS);
  const uint8_t *bytes = carom_read_bytes(reader, count * sizeof(double));
  if (!bytes || depth > CAROM_MAX_DEPTH) return CAROM_BAD_SNAPSHOT;
  double *numbers = carom_alloc(count, sizeof *numbers);
  if (!numbers) return CAROM_OUT_OF_MEMORY;
  memcpy(numbers, bytes, count * sizeof *numbers);
  carom_shape *shape = NULL;
  const carom_status status = construct(&(stored){reader, kind, (int32_t)count, depth, numbers}, &shape);
  carom_free(numbers);
  if (status == CAROM_OK && !reader->failed) {
    *out = shape;
    return CAROM_OK;
  }
  carom_shape_release(shape);
  return status == CAROM_OUT_OF_MEMORY ? status : CAROM_BAD_SNAPSHOT;
}

carom_status carom_shape_save(const carom_shape *shape, carom_bytes *out) {
  if (!shape || !out) return CAROM_INVALID_ARGUMENT;
  carom_writer writer = {0};
  carom_shape_write(shape, &writer);
  return carom_write_finish(&writer, out);
}

carom_status carom_shape_load(const uint8_t *data, size_t size, carom_shape **out) {
  if (!data || !out) return CAROM_INVALID_ARGUMENT;
  carom_reader reader = {data, size, false};
  carom_shape *shape;
  CAROM_TRY(read_shape(&reader, 0, &shape));
  if (reader.left)
    carom_shape_release(shape);
  else
    *out = shape;
  return reader.left ? CAROM_BAD_SNAPSHOT : CAROM_OK;
}
