#include "core/shapes/grid.h"

#include "core/base/bytes.h"
#include "core/base/check.h"
#include "core/base/memory.h"
#include "core/shapes/build.h"
#include "core/shapes/shape.h"

#include <string.h>

#define CHUNK_CELLS (CAROM_CHUNK * CAROM_CHUNK)

// ---- Reading ----------------------------------------------------------------------------------------

static size_t chunk_size(const carom_grid *grid) {
  return grid->is_tiles ? sizeof(carom_chunk) : offsetof(carom_chunk, special);
}

static bool is_within(const carom_grid *grid, int64_t column, int64_t row) {
  return column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
}

static uint32_t id_in_chunk(const carom_grid *grid, const carom_chunk *chunk, uint32_t column, uint32_t row) {
  if (!chunk) return 0;
  return grid->is_tiles ? chunk->ids[row * CAROM_CHUNK + column]
                        : (uint32_t)(chunk->solid[row] >> column) & 1;
}

uint32_t carom_grid_id(const carom_grid *grid, int32_t column, int32_t row) {
  if (!is_within(grid, column, row)) return 0;
  return id_in_chunk(grid, grid_chunk(grid, column, row), (uint32_t)column % CAROM_CHUNK,
                     (uint32_t)row % CAROM_CHUNK);
}

static const carom_tile_def *find_tile(const carom_grid *grid, uint32_t id) {
  for (int32_t low = 0, high = grid->tile_count; low < high;) {
    const int32_t middle = (low + high) / 2;
    const carom_tile_def *tile = &grid->tiles[middle];
    if (tile->id == id) return tile;
    if (tile->id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

const carom_tile_def *carom_grid_tile(const carom_grid *grid, uint32_t id) {
  const carom_tile_def *tile = find_tile(grid, id);
  return tile && (tile->shape || tile->one_way) ? tile : NULL;
}

const carom_material *carom_grid_material(const carom_grid *grid, uint32_t id) {
  const carom_tile_def *tile = grid->has_materials ? find_tile(grid, id) : NULL;
  return tile && tile->has_material ? &tile->material : NULL;
}

bool carom_grid_is_full(const carom_grid *grid, int32_t column, int32_t row) {
  const uint32_t id = carom_grid_id(grid, column, row);
  return id && !carom_grid_tile(grid, id);
}

carom_box carom_cells_reach(const carom_grid *grid, carom_cells cells) {
  const carom_vec first = grid_corner(grid, cells.left, cells.top);
  const carom_vec last = grid_corner(grid, cells.right, cells.bottom);
  const carom_box reach = grid->tile_reach;
  return (carom_box){first.x + reach.left, first.y + reach.top, last.x + (reach.right - grid->cell.x),
                     last.y + (reach.bottom - grid->cell.y)};
}

static int32_t cell_at(double position, double size, double first, int32_t count) {
  const double cell = floor(position / size) - first;
  return cell > 0 ? (int32_t)min_of(cell, count) : 0;
}

carom_cells carom_cells_near(const carom_grid *grid, carom_box box) {
  const carom_box reach = grid->tile_reach;
  const carom_vec cell = grid->cell, first = vec(grid->first_column, grid->first_row);
  return (carom_cells){cell_at(box.left - (reach.right - cell.x), cell.x, first.x, grid->columns),
                       cell_at(box.top - (reach.bottom - cell.y), cell.y, first.y, grid->rows),
                       cell_at(box.right - reach.left, cell.x, first.x - 1, grid->columns),
                       cell_at(box.bottom - reach.top, cell.y, first.y - 1, grid->rows)};
}

// ---- Making -----------------------------------------------------------------------------------------

// An edited copy borrows the chunks that it has not changed.
static bool owns_chunk(const carom_grid *grid, int32_t index) {
  return grid->chunks[index] &&
         !(grid->original && grid->original->grid->chunks[index] == grid->chunks[index]);
}

static uint64_t share_of_hash(int32_t cell, uint32_t id) {
  return id ? carom_hash_mix(0, (uint64_t)cell << 32 | id) : 0;
}

// The cell's chunk, made or copied first unless it is the shape's own. Null if memory runs out.
static carom_chunk *chunk_to_write(carom_shape *shape, int32_t column, int32_t row) {
  carom_grid *grid = shape->grid;
  const int32_t index = row / CAROM_CHUNK * grid->chunks_across + column / CAROM_CHUNK;
  if (!owns_chunk(grid, index)) {
    carom_chunk *copy = carom_alloc(1, chunk_size(grid));
    if (!copy) return NULL;
    if (grid->chunks[index]) memcpy(copy, grid->chunks[index], chunk_size(grid));
    grid->chunks[index] = copy;
    shape->memory += chunk_size(grid);
  }
  return grid->chunks[index];
}

bool carom_grid_fill(carom_shape *shape, int32_t column, int32_t row, uint32_t id) {
  const carom_grid *grid = shape->grid;
  carom_chunk *chunk = chunk_to_write(shape, column, row);
  if (!chunk) return false;
  const uint32_t x = (uint32_t)column % CAROM_CHUNK, y = (uint32_t)row % CAROM_CHUNK;
  const int32_t cell = row * grid->columns + column;
  const uint64_t others = ~((uint64_t)1 << x);
  shape->hash += share_of_hash(cell, id) - share_of_hash(cell, id_in_chunk(grid, chunk, x, y));
  shape->mass.is_known = false;
  chunk->solid[y] = (chunk->solid[y] & others) | (uint64_t)(id != 0) << x;
  if (!grid->is_tiles) return true;
  chunk->special[y] = (chunk->special[y] & others) | (uint64_t)(carom_grid_tile(grid, id) != NULL) << x;
  chunk->ids[y * CAROM_CHUNK + x] = id;
  return true;
}

void carom_grid_free(carom_grid *grid) {
  for (int32_t i = 0; i < grid->chunk_count; i++)
    if (owns_chunk(grid, i)) carom_free(grid->chunks[i]);
  for (int32_t i = 0; i < grid->tile_count && !grid->original; i++) carom_shape_release(grid->tiles[i].shape);
  carom_shape_release(grid->original);
  carom_free(grid);
}

// Gives the shape a copy of `model` with no chunks yet, in one block with room for tile definitions.
static carom_grid *attach_grid(carom_shape *shape, const carom_grid *model, int32_t tile_room) {
  const size_t size = sizeof *model + (size_t)model->chunk_count * sizeof(carom_chunk *) +
                      (size_t)tile_room * sizeof(carom_tile_def);
  carom_grid *grid = shape ? carom_alloc(1, size) : NULL;
  if (!grid) {
    carom_free(shape);
    return NULL;
  }
  *grid = *model;
  if (tile_room) grid->tiles = (carom_tile_def *)(grid + 1);
  grid->chunks = (carom_chunk **)((carom_tile_def *)(grid + 1) + tile_room);
  shape->form = CAROM_FORM_GRID;
  shape->grid = grid;
  shape->memory += size;
  return grid;
}

static carom_status check_def(const carom_tilemap_def *def) {
  if (!def || def->columns < 0 || def->rows < 0 || def->tile_count < 0 || (def->tile_count && !def->tiles) ||
      !(def->tile_width > 0 && def->tile_height > 0) || isinf(def->tile_width + def->tile_height))
    return CAROM_INVALID_ARGUMENT;
  if (max_int(def->columns, def->rows) > CAROM_MAX_GRID_SIDE ||
      (int64_t)def->columns * def->rows > CAROM_MAX_CELLS || def->tile_count > CAROM_MAX_PARTS)
    return CAROM_LIMIT;
  const carom_vec first = vec(def->first_column, def->first_row);
  const carom_vec size = vec(max_of(def->tile_width, 1), max_of(def->tile_height, 1));
  if (max_of(max_of(-first.x, first.x + def->columns), 1) * size.x > CAROM_MAX_NUMBER ||
      max_of(max_of(-first.y, first.y + def->rows), 1) * size.y > CAROM_MAX_NUMBER)
    return CAROM_LIMIT;
  for (int32_t i = 0; i < def->tile_count; i++) {
    const carom_tile_def *tile = &def->tiles[i];
    if (tile->id <= (i ? tile[-1].id : 0)) return CAROM_INVALID_ARGUMENT;
    if (tile->shape && tile->shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
    if (tile->shape && tile->shape->depth >= CAROM_MAX_DEPTH) return CAROM_LIMIT;
    if (tile->has_material) CAROM_TRY(carom_check_material(tile->material));
  }
  return CAROM_OK;
}

carom_status carom_start_grid(carom_shape_kind kind, const carom_tilemap_def *def, carom_shape **out) {
  CAROM_TRY(check_def(def));
  const int32_t across = (def->columns + CAROM_CHUNK - 1) / CAROM_CHUNK;
  const carom_vec cell = vec(def->tile_width, def->tile_height);
  int32_t materials = 0;
  for (int32_t i = 0; i < def->tile_count; i++) materials += def->tiles[i].has_material;
  const carom_grid model = {def->columns,
                            def->rows,
                            def->first_column,
                            def->first_row,
                            across,
                            across * ((def->rows + CAROM_CHUNK - 1) / CAROM_CHUNK),
                            cell,
                            .is_tiles = kind == CAROM_TILEMAP,
                            .has_materials = materials > 0,
                            .tile_count = def->tile_count,
                            .tile_reach = {0, 0, cell.x, cell.y}};
  carom_shape *shape = carom_new_shape(kind, model.is_tiles ? 6 + 3 * (def->tile_count + materials) : 2, 0);
  carom_grid *grid = attach_grid(shape, &model, def->tile_count);
  if (!grid) return CAROM_OUT_OF_MEMORY;
  const carom_vec layout[] = {vec(def->columns, def->rows), cell, vec(def->first_column, def->first_row)};
  carom_record_points(shape, 0, layout, grid->is_tiles ? 3 : 1);
  for (int32_t i = 0, at = 6; i < def->tile_count; i++) {
    const carom_tile_def tile = grid->tiles[i] = def->tiles[i];
    shape->numbers[at++] = tile.id;
    shape->numbers[at++] = (tile.one_way ? TILE_ONE_WAY : 0) | (tile.has_material ? TILE_HAS_MATERIAL : 0);
    shape->numbers[at++] = tile.shape != NULL;
    if (tile.has_material) {
      shape->numbers[at++] = tile.material.friction;
      shape->numbers[at++] = tile.material.bounce;
      shape->numbers[at++] = tile.material.surface_speed;
      shape->has_conveyor |= tile.material.surface_speed != CAROM_UNSET;
    }
    shape->has_one_way |= tile.one_way;
    if (!tile.shape) continue;
    carom_add_part(shape, tile.shape);
    grid->tile_reach = box_union(grid->tile_reach, tile.shape->bounds);
  }
  shape->obstacle_only = grid->is_tiles;
  shape->bounds =
      carom_cells_reach(grid, (carom_cells){0, 0, max_int(def->columns, 1), max_int(def->rows, 1)});
  *out = shape;
  return CAROM_OK;
}

// Fills one empty row of a chunk, far faster than cell by cell. `defined` has bit id % 64 set for each tile
// definition, which spares most cells the search.
static bool fill_chunk_row(carom_shape *shape, int32_t column, int32_t row, const uint32_t *ids,
                           int32_t count, uint64_t defined) {
  uint64_t solid = 0;
  for (int32_t x = 0; x < count; x++) solid |= (uint64_t)(ids[x] != 0) << x;
  if (!solid) return true;
  carom_chunk *chunk = chunk_to_write(shape, column, row);
  if (!chunk) return false;
  const carom_grid *grid = shape->grid;
  const size_t y = (size_t)row % CAROM_CHUNK;
  chunk->solid[y] = solid;
  if (grid->is_tiles) memcpy(&chunk->ids[y * CAROM_CHUNK], ids, (size_t)count * sizeof *ids);
  for (; solid; solid &= solid - 1) {
    const int32_t x = __builtin_ctzll(solid);
    shape->hash += share_of_hash(row * grid->columns + column + x, ids[x]);
    if (defined >> ids[x] % 64 & 1 && carom_grid_tile(grid, ids[x])) chunk->special[y] |= (uint64_t)1 << x;
  }
  return true;
}

// Cells come from `bits` for pixels, and from the definition for tiles.
static carom_status make_grid(carom_shape_kind kind, const carom_tilemap_def *def, const uint8_t *bits,
                              carom_shape **out) {
  carom_shape *shape;
  CAROM_TRY(carom_start_grid(kind, def, &shape));
  if (!bits && !def->cells && def->columns && def->rows)
    return carom_finish_shape(shape, CAROM_INVALID_ARGUMENT, out);
  const int32_t row_bytes = (def->columns + 7) / 8;
  uint64_t defined = 0;
  for (int32_t i = 0; i < def->tile_count; i++) defined |= (uint64_t)1 << def->tiles[i].id % 64;
  uint32_t pixels[CAROM_CHUNK];
  for (int32_t row = 0; row < def->rows; row++) {
    for (int32_t column = 0; column < def->columns; column += CAROM_CHUNK) {
      const int32_t count = min_int(CAROM_CHUNK, def->columns - column);
      for (int32_t x = 0; bits && x < count; x++)
        pixels[x] = bits[row * row_bytes + (column + x) / 8] >> x % 8 & 1;
      const uint32_t *ids = bits ? pixels : &def->cells[row * def->columns + column];
      if (!fill_chunk_row(shape, column, row, ids, count, defined))
        return carom_finish_shape(shape, CAROM_OUT_OF_MEMORY, out);
    }
  }
  return carom_finish_shape(shape, CAROM_OK, out);
}

carom_status carom_make_pixels(const uint8_t *bits, int32_t width, int32_t height, carom_shape **out) {
  return make_grid(CAROM_PIXELS, &(carom_tilemap_def){1, 1, width, height, .cells = NULL}, bits, out);
}

carom_status carom_make_tilemap(const carom_tilemap_def *def, carom_shape **out) {
  return make_grid(CAROM_TILEMAP, def, NULL, out);
}

// ---- Editing ----------------------------------------------------------------------------------------

const carom_shape *carom_shape_original(const carom_shape *shape) {
  return shape->form == CAROM_FORM_GRID && shape->grid->original ? shape->grid->original : shape;
}

carom_status carom_shape_get_cell(const carom_shape *shape, int32_t column, int32_t row, uint32_t *out) {
  if (shape->form != CAROM_FORM_GRID) return CAROM_WRONG_SHAPE;
  const carom_grid *grid = shape->grid;
  if (!out || !is_within(grid, (int64_t)column - grid->first_column, (int64_t)row - grid->first_row))
    return CAROM_INVALID_ARGUMENT;
  *out = carom_grid_id(grid, column - grid->first_column, row - grid->first_row);
  return CAROM_OK;
}

// The copy shares its numbers, its tiles and its unedited chunks with the original.
static carom_shape *copy_for_editing(const carom_shape *shape) {
  carom_shape *copy = carom_alloc(1, sizeof *copy);
  if (copy) *copy = *shape;
  carom_grid *grid = attach_grid(copy, shape->grid, 0);
  if (!grid) return NULL;
  copy->references = 1;
  grid->original = carom_shape_original(shape);
  carom_shape_retain(grid->original);
  memcpy(grid->chunks, grid->original->grid->chunks, (size_t)grid->chunk_count * sizeof(carom_chunk *));
  for (int32_t i = 0; shape->grid->original && i < grid->chunk_count; i++) {
    if (!owns_chunk(shape->grid, i)) continue;
    grid->chunks[i] = carom_alloc(1, chunk_size(grid));
    if (!grid->chunks[i]) {
      carom_shape_release(copy);
      return NULL;
    }
    memcpy(grid->chunks[i], shape->grid->chunks[i], chunk_size(grid));
  }
  return copy;
}

carom_status carom_shape_set_cell(const carom_shape **shape, int32_t column, int32_t row, uint32_t id) {
  const carom_shape *before = *shape;
  uint32_t old_id;
  CAROM_TRY(carom_shape_get_cell(before, column, row, &old_id));
  const carom_grid *grid = before->grid;
  if (!grid->is_tiles && id > 1) return CAROM_INVALID_ARGUMENT;
  if (id == old_id) return CAROM_OK;
  carom_shape *after =
      grid->original && before->references == 1 ? (carom_shape *)before : copy_for_editing(before);
  const bool done = after && carom_grid_fill(after, column - grid->first_column, row - grid->first_row, id);
  if (done) *shape = after;
  if (after != before) carom_shape_release(done ? before : after);
  return done ? CAROM_OK : CAROM_OUT_OF_MEMORY;
}

static bool rows_match(const carom_grid *grid, const carom_chunk *a, const carom_chunk *b, size_t row) {
  if (a->solid[row] != (b ? b->solid[row] : 0)) return false;
  if (!grid->is_tiles || !b) return true;
  uint32_t differences = 0;
  for (size_t i = row * CAROM_CHUNK; i < (row + 1) * CAROM_CHUNK; i++) differences |= a->ids[i] ^ b->ids[i];
  return differences == 0;
}

bool carom_shape_next_edit(const carom_shape *shape, int32_t *cursor, carom_tile *out) {
  if (carom_shape_original(shape) == shape) return false;
  const carom_grid *grid = shape->grid;
  for (uint32_t at = (uint32_t)*cursor; at / CHUNK_CELLS < (uint32_t)grid->chunk_count;) {
    const uint32_t index = at / CHUNK_CELLS, y = at / CAROM_CHUNK % CAROM_CHUNK, x = at % CAROM_CHUNK;
    const carom_chunk *now = grid->chunks[index], *was = grid->original->grid->chunks[index];
    if (now == was) {
      at += CHUNK_CELLS;
    } else if (x == 0 && rows_match(grid, now, was, y)) {
      at += CAROM_CHUNK;
    } else if (id_in_chunk(grid, now, x, y) == id_in_chunk(grid, was, x, y)) {
      at++;
    } else {
      const uint32_t across = (uint32_t)grid->chunks_across;
      *cursor = (int32_t)at + 1;
      *out = (carom_tile){grid->first_column + (int32_t)(index % across * CAROM_CHUNK + x),
                          grid->first_row + (int32_t)(index / across * CAROM_CHUNK + y),
                          id_in_chunk(grid, now, x, y)};
      return true;
    }
  }
  return false;
}
