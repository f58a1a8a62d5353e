#include "core/shapes/bounds.h"

#include "core/base/tolerances.h"
#include "core/shapes/compound.h"
#include "core/shapes/ellipse.h"
#include "core/shapes/grid.h"
#include "core/shapes/mesh.h"
#include "core/shapes/shape.h"

// How far the region goes in a unit direction.
static double open_extent(const carom_vec *points, const carom_vec *normals, int32_t count,
                          carom_vec direction) {
  for (int32_t i = 0; i < count; i++)
    if (vec_manhattan(vec_sub(normals[i], direction)) < CAROM_PARALLEL) return vec_dot(points[i], direction);
  for (int32_t i = 1; i < count; i++) {
    const carom_vec first = normals[i - 1], second = normals[i];
    // Between the normals of two lines that meet, their corner is the farthest point.
    const double turn = vec_cross(first, second);
    if (fabs(turn) > CAROM_PARALLEL && vec_cross(first, direction) * turn > 0 &&
        vec_cross(direction, second) * turn > 0)
      return vec_dot(
          vec_step(points[i - 1], vec_perp(first), vec_dot(second, vec_sub(points[i], points[i - 1])) / turn),
          direction);
  }
  return CAROM_FAR;
}

static carom_box bounds_of_lines(const carom_hull *lines, const carom_transform *t) {
  carom_vec points[CAROM_PIECE_POINTS], normals[CAROM_PIECE_POINTS], direction = vec(-1, 0);
  for (int32_t i = 0; i < lines->count; i++) {
    points[i] = transform_point(t, lines->points[i]);
    normals[i] = transform_direction(t, lines->normals[i]);
  }
  double extents[4];
  for (int i = 0; i < 4; i++, direction = vec_perp(direction))
    extents[i] = open_extent(points, normals, lines->count, direction);
  return (carom_box){-extents[0], -extents[1], extents[2], extents[3]};
}

carom_box carom_open_bounds(const carom_hull *lines) {
  const carom_transform unmoved = transform_at(vec(0, 0));
  return bounds_of_lines(lines, &unmoved);
}

carom_box carom_rough_bounds(const carom_collider *a) {
  if (!shape_is_one_piece(a->shape) || transform_is_square(&a->transform))
    return carom_transform_box(&a->transform, a->shape->bounds);
  if (a->shape->form == CAROM_FORM_OPEN) return bounds_of_lines(&a->shape->hull, &a->transform);
  const carom_transform *t = &a->transform;
  carom_vec points[CAROM_PIECE_POINTS], normals[CAROM_PIECE_POINTS];
  const carom_box corners = carom_transform_hull(&a->shape->hull, t, &(carom_hull){0, points, normals});
  if (a->shape->form == CAROM_FORM_CONVEX) return box_grow(corners, a->shape->radius * t->scale);
  return box_shift(ellipse_bounds(vec_scale(a->shape->radii, t->scale), t->rotation), points[0]);
}

static void include_part(carom_box *bounds, const carom_collider *whole, const carom_collider *part) {
  const carom_collider collider = {part->shape, carom_compose(&whole->transform, &part->transform), false};
  *bounds = box_union(*bounds, carom_tight_bounds(&collider));
}

static void include_cell(carom_box *bounds, const carom_collider *a, int32_t column, int32_t row) {
  const carom_grid *grid = a->shape->grid;
  const carom_tile_def *tile = carom_grid_tile(grid, carom_grid_id(grid, column, row));
  const carom_vec first = grid_corner(grid, column, row), last = grid_corner(grid, column + 1, row + 1);
  if (tile && tile->shape)
    include_part(bounds, a, &(carom_collider){tile->shape, transform_at(first), false});
  else
    *bounds = box_union(*bounds, carom_transform_box(&a->transform, box_between(first, last)));
}

// Of the full cells in one row of a chunk, only the first and the last can stick out.
static void include_cells(carom_box *bounds, const carom_collider *a) {
  const carom_grid *grid = a->shape->grid;
  for (int32_t row = 0; row < grid->rows; row++) {
    for (int32_t column = 0; column < grid->columns; column += CAROM_CHUNK) {
      const carom_chunk *chunk = grid_chunk(grid, column, row);
      if (!chunk) continue;
      uint64_t cells = grid->is_tiles ? chunk->special[row % CAROM_CHUNK] : 0;
      const uint64_t full = chunk->solid[row % CAROM_CHUNK] & ~cells;
      if (full) cells |= (uint64_t)1 << __builtin_ctzll(full) | (uint64_t)1 << (63 - __builtin_clzll(full));
      for (; cells; cells &= cells - 1) include_cell(bounds, a, column + __builtin_ctzll(cells), row);
    }
  }
}

carom_box carom_tight_bounds(const carom_collider *a) {
  const carom_shape *shape = a->shape;
  carom_box bounds = box_empty();
  if (shape->form == CAROM_FORM_GRID) {
    include_cells(&bounds, a);
  } else if (shape->form == CAROM_FORM_COMPOUND) {
    for (int32_t i = 0; i < shape->compound->count; i++) include_part(&bounds, a, &shape->compound->parts[i]);
  } else if (shape->form == CAROM_FORM_MESH && !transform_is_square(&a->transform)) {
    for (int32_t i = 0; i < shape->mesh->ring_sizes[0]; i++)
      bounds = box_union(bounds, box_at(transform_point(&a->transform, shape->mesh->points[i])));
  } else {
    bounds = carom_rough_bounds(a);
  }
  return bounds;
}
