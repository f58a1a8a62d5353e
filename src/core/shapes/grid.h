// Pixels and tiles: cells in square chunks, which an edited copy shares with its original.
#ifndef CAROM_SHAPES_GRID_H
#define CAROM_SHAPES_GRID_H

#include "core/base/assertions.h"
#include "core/base/vec.h"

#define CAROM_CHUNK 64

// In each row, bit i is column i. A chunk of pixels ends after `solid`.
typedef struct carom_chunk {
  uint64_t solid[CAROM_CHUNK];   // the cell is not empty
  uint64_t special[CAROM_CHUNK]; // it is one-way, or has a shape of its own
  uint32_t ids[CAROM_CHUNK * CAROM_CHUNK];
} carom_chunk;

// Columns and rows count from 0 here: cell 0, 0 has its top left at (first_column, first_row) * cell.
typedef struct carom_grid {
  int32_t columns, rows, first_column, first_row, chunks_across, chunk_count;
  carom_vec cell;
  carom_chunk **chunks; // row by row; NULL where all is empty
  bool is_tiles, has_materials;
  int32_t tile_count; // with none, every solid cell is a full box
  carom_tile_def *tiles;
  carom_box tile_reach;        // all that one cell can cover, from its top left
  const carom_shape *original; // of an edited copy
} carom_grid;

// The cell must be in the grid.
static inline const carom_chunk *grid_chunk(const carom_grid *grid, int32_t column, int32_t row) {
  CAROM_ASSERT(column >= 0 && column < grid->chunks_across * CAROM_CHUNK && row >= 0);
  CAROM_ASSERT(row / CAROM_CHUNK * grid->chunks_across < grid->chunk_count);
  return grid
      ->chunks[(uint32_t)row / CAROM_CHUNK * (uint32_t)grid->chunks_across + (uint32_t)column / CAROM_CHUNK];
}

// 0 for an empty cell or one outside the grid, and 1 for a solid pixel.
uint32_t carom_grid_id(const carom_grid *grid, int32_t column, int32_t row);
// True for a solid cell that is not special.
bool carom_grid_is_full(const carom_grid *grid, int32_t column, int32_t row);
// NULL for a plain full cell.
const carom_tile_def *carom_grid_tile(const carom_grid *grid, uint32_t id);

// NULL if the tile has none of its own.
const carom_material *carom_grid_material(const carom_grid *grid, uint32_t id);

// Each kind of tile is three of its shape's numbers: the id, these flags, and whether it has a shape. A
// material is three more.
enum { TILE_ONE_WAY = 1, TILE_HAS_MATERIAL = 2 };

// A block of cells. The right column and the bottom row are just outside it.
typedef struct carom_cells {
  int32_t left, top, right, bottom;
} carom_cells;

static inline carom_vec grid_corner(const carom_grid *grid, int32_t column, int32_t row) {
  return vec((grid->first_column + column) * grid->cell.x, (grid->first_row + row) * grid->cell.y);
}

// All that a block of cells can cover, and the block whose cells can touch a box.
carom_box carom_cells_reach(const carom_grid *grid, carom_cells cells);
carom_cells carom_cells_near(const carom_grid *grid, carom_box box);

// A grid of pixels or tiles with every cell empty: fill it with carom_grid_fill, then finish it.
carom_status carom_start_grid(carom_shape_kind kind, const carom_tilemap_def *def, carom_shape **out);
bool carom_grid_fill(carom_shape *shape, int32_t column, int32_t row, uint32_t id);
void carom_grid_free(carom_grid *grid);

// The calls below number cells as users do, from first_column and first_row.
carom_status carom_shape_get_cell(const carom_shape *shape, int32_t column, int32_t row, uint32_t *out);
// Unless `*shape` is an edited copy with no other owner, this trades the caller's reference for one to such
// a copy. Its bounds never change, and its hash always follows its cells.
carom_status carom_shape_set_cell(const carom_shape **shape, int32_t column, int32_t row, uint32_t id);
// The shape that an edited copy was made from, or else the shape itself.
const carom_shape *carom_shape_original(const carom_shape *shape);
// Finds the next cell that differs from the original, in a fixed order. Start `cursor` at 0.
bool carom_shape_next_edit(const carom_shape *shape, int32_t *cursor, carom_tile *out);

#endif
