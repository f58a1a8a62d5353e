// Shapes as lines to draw.
#include "base/check.h"
#include "base/memory.h"
#include "geometry/grid.h"
#include "geometry/mesh.h"
#include "geometry/walk.h"

#include <string.h>

#define MOST_ARC_STEPS 1024

typedef struct tracer {
  carom_walk walk;
  carom_writer writer;
  carom_box within;
  double tolerance;
  int32_t start; // of the outline in hand
} tracer;

CAROM_COLD static void begin_outline(tracer *pen, bool closed) {
  pen->start = pen->writer.size;
  carom_write_double(&pen->writer, 0);
  carom_write_double(&pen->writer, closed);
}

CAROM_COLD static void add_point(tracer *pen, carom_vec point) {
  point = vec_tidy(point);
  carom_write_bytes(&pen->writer, &point, sizeof point);
}

// A mirror would turn an outline into a hole, so its points are put back in order.
CAROM_COLD static void end_outline(tracer *pen, bool is_mirrored) {
  if (pen->writer.failed) return;
  carom_vec *header = (carom_vec *)(pen->writer.data + pen->start);
  const int32_t count = (pen->writer.size - pen->start) / (int32_t)sizeof *header - 1;
  header->x = count;
  for (int32_t i = 1, j = count; is_mirrored && i < j; i++, j--) {
    const carom_vec point = header[i];
    header[i] = header[j];
    header[j] = point;
  }
}

CAROM_COLD static int32_t arc_steps(const tracer *pen, double radius, double angle) {
  return (int32_t)clamp(ceil(angle * sqrt(radius / (8 * pen->tolerance))), ceil(angle / 1.6), MOST_ARC_STEPS);
}

CAROM_COLD static void trace_piece(tracer *pen, const carom_piece *piece) {
  const carom_hull *hull = &piece->hull;
  const carom_vec radii = piece->is_ellipse ? piece->radii : vec(piece->radius, piece->radius);
  begin_outline(pen, !piece_is_thin(piece));
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec from =
        piece->is_ellipse ? piece->axis : hull->normals[(i + hull->count - 1) % hull->count];
    const double angle =
        hull->count == 1
            ? 2 * CAROM_PI
            : fabs(carom_atan2(vec_cross(from, hull->normals[i]), vec_dot(from, hull->normals[i])));
    const int32_t steps = radii.x > 0 ? max_int(arc_steps(pen, max_of(radii.x, radii.y), angle), 1) : 0;
    for (int32_t step = steps && hull->count == 1; step <= steps; step++) {
      const carom_vec turn = carom_rotation(steps ? angle * step / steps : 0);
      add_point(
          pen, vec_step(vec_step(hull->points[i], from, turn.x * radii.x), vec_perp(from), turn.y * radii.y));
    }
  }
  end_outline(pen, false);
}

static bool trace_visited_piece(carom_walk *walk, const carom_piece *piece) {
  trace_piece((tracer *)walk, piece);
  return true;
}

static void trace_shape(tracer *pen, const carom_shape *shape, const carom_transform *t);

CAROM_COLD static void trace_part(tracer *pen, const carom_shape *shape, const carom_transform *outer,
                                  const carom_transform *inner) {
  const carom_transform t = carom_compose(outer, inner);
  if (box_meets(carom_transform_box(&t, shape->bounds), pen->within)) trace_shape(pen, shape, &t);
}

// The cells of a grid that are in view, and which of their top sides are drawn.
typedef struct window {
  const carom_grid *grid;
  carom_cells cells;
  uint8_t *drawn;
} window;

CAROM_COLD static bool is_filled(const window *w, int32_t column, int32_t row) {
  return column >= w->cells.left && column < w->cells.right && row >= w->cells.top && row < w->cells.bottom &&
         carom_grid_is_full(w->grid, column, row);
}

static uint8_t *drawn_mark(const window *w, int32_t column, int32_t row) {
  return &w->drawn[(row - w->cells.top) * (w->cells.right - w->cells.left) + column - w->cells.left];
}

// Goes round with the full cells on its right, from the top left corner of one whose top is bare.
CAROM_COLD static void trace_border(tracer *pen, const window *w, const carom_transform *t, int32_t column,
                                    int32_t row) {
  // East, south, west and north: the step, and the cell that lies ahead on the right of a corner.
  static const int8_t steps[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  static const int8_t on_right[][2] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
  int32_t x = column, y = row, heading = 0;
  begin_outline(pen, true);
  do {
    if (heading == 0) *drawn_mark(w, x, y) = 1;
    x += steps[heading][0];
    y += steps[heading][1];
    const int32_t left = (heading + 3) % 4, before = heading;
    if (!is_filled(w, x + on_right[heading][0], y + on_right[heading][1]))
      heading = (heading + 1) % 4;
    else if (is_filled(w, x + on_right[left][0], y + on_right[left][1]))
      heading = left;
    if (heading != before) add_point(pen, transform_point(t, grid_corner(w->grid, x, y)));
  } while (x != column || y != row || heading != 0);
  end_outline(pen, t->mirror < 0);
}

CAROM_COLD static void trace_tile(tracer *pen, const carom_grid *grid, const carom_tile_def *tile,
                                  const carom_transform *t, carom_vec corner) {
  const carom_transform shift = transform_at(corner);
  if (tile->shape) {
    trace_part(pen, tile->shape, t, &shift);
    return;
  }
  begin_outline(pen, true);
  for (int i = 0; i < 4; i++)
    add_point(pen, transform_point(t, vec_add(corner, vec(i == 1 || i == 2 ? grid->cell.x : 0,
                                                          i > 1 ? grid->cell.y : 0))));
  end_outline(pen, t->mirror < 0);
}

CAROM_COLD static void trace_grid(tracer *pen, const carom_grid *grid, const carom_transform *t) {
  const carom_transform inverse = carom_invert(t);
  // A cell more all round keeps the cut-off sides out of view.
  const carom_box view =
      box_grow(carom_transform_box(&inverse, pen->within), max_of(grid->cell.x, grid->cell.y));
  const carom_cells cells = carom_cells_near(grid, view);
  const window w = {grid, cells,
                    carom_alloc((size_t)max_int(cells.right - cells.left, 0),
                                (size_t)max_int(cells.bottom - cells.top, 0))};
  pen->writer.failed |= !w.drawn;
  for (int32_t row = cells.top; row < cells.bottom && w.drawn; row++) {
    for (int32_t column = cells.left; column < cells.right; column++) {
      const uint32_t id = carom_grid_id(grid, column, row);
      const carom_tile_def *tile = id ? carom_grid_tile(grid, id) : NULL;
      if (tile)
        trace_tile(pen, grid, tile, t, grid_corner(grid, column, row));
      else if (id && !*drawn_mark(&w, column, row) && !is_filled(&w, column, row - 1))
        trace_border(pen, &w, t, column, row);
    }
  }
  carom_free(w.drawn);
}

CAROM_COLD static void trace_mesh(tracer *pen, const carom_shape *shape, const carom_transform *t) {
  const carom_mesh *mesh = shape->mesh;
  const carom_vec *point = mesh->points;
  for (int32_t ring = 0; ring < mesh->ring_count; ring++) {
    // A loop has no inside to fill, so it is an open line that comes back to its start.
    begin_outline(pen, !shape->has_thin);
    for (int32_t i = 0; i < mesh->ring_sizes[ring]; i++) add_point(pen, transform_point(t, *point++));
    if (shape->has_thin && mesh->closed) add_point(pen, transform_point(t, mesh->points[0]));
    end_outline(pen, t->mirror < 0);
  }
}

CAROM_COLD static void trace_shape(tracer *pen, const carom_shape *shape, const carom_transform *t) {
  carom_piece piece;
  switch (shape->form) {
  case CAROM_FORM_GRID: trace_grid(pen, shape->grid, t); break;
  case CAROM_FORM_MESH: trace_mesh(pen, shape, t); break;
  case CAROM_FORM_COMPOUND:
    for (int32_t i = 0; i < shape->compound->count; i++)
      trace_part(pen, shape->compound->parts[i].shape, t, &shape->compound->parts[i].transform);
    break;
  case CAROM_FORM_OPEN: carom_walk_open(&pen->walk, shape, &(carom_stand){.transform = *t}); break;
  default: carom_place_simple(&piece, shape, t, vec(0, 0)); trace_piece(pen, &piece);
  }
}

CAROM_COLD carom_status carom_outlines(const carom_placed *a, carom_box within, double tolerance,
                                       carom_bytes *out) {
  carom_posed posed;
  CAROM_TRY(carom_pose(a, &posed));
  if (!out || !(tolerance > 0 && within.left <= within.right && within.top <= within.bottom))
    return CAROM_INVALID_ARGUMENT;
  const double most = 4 * CAROM_MAX_NUMBER;
  within = (carom_box){clamp(within.left, -most, most), clamp(within.top, -most, most),
                       clamp(within.right, -most, most), clamp(within.bottom, -most, most)};
  const carom_pair_search search = {0};
  tracer pen = {{&search, within, {0, 0}, trace_visited_piece}, {0}, within, tolerance, 0};
  trace_shape(&pen, posed.shape, &posed.transform);
  return carom_write_finish(&pen.writer, out);
}
