// A uniform grid over a tree, whose cells name the leaves that have a body in them. A point or a ray can
// start at those leaves, and skip all the levels above. It holds only while no body of the tree moves.
#ifndef CAROM_BROADPHASE_LEAF_GRID_H
#define CAROM_BROADPHASE_LEAF_GRID_H

#include "core/base/memory.h"
#include "core/broadphase/entry.h"

enum { NO_LEAF = -1, CROWDED = -2 };

// All zero is none.
typedef struct carom_leaf_grid {
  // Row by row. Each has its leaves and then NO_LEAF, or CROWDED in its last lane if there are too many.
  CAROM_ARRAY(carom_i32x4) cells;
  carom_i32x4 origin, last; // x, y, x, y: the corner of the first cell, and the column and row of the last
  int32_t shift;            // a cell is 2 to this power wide
} carom_leaf_grid;

struct carom_tree;

// The tree is left with no grid if there is no memory, or if its bodies cover too many cells.
void carom_build_leaf_grid(struct carom_tree *tree);

// The columns and rows of a box's corners. The outer cells reach out for ever.
static inline carom_i32x4 cells_under(const carom_leaf_grid *grid, carom_i32x4 box) {
  return i32x4_min(i32x4_max((box - grid->origin) >> grid->shift, i32x4_of(0)), grid->last);
}

static inline carom_i32x4 *leaves_in(const carom_leaf_grid *grid, int32_t column, int32_t row) {
  return &grid->cells.items[row * (grid->last[0] + 1) + column];
}

// A point on its way through the cells (Amanatides and Woo, "A Fast Voxel Traversal Algorithm").
typedef struct carom_traversal {
  const carom_i32x4 *cell;
  carom_i32x4 before; // the leaves of the cell that it came from
  double time;        // when it enters `cell`
  // On each axis: when it enters the next cell, how long it takes to cross one, how far on in the grid the
  // next is, and how many are left.
  double next[2], period[2];
  int32_t stride[2], left[2];
} carom_traversal;

enum { CELLS_AT_A_TIME = 4 };

// False if there is no grid, or if the box is more than a point that has been rounded.
bool carom_start_traversal(const carom_leaf_grid *grid, const carom_entry *probe, carom_vec velocity,
                           carom_traversal *out);
// Goes through the next cells, and gives the number of leaves that it came to, or CROWDED.
int32_t carom_traverse(carom_traversal *traversal, double until, int32_t leaves[4 * CELLS_AT_A_TIME]);

#endif
