// A sector of a disc, as a polygon whose outer corners lie on the arc.
#include "core/base/check.h"
#include "core/base/constants.h"
#include "core/base/memory.h"
#include "core/base/tolerances.h"
#include "core/base/trig.h"
#include "core/base/vec.h"

carom_status carom_make_sector(double radius, double from_angle, double to_angle, carom_shape **out) {
  CAROM_TRY(carom_check_size(radius));
  CAROM_TRY(carom_check_vec(vec(from_angle, to_angle)));
  const double span = to_angle - from_angle;
  if (fabs(span) >= 2 * CAROM_PI - CAROM_SAME_ANGLE) return carom_make_circle(radius, out);
  // A chord across an angle t strays from its arc by less than radius * t^2 / 8.
  const double needed = fabs(span) * sqrt(max_of(radius, 1) / (8 * CAROM_ARC_TOLERANCE));
  const int32_t chords = (int32_t)clamp(ceil(needed), 1, CAROM_MAX_POINTS - 2), count = chords + 2;
  carom_vec *points = carom_alloc((size_t)count, sizeof *points);
  if (!points) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i <= chords; i++)
    points[i + 1] = vec_scale(carom_rotation(i < chords ? from_angle + span * i / chords : to_angle), radius);
  const carom_status status = carom_make_polygon(points, &count, 1, NULL, out);
  carom_free(points);
  return status;
}
