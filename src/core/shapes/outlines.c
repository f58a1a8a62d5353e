// Shapes as lines to draw.
#include "core/base/bytes.h"
#include "core/base/check.h"
#include "core/shapes/clip.h"
#include "core/shapes/compound.h"
#include "core/shapes/grid.h"
#include "core/shapes/mesh.h"
#include "core/shapes/shape.h"

#include <string.h>

#define MOST_ARC_STEPS 1024
// Radians. Just over a quarter turn, so that even a tiny circle has four corners.
#define LONGEST_ARC_STEP 1.6

typedef struct outline_writer {
  carom_writer writer;
  carom_box within;
  double tolerance;
  int32_t start; // of the outline in hand
} outline_writer;

static void begin_outline(outline_writer *lines, bool closed) {
  lines->start = lines->writer.size;
  carom_write_double(&lines->writer, 0);
  carom_write_double(&lines->writer, closed);
}

static void add_point(outline_writer *lines, carom_vec point) {
  point = vec_canonical(point);
  carom_write_bytes(&lines->writer, &point, sizeof point);
}

// A mirror would turn an outline into a hole, so its points are put back in order.
static void end_outline(outline_writer *lines, bool is_mirrored) {
  if (lines->writer.failed) return;
  carom_vec *header = (carom_vec *)(lines->writer.data + lines->start);
  const int32_t count = (lines->writer.size - lines->start) / (int32_t)sizeof *header - 1;
  header->x = count;
  for (int32_t i = 1, j = count; is_mirrored && i < j; i++, j--) {
    const carom_vec point = header[i];
    header[i] = header[j];
    header[j] = point;
  }
}

static int32_t arc_steps(const outline_writer *lines, double radius, double angle) {
  return (int32_t)clamp(ceil(angle * sqrt(radius / (8 * lines->tolerance))), ceil(angle / LONGEST_ARC_STEP),
                        MOST_ARC_STEPS);
}

// A hull that is grown by `radii`. Unless `axis` is NULL, they are those of an ellipse along it.
static void trace_convex(outline_writer *lines, const carom_hull *hull, carom_vec radii,
                         const carom_vec *axis) {
  begin_outline(lines, hull->count > 2 || radii.x > 0);
  for (int32_t i = 0; i < hull->count; i++) {
    const carom_vec from = axis ? *axis : hull->normals[(i + hull->count - 1) % hull->count];
    const double angle =
        hull->count == 1
            ? 2 * CAROM_PI
            : fabs(carom_atan2(vec_cross(from, hull->normals[i]), vec_dot(from, hull->normals[i])));
    const int32_t steps = radii.x > 0 ? max_int(arc_steps(lines, max_of(radii.x, radii.y), angle), 1) : 0;
    for (int32_t step = steps && hull->count == 1; step <= steps; step++) {
      const carom_vec turn = carom_rotation(steps ? angle * step / steps : 0);
      add_point(lines, vec_step(vec_step(hull->points[i], from, turn.x * radii.x), vec_perp(from),
                                turn.y * radii.y));
    }
  }
  end_outline(lines, false);
}

static void trace_one_piece(outline_writer *lines, const carom_shape *shape, const carom_transform *t) {
  carom_vec points[CAROM_PIECE_POINTS], normals[CAROM_PIECE_POINTS];
  carom_hull hull = {0, points, normals};
  if (shape->form == CAROM_FORM_OPEN) {
    carom_clipped region = {.hull = hull};
    if (carom_clip_region(&shape->hull, t, lines->within, 0, 0, &region))
      trace_convex(lines, &region.hull, vec(0, 0), NULL);
    return;
  }
  const bool is_ellipse = shape->form == CAROM_FORM_ELLIPSE;
  const carom_vec radii = is_ellipse ? shape->radii : vec(shape->radius, shape->radius);
  carom_transform_hull(&shape->hull, t, &hull);
  trace_convex(lines, &hull, vec_scale(radii, t->scale), is_ellipse ? &t->rotation : NULL);
}

static void trace_shape(outline_writer *lines, const carom_shape *shape, const carom_transform *t);

static void trace_part(outline_writer *lines, const carom_shape *shape, const carom_transform *outer,
                       const carom_transform *inner) {
  const carom_transform t = carom_compose(outer, inner);
  if (box_meets(carom_transform_box(&t, shape->bounds), lines->within)) trace_shape(lines, shape, &t);
}

// The cells of a grid that are in view, and which of their top sides are drawn.
typedef struct window {
  const carom_grid *grid;
  carom_cells cells;
  uint8_t *drawn;
} window;

static bool is_filled(const window *w, int32_t column, int32_t row) {
  return column >= w->cells.left && column < w->cells.right && row >= w->cells.top && row < w->cells.bottom &&
         carom_grid_is_full(w->grid, column, row);
}

static uint8_t *drawn_mark(const window *w, int32_t column, int32_t row) {
  return &w->drawn[(row - w->cells.top) * (w->cells.right - w->cells.left) + column - w->cells.left];
}

// Goes round with the full cells on its right, from the top left corner of one whose top is bare.
static void trace_border(outline_writer *lines, const window *w, const carom_transform *t, int32_t column,
                         int32_t row) {
  // East, south, west and north: the step, and the cell that lies ahead on the right of a corner.
  static const int8_t steps[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  static const int8_t on_right[][2] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
  int32_t x = column, y = row, heading = 0;
  begin_outline(lines, true);
  do {
    if (heading == 0) *drawn_mark(w, x, y) = 1;
    x += steps[heading][0];
    y += steps[heading][1];
    const int32_t left = (heading + 3) % 4, before = heading;
    if (!is_filled(w, x + on_right[heading][0], y + on_right[heading][1]))
      heading = (heading + 1) % 4;
    else if (is_filled(w, x + on_right[left][0], y + on_right[left][1]))
      heading = left;
    if (heading != before) add_point(lines, transform_point(t, grid_corner(w->grid, x, y)));
  } while (x != column || y != row || heading != 0);
  end_outline(lines, t->mirror < 0);
}

static void trace_tile(outline_writer *lines, const carom_grid *grid, const carom_tile_def *tile,
                       const carom_transform *t, carom_vec corner) {
  const carom_transform shift = transform_at(corner);
  if (tile->shape) {
    trace_part(lines, tile->shape, t, &shift);
    return;
  }
  begin_outline(lines, true);
  for (int i = 0; i < 4; i++)
    add_point(lines, transform_point(t, vec_add(corner, vec(i == 1 || i == 2 ? grid->cell.x : 0,
                                                            i > 1 ? grid->cell.y : 0))));
  end_outline(lines, t->mirror < 0);
}

static void trace_grid(outline_writer *lines, const carom_grid *grid, const carom_transform *t) {
  const carom_transform inverse = carom_invert(t);
  // A cell more all round keeps the cut-off sides out of view.
  const carom_box view =
      box_grow(carom_transform_box(&inverse, lines->within), max_of(grid->cell.x, grid->cell.y));
  const carom_cells cells = carom_cells_near(grid, view);
  const window w = {grid, cells,
                    carom_alloc((size_t)max_int(cells.right - cells.left, 0),
                                (size_t)max_int(cells.bottom - cells.top, 0))};
  lines->writer.failed |= !w.drawn;
  for (int32_t row = cells.top; row < cells.bottom && w.drawn; row++) {
    for (int32_t column = cells.left; column < cells.right; column++) {
      const uint32_t id = carom_grid_id(grid, column, row);
      const carom_tile_def *tile = id ? carom_grid_tile(grid, id) : NULL;
      if (tile)
        trace_tile(lines, grid, tile, t, grid_corner(grid, column, row));
      else if (id && !*drawn_mark(&w, column, row) && !is_filled(&w, column, row - 1))
        trace_border(lines, &w, t, column, row);
    }
  }
  carom_free(w.drawn);
}

static void trace_mesh(outline_writer *lines, const carom_shape *shape, const carom_transform *t) {
  const carom_mesh *mesh = shape->mesh;
  const carom_vec *point = mesh->points;
  for (int32_t ring = 0; ring < mesh->ring_count; ring++) {
    // A loop has no inside to fill, so it is an open line that comes back to its start.
    begin_outline(lines, !shape->has_thin);
    for (int32_t i = 0; i < mesh->ring_sizes[ring]; i++) add_point(lines, transform_point(t, *point++));
    if (shape->has_thin && mesh->closed) add_point(lines, transform_point(t, mesh->points[0]));
    end_outline(lines, t->mirror < 0);
  }
}

static void trace_shape(outline_writer *lines, const carom_shape *shape, const carom_transform *t) {
  switch (shape->form) {
  case CAROM_FORM_GRID: trace_grid(lines, shape->grid, t); break;
  case CAROM_FORM_MESH: trace_mesh(lines, shape, t); break;
  case CAROM_FORM_COMPOUND:
    for (int32_t i = 0; i < shape->compound->count; i++)
      trace_part(lines, shape->compound->parts[i].shape, t, &shape->compound->parts[i].transform);
    break;
  default: trace_one_piece(lines, shape, t);
  }
}

carom_status carom_outlines(const carom_placed *a, carom_box within, double tolerance, carom_bytes *out) {
  carom_collider collider;
  CAROM_TRY(carom_collider_of(a, &collider));
  if (!out || !(tolerance > 0 && within.left <= within.right && within.top <= within.bottom))
    return CAROM_INVALID_ARGUMENT;
  const double most = 4 * CAROM_MAX_NUMBER;
  within = (carom_box){clamp(within.left, -most, most), clamp(within.top, -most, most),
                       clamp(within.right, -most, most), clamp(within.bottom, -most, most)};
  outline_writer lines = {.within = within, .tolerance = tolerance};
  trace_shape(&lines, collider.shape, &collider.transform);
  return carom_write_finish(&lines.writer, out);
}
