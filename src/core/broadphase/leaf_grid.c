#include "core/broadphase/leaf_grid.h"

#include "core/base/constants.h"
#include "core/base/tolerances.h"
#include "core/base/vec.h"
#include "core/broadphase/tree.h"

#include <stdlib.h>
#include <string.h>

// For each slot, at most: the cells of the grid, and the cells that bodies cover.
#define CELLS 2
#define COVERED_CELLS 16

// A body is entered in all cells within so many units of it, which covers the rounding of a ray's start.
#define MARGIN (2 * CAROM_TREE_MARGIN)

// The grid spans the bodies' inner sides, so that a floor with no ends does not stretch it.
static int32_t choose_cells(const carom_tree *tree, carom_leaf_grid *grid) {
  carom_i32x4 least = i32x4_of(TREE_LIMIT), most = -least;
  for (int32_t slot = 0; slot < tree->slot_count; slot++) {
    if (tree->bodies[slot] < 0) continue;
    const carom_i32x4 box = carom_tree_entry(tree, slot).box;
    least = i32x4_min(least, box);
    most = i32x4_max(most, box);
  }
  grid->origin = SIMD_SHUFFLE(least, least, RIGHT, BOTTOM, RIGHT, BOTTOM);
  const carom_i32x4 far = SIMD_SHUFFLE(most, most, LEFT, TOP, LEFT, TOP);
  const carom_i32x4 span = i32x4_max(far - grid->origin, i32x4_of(0));
  for (grid->shift = 0;; grid->shift++) {
    grid->last = span >> grid->shift;
    const int64_t count = (int64_t)(grid->last[0] + 1) * (grid->last[1] + 1);
    if (count <= CELLS * (int64_t)tree->slot_count) return (int32_t)count;
  }
}

void carom_build_leaf_grid(carom_tree *tree) {
  carom_leaf_grid *grid = &tree->grid;
  const int32_t count = choose_cells(tree, grid);
  if (!CAROM_RESERVE(grid->cells, count)) return;
  memset(grid->cells.items, NO_LEAF, sizeof *grid->cells.items * (size_t)count);
  const carom_i32x4 margin = (carom_i32x4){-1, -1, 1, 1} * MARGIN;
  int32_t room = COVERED_CELLS * tree->slot_count;
  for (int32_t slot = 0; slot < tree->slot_count; slot++) {
    if (tree->bodies[slot] < 0) continue;
    const carom_i32x4 block = cells_under(grid, carom_tree_entry(tree, slot).box + margin);
    for (int32_t row = block[TOP]; row <= block[BOTTOM]; row++) {
      for (int32_t column = block[LEFT]; column <= block[RIGHT]; column++) {
        if (room-- == 0) return;
        carom_i32x4 *cell = leaves_in(grid, column, row), old = *cell;
        if (old[0] != slot >> 2)
          *cell = (carom_i32x4){slot >> 2, old[0], old[1], old[3] == NO_LEAF ? old[2] : CROWDED};
      }
    }
  }
  grid->cells.count = count;
}

bool carom_start_traversal(const carom_leaf_grid *grid, const carom_entry *probe, carom_vec velocity,
                           carom_traversal *out) {
  const carom_i32x4 box = probe->box;
  if (!grid->cells.count || max_int(box[RIGHT] - box[LEFT], box[BOTTOM] - box[TOP]) > CAROM_TREE_MARGIN)
    return false;
  const carom_i32x4 at = cells_under(grid, box), inset = box - grid->origin;
  const double size = 1U << grid->shift, speeds[] = {velocity.x, velocity.y};
  out->cell = leaves_in(grid, at[0], at[1]);
  out->before = i32x4_of(NO_LEAF);
  out->time = 0;
  for (int32_t axis = 0; axis < 2; axis++) {
    const double rate = 1 / max_of(fabs(speeds[axis]), CAROM_LEAST_CAST_SPEED);
    const int32_t goes_on = speeds[axis] >= 0;
    out->left[axis] = abs(goes_on * grid->last[axis] - at[axis]);
    out->next[axis] = out->left[axis] ? fabs((at[axis] + goes_on) * size - inset[axis]) * rate : CAROM_FAR;
    out->period[axis] = size * rate;
    out->stride[axis] = (2 * goes_on - 1) * (axis ? grid->last[0] + 1 : 1);
  }
  return true;
}

// No branch depends on what a cell holds, so the processor fetches them all at once.
int32_t carom_traverse(carom_traversal *t, double until, int32_t leaves[4 * CELLS_AT_A_TIME]) {
  int32_t count = 0;
  for (int32_t i = 0; i < CELLS_AT_A_TIME && t->time <= until; i++) {
    const carom_i32x4 now = *t->cell, before = t->before;
    if (now[3] == CROWDED) return CROWDED;
    const uint32_t fresh =
        ~i32x4_signs(now | (now == before) | (now == SIMD_SHUFFLE(before, before, 1, 2, 3, 0)) |
                     (now == SIMD_SHUFFLE(before, before, 2, 3, 0, 1)) |
                     (now == SIMD_SHUFFLE(before, before, 3, 0, 1, 2)));
    for (int32_t lane = 0; lane < 4; lane++) {
      leaves[count] = now[lane];
      count += (int32_t)(fresh >> lane & 1);
    }
    t->before = now;
    const int32_t axis = t->next[1] < t->next[0];
    t->time = t->next[axis];
    if (t->left[axis]-- == 0) break;
    t->cell += t->stride[axis];
    t->next[axis] = t->left[axis] ? t->time + t->period[axis] : CAROM_FAR;
  }
  return count;
}
