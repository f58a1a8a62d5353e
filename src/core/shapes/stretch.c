// Unequal scaling. Each kind of shape is built again from its constructor's numbers, so curves stay exact.
#include "core/base/check.h"
#include "core/base/memory.h"
#include "core/shapes/compound.h"
#include "core/shapes/grid.h"
#include "core/shapes/shape.h"

// A linear map, as the images of the two axes. To a part that is turned, a stretch is a shear.
typedef struct matrix {
  carom_vec x, y;
} matrix;

typedef CAROM_ARRAY(carom_placed) part_list;

static carom_status map_shape(const carom_shape *shape, matrix m, carom_shape **out);

static carom_vec map_point(matrix m, carom_vec p) {
  return vec_canonical(vec_step(vec_scale(m.x, p.x), m.y, p.y));
}

static bool is_diagonal(matrix m) { return m.x.y == 0 && m.y.x == 0; }
static bool is_uniform(matrix m) { return is_diagonal(m) && fabs(m.x.x) == fabs(m.y.y); }

// Takes over the reference to the part's shape.
static carom_status push_part(part_list *parts, carom_placed part) {
  const bool has_room = parts->count < CAROM_MAX_PARTS;
  if (has_room && CAROM_PUSH(*parts, part)) return CAROM_OK;
  carom_shape_release(part.shape);
  return has_room ? CAROM_OUT_OF_MEMORY : CAROM_LIMIT;
}

// Makes a compound if `status` is CAROM_OK, and frees the list.
static carom_status join_parts(part_list *parts, carom_status status, carom_shape **out) {
  if (status == CAROM_OK) status = carom_make_compound(parts->items, parts->count, out);
  for (int32_t i = 0; i < parts->count; i++) carom_shape_release(parts->items[i].shape);
  carom_free(parts->items);
  return status;
}

// The placement that follows `part` with a uniform map.
static carom_placed map_placement(carom_placed part, matrix m) {
  const carom_vec position = map_point(m, vec(part.x, part.y));
  const bool mirrors = (m.x.x < 0) != (m.y.y < 0);
  const double angle = (m.y.y < 0 ? CAROM_PI : 0) + (mirrors ? -part.angle : part.angle);
  return (carom_placed){
      part.shape, position.x, position.y, angle, part.scale * fabs(m.x.x), part.flip_x != mirrors};
}

// A compound of the one shape, which is placed by a uniform map.
static carom_status wrap(const carom_shape *shape, matrix m, carom_shape **out) {
  const carom_placed part = map_placement(carom_place(shape, 0, 0), m);
  return carom_make_compound(&part, 1, out);
}

static carom_status make_round(double radius_x, double radius_y, carom_shape **out) {
  return radius_x == radius_y ? carom_make_circle(radius_x, out)
                              : carom_make_ellipse(radius_x, radius_y, out);
}

// The image of an ellipse is an ellipse, whose radii are the singular values.
static carom_status add_ellipse(part_list *parts, carom_vec centre, carom_vec radii, matrix m) {
  const carom_vec x = vec_scale(m.x, radii.x), y = vec_scale(m.y, radii.y);
  const carom_vec turning = vec(x.x + y.y, x.y - y.x), mirroring = vec(x.x - y.y, x.y + y.x);
  const double a = vec_length(turning) / 2, b = vec_length(mirroring) / 2;
  carom_shape *round;
  CAROM_TRY(is_diagonal(m) ? make_round(fabs(x.x), fabs(y.y), &round)
                           : make_round(a + b, fabs(a - b), &round));
  centre = map_point(m, centre);
  carom_placed part = carom_place(round, centre.x, centre.y);
  if (!is_diagonal(m))
    part.angle = (carom_atan2(turning.y, turning.x) + carom_atan2(mirroring.y, mirroring.x)) / 2;
  return push_part(parts, part);
}

static carom_status map_ellipse(carom_vec radii, matrix m, carom_shape **out) {
  if (is_diagonal(m)) return make_round(fabs(m.x.x) * radii.x, fabs(m.y.y) * radii.y, out);
  part_list parts = {0};
  return join_parts(&parts, add_ellipse(&parts, vec(0, 0), radii, m), out);
}

static carom_status map_rect(carom_box box, matrix m, carom_shape **out) {
  const carom_vec corners[] = {map_point(m, box_low(box)), map_point(m, vec(box.right, box.top)),
                               map_point(m, box_high(box)), map_point(m, vec(box.left, box.bottom))};
  if (!is_diagonal(m)) return carom_make_polygon(corners, (int32_t[]){4}, 1, NULL, out);
  const carom_vec low = vec_min(corners[0], corners[2]), size = vec_abs(vec_sub(corners[2], corners[0]));
  return carom_make_rect(low.x, low.y, size.x, size.y, out);
}

// A rounded box or a capsule is an ellipse at each corner of its hull, and the polygon of its flat sides.
static carom_status map_rounded(const carom_shape *shape, matrix m, carom_shape **out) {
  const carom_hull *hull = &shape->hull;
  const carom_vec radii = vec(shape->radius, shape->radius);
  if (hull->count == 1) return map_ellipse(radii, m, out);
  carom_vec sides[8];
  int32_t count = 0;
  part_list parts = {0};
  carom_status status = CAROM_OK;
  for (int32_t i = 0; i < hull->count && status == CAROM_OK; i++) {
    for (int32_t end = i; end <= i + 1; end++)
      sides[count++] = map_point(m, vec_step(hull->points[end % hull->count], hull->normals[i], radii.x));
    status = add_ellipse(&parts, hull->points[i], radii, m);
  }
  carom_shape *middle;
  if (status == CAROM_OK) status = carom_make_polygon(sides, &count, 1, NULL, &middle);
  if (status == CAROM_OK) status = push_part(&parts, carom_place(middle, 0, 0));
  return join_parts(&parts, status, out);
}

static carom_status map_box(const carom_shape *shape, matrix m, carom_shape **out) {
  const double width = fabs(m.x.x) * shape->numbers[0], height = fabs(m.y.y) * shape->numbers[1];
  if (is_uniform(m) && shape->kind == CAROM_CAPSULE) return carom_make_capsule(width, height, out);
  if (is_uniform(m) || (is_diagonal(m) && shape->radius == 0))
    return carom_make_box(width, height, fabs(m.x.x) * shape->radius, out);
  return shape->radius == 0 ? map_rect(shape->bounds, m, out) : map_rounded(shape, m, out);
}

// For the kinds whose numbers end in a list of points.
static carom_status map_points(const carom_shape *shape, matrix m, carom_shape **out) {
  const double *numbers = shape->numbers;
  const int32_t ring_count = shape->kind == CAROM_POLYGON ? (int32_t)numbers[0] : 0;
  const int32_t first = shape->kind == CAROM_POLYGON || shape->kind == CAROM_CHAIN ? 1 + ring_count : 0;
  const int32_t count = (shape->number_count - first) / 2;
  carom_vec *points = carom_alloc((size_t)count, sizeof(carom_vec) + sizeof(int32_t));
  if (!points) return CAROM_OUT_OF_MEMORY;
  int32_t *sizes = (int32_t *)(points + count);
  for (int32_t i = 0; i < ring_count; i++) sizes[i] = (int32_t)numbers[1 + i];
  // A mirror would move the solid to the other side of a line, so the line's two points change places.
  const bool swaps =
      (shape->kind == CAROM_HALF_PLANE || shape->kind == CAROM_REGION) && vec_cross(m.x, m.y) < 0;
  for (int32_t i = 0; i < count; i++)
    points[i ^ swaps] = map_point(m, vec(numbers[first + 2 * i], numbers[first + 2 * i + 1]));
  carom_status status;
  switch (shape->kind) {
  case CAROM_SEGMENT: status = carom_make_segment(points[0], points[1], out); break;
  case CAROM_CHAIN: status = carom_make_chain(points, count, numbers[0] != 0, out); break;
  case CAROM_POLYGON: status = carom_make_polygon(points, sizes, ring_count, NULL, out); break;
  case CAROM_HALF_PLANE: status = carom_make_half_plane(points[0], points[1], out); break;
  default: status = carom_make_region(points, count / 2, out);
  }
  carom_free(points);
  return status;
}

// The part keeps its angle, scale and mirror, and its shape takes the map as it looks from there.
static carom_status add_part(part_list *parts, carom_placed part, matrix m) {
  if (is_uniform(m)) {
    carom_shape_retain(part.shape);
    return push_part(parts, map_placement(part, m));
  }
  carom_transform turn = transform_of(&part);
  turn.scale = 1;
  const matrix local = {untransform_vector(&turn, map_point(m, transform_direction(&turn, vec(1, 0)))),
                        untransform_vector(&turn, map_point(m, transform_direction(&turn, vec(0, 1))))};
  carom_shape *mapped;
  CAROM_TRY(map_shape(part.shape, local, &mapped));
  const carom_vec position = map_point(m, turn.position);
  return push_part(parts,
                   (carom_placed){mapped, position.x, position.y, part.angle, part.scale, part.flip_x});
}

static carom_status map_compound(const carom_shape *shape, matrix m, carom_shape **out) {
  part_list parts = {0};
  carom_status status = CAROM_OK;
  const double *pose = shape->numbers;
  for (int32_t i = 0; i < shape->compound->count && status == CAROM_OK; i++, pose += 5) {
    const carom_shape *part = shape->compound->parts[i].shape;
    status = add_part(&parts, (carom_placed){part, pose[0], pose[1], pose[2], pose[3], pose[4] != 0}, m);
  }
  return join_parts(&parts, status, out);
}

// Whether the solid pixels from `left` up to `right` in a row are a run, with an empty pixel at each end.
static bool is_run(const carom_grid *grid, int32_t left, int32_t right, int32_t row) {
  for (int32_t column = left - 1; column <= right; column++)
    if (carom_grid_id(grid, column, row) != (column >= left && column < right)) return false;
  return true;
}

// Adds the rectangle of equal runs that starts with this one, unless it started in a row above.
static carom_status add_runs(part_list *parts, const carom_grid *grid, carom_cells runs, matrix m) {
  if (is_run(grid, runs.left, runs.right, runs.top - 1)) return CAROM_OK;
  while (is_run(grid, runs.left, runs.right, runs.bottom)) runs.bottom++;
  carom_shape *rect;
  CAROM_TRY(map_rect((carom_box){runs.left, runs.top, runs.right, runs.bottom}, m, &rect));
  return push_part(parts, carom_place(rect, 0, 0));
}

// Pixels are always square, so a mask becomes rectangles. Unlike a tile map, those can move.
static carom_status map_pixels(const carom_shape *shape, matrix m, carom_shape **out) {
  if (is_uniform(m)) return wrap(shape, m, out);
  const carom_grid *grid = shape->grid;
  part_list parts = {0};
  carom_status status = CAROM_OK;
  for (int32_t row = 0; row < grid->rows; row++) {
    for (int32_t column = 0; column < grid->columns && status == CAROM_OK; column++) {
      const int32_t left = column;
      while (carom_grid_id(grid, column, row)) column++;
      if (column > left) status = add_runs(&parts, grid, (carom_cells){left, row, column, row + 1}, m);
    }
  }
  if (status == CAROM_OK && parts.count == 0) return carom_make_pixels((uint8_t[]){0}, 1, 1, out);
  return join_parts(&parts, status, out);
}

static carom_status scale_tilemap(const carom_grid *grid, carom_vec scale, carom_shape **out) {
  carom_tile_def *tiles = carom_alloc((size_t)grid->tile_count, sizeof *tiles);
  uint32_t *cells = carom_alloc((size_t)grid->columns * (size_t)grid->rows, sizeof *cells);
  carom_status status = tiles && cells ? CAROM_OK : CAROM_OUT_OF_MEMORY;
  int32_t count = 0;
  for (; count < grid->tile_count && status == CAROM_OK; count++) {
    carom_shape *mapped = NULL;
    tiles[count] = grid->tiles[count];
    if (tiles[count].shape)
      status = map_shape(tiles[count].shape, (matrix){{scale.x, 0}, {0, scale.y}}, &mapped);
    tiles[count].shape = mapped;
  }
  for (int32_t i = 0; i < grid->columns * grid->rows && status == CAROM_OK; i++)
    cells[i] = carom_grid_id(grid, i % grid->columns, i / grid->columns);
  const carom_tilemap_def def = {.tile_width = grid->cell.x * scale.x,
                                 .tile_height = grid->cell.y * scale.y,
                                 .columns = grid->columns,
                                 .rows = grid->rows,
                                 .first_column = grid->first_column,
                                 .first_row = grid->first_row,
                                 .cells = cells,
                                 .tiles = tiles,
                                 .tile_count = count};
  if (status == CAROM_OK) status = carom_make_tilemap(&def, out);
  for (int32_t i = 0; i < count; i++) carom_shape_release(tiles[i].shape);
  carom_free(tiles);
  carom_free(cells);
  return status;
}

static carom_status map_tilemap(const carom_shape *shape, matrix m, carom_shape **out) {
  if (!is_diagonal(m)) return CAROM_WRONG_SHAPE;
  const carom_vec scale = vec(m.x.x, m.y.y);
  if (scale.x > 0 && scale.y > 0) return scale_tilemap(shape->grid, scale, out);
  carom_shape *scaled;
  CAROM_TRY(scale_tilemap(shape->grid, vec_abs(scale), &scaled));
  const carom_status status =
      wrap(scaled, (matrix){{copysign(1, scale.x), 0}, {0, copysign(1, scale.y)}}, out);
  carom_shape_release(scaled);
  return status;
}

static carom_status map_shape(const carom_shape *shape, matrix m, carom_shape **out) {
  const double *numbers = shape->numbers;
  switch (shape->kind) {
  case CAROM_POINT: return carom_make_point(out);
  case CAROM_CIRCLE: return map_ellipse(vec(numbers[0], numbers[0]), m, out);
  case CAROM_ELLIPSE: return map_ellipse(vec(numbers[0], numbers[1]), m, out);
  case CAROM_BOX:
  case CAROM_CAPSULE: return map_box(shape, m, out);
  case CAROM_RECT: return map_rect(shape->bounds, m, out);
  case CAROM_PIXELS: return map_pixels(shape, m, out);
  case CAROM_COMPOUND: return map_compound(shape, m, out);
  case CAROM_TILEMAP: return map_tilemap(shape, m, out);
  default: return map_points(shape, m, out);
  }
}

carom_status carom_make_stretched(const carom_shape *shape, double scale_x, double scale_y,
                                  carom_shape **out) {
  CAROM_TRY(carom_check_vec(vec(scale_x, scale_y)));
  if (!shape || !out || scale_x == 0 || scale_y == 0) return CAROM_INVALID_ARGUMENT;
  return map_shape(shape, (matrix){{scale_x, 0}, {0, scale_y}}, out);
}
