// Half-planes and their intersections. A bounded one becomes a polygon.
#include "core/base/check.h"
#include "core/base/exact.h"
#include "core/base/memory.h"
#include "core/base/sort.h"
#include "core/base/tolerances.h"
#include "core/shapes/bounds.h"
#include "core/shapes/build.h"
#include "core/shapes/compound.h"
#include "core/shapes/polygon.h"
#include "core/shapes/shape.h"

// Each line that cuts a square can add a corner to it.
#define MOST_OPEN_LINES (CAROM_PIECE_POINTS - 4)

// The part of a line, from + along * t, that is on the region's border.
typedef struct border {
  carom_vec from, along;
  double start, end, heading;
} border;

static carom_vec point_on(const border *line, double t) { return vec_step(line->from, line->along, t); }

// Gives false if none of line `index` is left.
static bool trim_line(border *lines, int32_t count, int32_t index) {
  border *line = &lines[index];
  const double length = vec_manhattan(line->along);
  for (int32_t i = 0; i < count; i++) {
    const carom_vec along = lines[i].along;
    const double rate = vec_cross(along, line->along);
    const double depth = vec_cross(along, vec_sub(line->from, lines[i].from));
    if (fabs(rate) <= CAROM_PARALLEL * length * vec_manhattan(along) ||
        fabs(depth) * length > CAROM_FARTHEST_CORNER * fabs(rate)) {
      const double error =
          CAROM_ROUNDING * vec_manhattan(along) * vec_manhattan(vec_sub(line->from, lines[i].from));
      // Of two lines that are the same, the first is kept.
      if (depth < -error || (depth <= error && (i < index || vec_dot(along, line->along) < 0))) return false;
    } else if (rate > 0) {
      line->start = max_of(line->start, -depth / rate);
    } else {
      line->end = min_of(line->end, -depth / rate);
    }
    if (line->start >= line->end) return false;
  }
  return true;
}

static bool heads_first(const void *context, int32_t a, int32_t b) {
  const border *lines = context;
  return lines[a].heading != lines[b].heading ? lines[a].heading < lines[b].heading : a < b;
}

// Trims the lines, and lists those that are left in clockwise order, an endless one first.
static int32_t find_border(border *lines, int32_t count, int32_t *order) {
  int32_t kept = 0, first = -1;
  for (int32_t i = 0; i < count; i++) {
    if (!trim_line(lines, count, i)) continue;
    order[kept++] = i;
    if (first < 0 || isinf(lines[i].start)) first = i;
  }
  for (int32_t i = 0; i < kept; i++) {
    const carom_vec along = lines[order[i]].along, ahead = lines[first].along;
    const double heading = carom_atan2(vec_cross(ahead, along), vec_dot(ahead, along));
    lines[order[i]].heading = heading < 0 ? heading + 2 * CAROM_PI : heading;
  }
  carom_sort(order, kept, heads_first, lines);
  return kept;
}

static void set_open(carom_shape *shape, const border *lines, const int32_t *order, int32_t count) {
  shape->form = CAROM_FORM_OPEN;
  shape->obstacle_only = true;
  shape->hull.count = count;
  for (int32_t i = 0; i < count; i++) {
    const border *line = &lines[order[i]];
    shape->hull.points[i] = line->from;
    shape->hull.normals[i] = vec_canonical(carom_unit(vec_negate(vec_perp(line->along))));
  }
  shape->bounds = carom_open_bounds(&shape->hull);
}

// Rounding can put the corners of very short sides out of order, so any that are not convex are dropped.
static carom_status set_closed(carom_shape *shape, const border *lines, const int32_t *order, int32_t count) {
  carom_vec *corners = carom_alloc((size_t)count, sizeof *corners);
  if (!corners) return CAROM_OUT_OF_MEMORY;
  int32_t size = 0, first = 0;
  for (int32_t i = 0; i < count; i++) {
    const carom_vec corner = point_on(&lines[order[i]], lines[order[i]].start);
    while (size >= 2 && carom_turn(corners[size - 2], corners[size - 1], corner) <= 0) size--;
    corners[size++] = corner;
  }
  while (size - first > 3) {
    if (carom_turn(corners[size - 2], corners[size - 1], corners[first]) <= 0)
      size--;
    else if (carom_turn(corners[size - 1], corners[first], corners[first + 1]) <= 0)
      first++;
    else
      break;
  }
  const carom_status status = carom_set_polygon(shape, corners + first, (int32_t[]){size - first}, 1, NULL);
  carom_free(corners);
  return status;
}

// With too many lines for one piece, it is a polygon of all its corners, and what lies open beyond that.
static carom_status set_capped(carom_shape *shape, const border *lines, const int32_t *order, int32_t count) {
  carom_shape *closed = carom_new_shape(CAROM_REGION, 0, CAROM_PIECE_POINTS);
  carom_shape *open = closed ? carom_new_shape(CAROM_REGION, 0, 3) : NULL;
  carom_status status = open ? set_closed(closed, lines, order + 1, count - 1) : CAROM_OUT_OF_MEMORY;
  if (status == CAROM_OK) {
    const border *second = &lines[order[1]], *last = &lines[order[count - 1]];
    const carom_vec from = point_on(second, second->start), to = point_on(last, last->start);
    const border cap[] = {lines[order[0]], {.from = from, .along = vec_sub(to, from)}, *last};
    set_open(open, cap, (int32_t[]){0, 1, 2}, 3);
    status =
        carom_set_compound(shape, (carom_placed[]){carom_place(closed, 0, 0), carom_place(open, 0, 0)}, 2);
  }
  carom_shape_release(closed);
  carom_shape_release(open);
  return status;
}

static carom_status set_region(carom_shape *shape, const carom_vec *points, int32_t count) {
  border *lines = carom_alloc((size_t)count, sizeof(border) + sizeof(int32_t));
  if (!lines) return CAROM_OUT_OF_MEMORY;
  int32_t *order = (int32_t *)(lines + count);
  carom_status status = CAROM_OK;
  for (int32_t i = 0; i < count; i++, points += 2) {
    lines[i] = (border){points[0], vec_sub(points[1], points[0]), -INFINITY, INFINITY, 0};
    if (vec_manhattan(lines[i].along) < CAROM_TINY) status = CAROM_INVALID_ARGUMENT;
  }
  if (status == CAROM_OK) {
    const int32_t kept = find_border(lines, count, order);
    int32_t endless = 0;
    for (int32_t i = 0; i < kept; i++) endless += isinf(lines[order[i]].start) != 0;
    if (kept == 0)
      status = CAROM_EMPTY_SHAPE;
    else if (endless == 0)
      status = set_closed(shape, lines, order, kept);
    else if (kept <= MOST_OPEN_LINES)
      set_open(shape, lines, order, kept);
    else
      status = endless == 1 ? set_capped(shape, lines, order, kept) : CAROM_LIMIT;
  }
  carom_free(lines);
  return status;
}

static carom_status make_region(carom_shape_kind kind, const carom_vec *points, int32_t count,
                                carom_shape **out) {
  CAROM_TRY(carom_check_points(points, 2 * max_int(min_int(count, CAROM_MAX_POINTS), 0)));
  carom_shape *shape = carom_new_shape(kind, 4 * count, min_int(2 * count, CAROM_PIECE_POINTS));
  if (!shape) return CAROM_OUT_OF_MEMORY;
  carom_record_points(shape, 0, points, 2 * count);
  return carom_finish_shape(shape, set_region(shape, points, count), out);
}

carom_status carom_make_half_plane(carom_vec from, carom_vec to, carom_shape **out) {
  return make_region(CAROM_HALF_PLANE, (carom_vec[]){from, to}, 1, out);
}

carom_status carom_make_region(const carom_vec *lines, int32_t count, carom_shape **out) {
  return make_region(CAROM_REGION, lines, count, out);
}
