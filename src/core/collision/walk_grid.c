// The pieces of a grid. Blocks of cells are halved until they are one tile, or a solid box of pixels.
#include "core/collision/walk.h"
#include "core/shapes/grid.h"

typedef struct grid_walk {
  carom_local_box probe;
  carom_walk *walk;
  const carom_grid *grid;
  const carom_part_frame *frame;
} grid_walk;

static double rank_of(const grid_walk *g, carom_cells cells) {
  const carom_box box = carom_cells_reach(g->grid, cells);
  return carom_local_box_rank(&g->probe, &box);
}

static bool is_all_full(const carom_grid *grid, int32_t left, int32_t top, int32_t right, int32_t bottom) {
  for (int32_t row = top; row < bottom; row++)
    for (int32_t column = left; column < right; column++)
      if (!carom_grid_is_full(grid, column, row)) return false;
  return true;
}

static uint32_t buried_sides(const carom_grid *grid, carom_cells c) {
  return (uint32_t)is_all_full(grid, c.left, c.top - 1, c.right, c.top) |
         (uint32_t)is_all_full(grid, c.right, c.top, c.right + 1, c.bottom) << 1 |
         (uint32_t)is_all_full(grid, c.left, c.bottom, c.right, c.bottom + 1) << 2 |
         (uint32_t)is_all_full(grid, c.left - 1, c.top, c.left, c.bottom) << 3;
}

static bool visit_block(const grid_walk *g, carom_cells cells) {
  static carom_vec box_normals[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  const carom_grid *grid = g->grid;
  const carom_vec first = grid_corner(grid, cells.left, cells.top);
  const carom_vec last = grid_corner(grid, cells.right, cells.bottom);
  carom_part_frame frame = *g->frame;
  frame.label.key = mix_key(frame.label.key, cells.top * grid->columns + cells.left);
  if (grid->is_tiles) {
    const uint32_t id = carom_grid_id(grid, cells.left, cells.top);
    const carom_tile_def *tile = carom_grid_tile(grid, id);
    frame.label.tile = (carom_tile){grid->first_column + cells.left, grid->first_row + cells.top, id};
    frame.label.material = carom_grid_material(grid, id);
    frame.label.one_way |= tile && tile->one_way;
    if (frame.label.one_way && frame.skip_one_way) return true;
    if (tile && tile->shape)
      return carom_walk_part(g->walk, &(carom_collider){tile->shape, transform_at(first), false}, &frame);
  }
  carom_vec corners[] = {first, vec(last.x, first.y), last, vec(first.x, last.y)};
  const uint32_t internal_faces = g->walk->search->wants_internal_faces ? buried_sides(grid, cells) : 0;
  return carom_walk_hull(g->walk, &(carom_hull){4, corners, box_normals}, internal_faces, &frame);
}

typedef enum filling { EMPTY, MIXED, SOLID } filling;

// Shrinks a block within one chunk round its solid cells.
static filling tighten(const carom_grid *grid, carom_cells *cells) {
  const carom_chunk *chunk = grid_chunk(grid, cells->left, cells->top);
  if (!chunk) return EMPTY;
  const uint64_t *rows = chunk->solid;
  const int32_t shift = cells->left % CAROM_CHUNK, first_row = cells->top - cells->top % CAROM_CHUNK;
  const uint64_t mask = ~(uint64_t)0 >> (CAROM_CHUNK - (cells->right - cells->left)) << shift;
  int32_t top = cells->top - first_row, bottom = cells->bottom - first_row;
  while (top < bottom && !(rows[top] & mask)) top++;
  if (top == bottom) return EMPTY;
  while (!(rows[bottom - 1] & mask)) bottom--;
  uint64_t any = 0, all = mask;
  for (int32_t row = top; row < bottom; row++) {
    any |= rows[row] & mask;
    all &= rows[row];
  }
  const int32_t first_column = cells->left - shift;
  *cells = (carom_cells){first_column + __builtin_ctzll(any), first_row + top,
                         first_column + CAROM_CHUNK - __builtin_clzll(any), first_row + bottom};
  return __builtin_popcountll(all) == cells->right - cells->left ? SOLID : MIXED;
}

// Splits between chunks for as long as there are several.
static int32_t middle_of(int32_t low, int32_t high) {
  const int32_t first = low / CAROM_CHUNK, last = (high - 1) / CAROM_CHUNK;
  return first == last ? (low + high) / 2 : (first + last + 1) / 2 * CAROM_CHUNK;
}

static bool walk_cells(const grid_walk *g, carom_cells cells) {
  const bool spans_columns = cells.left / CAROM_CHUNK != (cells.right - 1) / CAROM_CHUNK;
  const bool spans_rows = cells.top / CAROM_CHUNK != (cells.bottom - 1) / CAROM_CHUNK;
  const filling content = spans_columns || spans_rows ? MIXED : tighten(g->grid, &cells);
  if (content == EMPTY || isinf(rank_of(g, cells))) return true;
  const int32_t width = cells.right - cells.left, height = cells.bottom - cells.top;
  if (content == SOLID && (!g->grid->is_tiles || width * height == 1)) return visit_block(g, cells);

  carom_cells halves[] = {cells, cells};
  if (spans_columns != spans_rows ? spans_columns : width >= height)
    halves[0].right = halves[1].left = middle_of(cells.left, cells.right);
  else
    halves[0].bottom = halves[1].top = middle_of(cells.top, cells.bottom);
  const double ranks[] = {rank_of(g, halves[0]), rank_of(g, halves[1])};
  const int nearer = ranks[1] < ranks[0];
  return (isinf(ranks[nearer]) || walk_cells(g, halves[nearer])) &&
         (isinf(ranks[!nearer]) || walk_cells(g, halves[!nearer]));
}

bool carom_walk_grid(carom_walk *walk, const carom_shape *shape, const carom_part_frame *frame) {
  const grid_walk g = {carom_local_box_of(walk, shape, frame), walk, shape->grid, frame};
  const carom_pair_search *search = walk->search;
  const carom_box covered = box_union(box_shift(g.probe.box, vec_scale(g.probe.delta, search->since)),
                                      box_shift(g.probe.box, vec_scale(g.probe.delta, search->until)));
  carom_cells cells = carom_cells_near(g.grid, box_grow(covered, search->reach * g.probe.scale));
  if (cells.left >= cells.right || cells.top >= cells.bottom) return true;
  // Pixels start from whole chunks, so that every walk finds the same boxes and the same seams between them.
  if (!g.grid->is_tiles)
    cells = (carom_cells){cells.left & -CAROM_CHUNK, cells.top & -CAROM_CHUNK,
                          (cells.right + CAROM_CHUNK - 1) & -CAROM_CHUNK,
                          (cells.bottom + CAROM_CHUNK - 1) & -CAROM_CHUNK};
  return walk_cells(&g, cells);
}
