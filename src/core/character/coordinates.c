#include "core/character/coordinates.h"

#include "core/base/tolerances.h"
#include "core/base/vec.h"

carom_vec carom_along_face(carom_vec v, carom_vec normal) {
  return vec_scale(vec_perp(normal), vec_cross(normal, v));
}

double carom_snap_coordinate(double value) {
  const double round = floor(value / CAROM_SNAP_SPACING + 0.5) * CAROM_SNAP_SPACING;
  return fabs(round - value) <= CAROM_SNAP_DISTANCE ? round : value;
}

carom_vec carom_snap_across(carom_vec place, carom_vec face, carom_vec normal) {
  if (normal.y == 0) place.x = carom_snap_coordinate(face.x);
  if (normal.x == 0) place.y = carom_snap_coordinate(face.y);
  return place;
}

static double limit_along(double at, double step) {
  const double room = CAROM_MAX_NUMBER - (step < 0 ? -at : at);
  return fabs(step) <= room ? step : copysign(max_of(room, 0), step);
}

carom_vec carom_limit_step(carom_vec at, carom_vec step) {
  return vec(limit_along(at.x, step.x), limit_along(at.y, step.y));
}
