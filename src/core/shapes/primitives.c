#include "core/shapes/primitives.h"

#include "core/base/assertions.h"
#include "core/base/check.h"
#include "core/shapes/build.h"
#include "core/shapes/shape.h"

#include <string.h>

void carom_set_convex(carom_shape *shape, const carom_vec *points, int32_t count, double radius) {
  CAROM_ASSERT(count >= 1 && count <= CAROM_PIECE_POINTS && radius >= 0);
  memcpy(shape->hull.points, points, (size_t)count * sizeof *points);
  shape->hull.count = count;
  shape->radius = radius;
  shape->bounds = box_grow(carom_complete_hull(&shape->hull), radius);
  shape->has_thin = count < 3 && radius == 0;
  shape->upright_box = count == 4 && radius == 0;
  for (int32_t i = 0; i < count; i++)
    if (shape->hull.normals[i].x != 0 && shape->hull.normals[i].y != 0) shape->upright_box = false;
}

// A box grown by a radius. The box may have shrunk to a segment or a point.
typedef struct rounded {
  carom_vec first, last; // opposite corners
  double radius;
  bool is_diagonal; // it is just the segment between the two
} rounded;

// The last `size_count` of the numbers must not be negative.
static carom_status make_rounded(carom_shape_kind kind, const double *numbers, int32_t count,
                                 int32_t size_count, const rounded *core, carom_shape **out) {
  for (int32_t i = 0; i < count; i++)
    CAROM_TRY(i < count - size_count ? carom_check_number(numbers[i]) : carom_check_size(numbers[i]));
  const carom_vec first = core->first, last = core->last;
  const bool is_flat = core->is_diagonal || first.x == last.x || first.y == last.y;
  const carom_vec corners[] = {first, is_flat ? last : vec(last.x, first.y), last, vec(first.x, last.y)};
  const int32_t corner_count = vec_equal(first, last) ? 1 : is_flat ? 2 : 4;
  carom_shape *shape = carom_new_shape(kind, count, corner_count);
  if (!shape) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i < count; i++) shape->numbers[i] = numbers[i];
  carom_set_convex(shape, corners, corner_count, core->radius);
  return carom_finish_shape(shape, CAROM_OK, out);
}

static carom_status make_centred(carom_shape_kind kind, const double *sizes, int32_t count, double width,
                                 double height, double radius, carom_shape **out) {
  const carom_vec half = vec(width / 2 - radius, height / 2 - radius);
  return make_rounded(kind, sizes, count, count, &(rounded){vec_sub(vec(0, 0), half), half, radius, false},
                      out);
}

carom_status carom_make_point(carom_shape **out) { return make_centred(CAROM_POINT, NULL, 0, 0, 0, 0, out); }

carom_status carom_make_circle(double radius, carom_shape **out) {
  return make_centred(CAROM_CIRCLE, &radius, 1, 2 * radius, 2 * radius, radius, out);
}

carom_status carom_make_box(double width, double height, double radius, carom_shape **out) {
  if (radius > min_of(width, height) / 2) return CAROM_INVALID_ARGUMENT;
  return make_centred(CAROM_BOX, (double[]){width, height, radius}, 3, width, height, radius, out);
}

carom_status carom_make_capsule(double width, double height, carom_shape **out) {
  return make_centred(CAROM_CAPSULE, (double[]){width, height}, 2, width, height, min_of(width, height) / 2,
                      out);
}

carom_status carom_make_ellipse(double radius_x, double radius_y, carom_shape **out) {
  const double radii[] = {radius_x, radius_y};
  // An ellipse that is a circle, a segment or a point is stored as one.
  if (radius_x == radius_y || !(radius_x > 0 && radius_y > 0))
    return make_centred(CAROM_ELLIPSE, radii, 2, 2 * radius_x, 2 * radius_y, min_of(radius_x, radius_y), out);
  CAROM_TRY(make_centred(CAROM_ELLIPSE, radii, 2, 0, 0, 0, out));
  carom_shape *shape = *out;
  shape->form = CAROM_FORM_ELLIPSE;
  shape->has_thin = false;
  shape->radii = vec(radius_x, radius_y);
  shape->bounds = (carom_box){-radius_x, -radius_y, radius_x, radius_y};
  return CAROM_OK;
}

carom_status carom_make_rect(double x, double y, double width, double height, carom_shape **out) {
  return make_rounded(CAROM_RECT, (double[]){x, y, width, height}, 4, 2,
                      &(rounded){vec(x, y), vec(x + width, y + height), 0, false}, out);
}

carom_status carom_make_segment(carom_vec from, carom_vec to, carom_shape **out) {
  return make_rounded(CAROM_SEGMENT, (double[]){from.x, from.y, to.x, to.y}, 4, 0,
                      &(rounded){from, to, 0, true}, out);
}
