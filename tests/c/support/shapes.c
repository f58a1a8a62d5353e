#include "support/shapes.h"

#include "core/base/trig.h"

#include <string.h>

#define MOST_PICTURE_CELLS 16384

static void release(void *shape) { carom_shape_release(shape); }

const carom_shape *keep_shape(carom_shape *shape) {
  defer(release, shape);
  return shape;
}

#define RETURN_MADE(constructor, ...)                                                                        \
  carom_shape *shape;                                                                                        \
  CHECK_OK(constructor(__VA_ARGS__, &shape));                                                                \
  return keep_shape(shape)

const carom_shape *point_shape(void) {
  carom_shape *shape;
  CHECK_OK(carom_make_point(&shape));
  return keep_shape(shape);
}

const carom_shape *circle(double radius) { RETURN_MADE(carom_make_circle, radius); }
const carom_shape *box(double width, double height) { return rounded_box(width, height, 0); }
const carom_shape *capsule(double width, double height) { RETURN_MADE(carom_make_capsule, width, height); }

const carom_shape *rounded_box(double width, double height, double radius) {
  RETURN_MADE(carom_make_box, width, height, radius);
}

const carom_shape *ellipse(double radius_x, double radius_y) {
  RETURN_MADE(carom_make_ellipse, radius_x, radius_y);
}

const carom_shape *rect_between(double left, double top, double right, double bottom) {
  RETURN_MADE(carom_make_rect, left, top, right - left, bottom - top);
}

const carom_shape *segment(double x1, double y1, double x2, double y2) {
  RETURN_MADE(carom_make_segment, vec(x1, y1), vec(x2, y2));
}

const carom_shape *half_plane(double x1, double y1, double x2, double y2) {
  RETURN_MADE(carom_make_half_plane, vec(x1, y1), vec(x2, y2));
}

const carom_shape *polygon_of(const carom_vec *points, int32_t count) {
  RETURN_MADE(carom_make_polygon, points, &count, 1, NULL);
}

const carom_shape *chain_of(const carom_vec *points, int32_t count, bool loop) {
  RETURN_MADE(carom_make_chain, points, count, loop);
}

const carom_shape *region_of(const carom_vec *lines, int32_t point_count) {
  RETURN_MADE(carom_make_region, lines, point_count / 2);
}

const carom_shape *compound_of(const carom_placed *parts, int32_t count) {
  RETURN_MADE(carom_make_compound, parts, count);
}

// Gives the picture's cells, with its size in `def`.
static const uint32_t *read_picture(const char *picture, carom_tilemap_def *def) {
  static uint32_t cells[MOST_PICTURE_CELLS];
  int32_t count = 0;
  CHECK(strlen(picture) <= MOST_PICTURE_CELLS);
  for (; *picture; picture++) {
    if (*picture == '|')
      def->rows++;
    else
      cells[count++] = *picture == '.' ? 0 : (uint32_t)*picture;
  }
  CHECK(def->rows > 0 && count % def->rows == 0);
  def->columns = count / def->rows;
  return cells;
}

const carom_shape *pixels_from(const char *picture) {
  carom_tilemap_def size = {0};
  const uint32_t *cells = read_picture(picture, &size);
  uint8_t bits[MOST_PICTURE_CELLS] = {0};
  for (int32_t row = 0; row < size.rows; row++)
    for (int32_t column = 0; column < size.columns; column++)
      bits[row * ((size.columns + 7) / 8) + column / 8] |= (cells[row * size.columns + column] != 0)
                                                           << column % 8;
  RETURN_MADE(carom_make_pixels, bits, size.columns, size.rows);
}

const carom_shape *tiles_from(const char *picture, double size) {
  const carom_tile_def tiles[] = {{.id = '-', .one_way = true},
                                  {.id = '/', .shape = POLYGON({0, size}, {size, 0}, {size, size})},
                                  {.id = '\\', .shape = POLYGON({0, 0}, {size, size}, {0, size})}};
  carom_tilemap_def def = {size, size, .tiles = tiles, .tile_count = 3};
  def.cells = read_picture(picture, &def);
  RETURN_MADE(carom_make_tilemap, &def);
}

typedef struct style {
  double size;
  bool whole;
} style;

static double length_in(style s, double low, double high) {
  const double length = s.size * random_between(low, high);
  return s.whole ? floor(length + 0.5) : length;
}

static double side_in(style s) { return s.whole ? max_of(length_in(s, 0.2, 1), 1) : length_in(s, 0.2, 1); }

static carom_vec point_in(style s) {
  const double x = length_in(s, -1, 1);
  return vec(x, length_in(s, -1, 1));
}

// A star, with a hole if there is room. Rounding may make it cross itself, and then another is drawn.
static const carom_shape *random_polygon(style s) {
  for (;;) {
    carom_vec points[27];
    const int32_t count = random_int(0, 3) ? random_int(3, 8) : random_int(9, 24);
    const double least = random_int(0, 2) ? 0.4 : 1;
    for (int32_t i = 0; i < count + 3; i++) {
      const double turns = i < count ? (i + random_between(0, 0.8)) / count : i / 3.0;
      const double radius = s.size * (i < count ? random_between(least, 1) : 0.3);
      points[i] = vec_scale(carom_rotation(2 * CAROM_PI * turns), radius);
      if (s.whole) points[i] = vec(floor(points[i].x + 0.5), floor(points[i].y + 0.5));
    }
    carom_shape *shape;
    if (carom_make_polygon(points, (int32_t[]){count, 3}, random_int(0, 3) ? 1 : 2, NULL, &shape) == CAROM_OK)
      return keep_shape(shape);
  }
}

static const carom_shape *random_region(style s, int32_t count) {
  for (;;) {
    carom_vec lines[8];
    for (int32_t i = 0; i < 2 * count; i++) lines[i] = point_in(s);
    carom_shape *shape;
    const carom_status status = count == 1 ? carom_make_half_plane(lines[0], lines[1], &shape)
                                           : carom_make_region(lines, count, &shape);
    if (status == CAROM_OK) return keep_shape(shape);
  }
}

// Grids have whole cells, so they are scaled and centred as the one part of a compound where they must be.
static const carom_shape *random_grid(style s, bool is_tiles) {
  char picture[43] = {0};
  const int32_t side = s.whole && !is_tiles ? min_int((int32_t)s.size, 6) : random_int(2, 6);
  const char *choices = is_tiles ? "##/\\...." : "###..";
  for (int32_t i = 0; i < side * (side + 1); i++)
    picture[i] = (char)(i % (side + 1) == side ? '|'
                        : i == 0               ? '#'
                                               : choices[random_int(0, (int)strlen(choices) - 1)]);
  const double cell = s.whole ? ceil(s.size / side) : s.size / side;
  if (is_tiles) return tiles_from(picture, cell);
  const carom_shape *mask = pixels_from(picture);
  return cell == 1 ? mask : COMPOUND({mask, 0, 0, 0, cell, false});
}

static const carom_shape *random_compound(style s) {
  carom_placed parts[3];
  const int32_t count = random_int(2, 3);
  for (int32_t i = 0; i < count; i++) {
    const carom_shape_kind kind = (carom_shape_kind)random_int(CAROM_POINT, CAROM_POLYGON);
    const carom_vec at = point_in((style){s.size / 2, s.whole});
    parts[i] =
        carom_place(random_shape_of(kind, s.whole ? max_of(s.size / 2, 4) : s.size / 2, s.whole), at.x, at.y);
    parts[i].angle = s.whole ? random_int(0, 3) * CAROM_PI / 2 : random_between(0, 7);
    parts[i].flip_x = random_int(0, 1);
  }
  return compound_of(parts, count);
}

const carom_shape *random_shape_of(carom_shape_kind kind, double size, bool whole) {
  const style s = {size, whole};
  // Drawn one by one, because the order of a call's arguments differs between compilers.
  const double width = side_in(s), height = side_in(s);
  carom_vec points[6];
  for (int i = 0; i < 6; i++) points[i] = point_in(s);
  const int32_t count = random_int(3, 6);
  const bool coin = random_int(0, 1);
  switch (kind) {
  case CAROM_POINT: return point_shape();
  case CAROM_CIRCLE: return circle(width);
  case CAROM_BOX: return rounded_box(2 * width, 2 * height, coin ? 0 : min_of(width, height) / 2);
  case CAROM_ELLIPSE: return ellipse(width, height);
  case CAROM_CAPSULE: return capsule(2 * width, 2 * height);
  case CAROM_RECT: return rect_between(-width, -height, height, width);
  case CAROM_SEGMENT: return segment(points[0].x, points[0].y, points[1].x, points[1].y);
  case CAROM_CHAIN: return chain_of(points, count, coin);
  case CAROM_POLYGON: return random_polygon(s);
  case CAROM_HALF_PLANE: return random_region(s, 1);
  case CAROM_REGION: return random_region(s, 2 + count % 3);
  case CAROM_PIXELS: return random_grid(s, false);
  case CAROM_COMPOUND: return random_compound(s);
  default: return random_grid(s, true);
  }
}

carom_shape_kind random_kind(bool movable) {
  for (;;) {
    const carom_shape_kind kind = (carom_shape_kind)random_int(CAROM_POINT, CAROM_TILEMAP);
    if (!movable || (kind != CAROM_HALF_PLANE && kind != CAROM_REGION && kind != CAROM_TILEMAP)) return kind;
  }
}
