#include "core/shapes/collider.h"

#include "core/base/check.h"
#include "core/shapes/shape.h"

carom_placed carom_place(const carom_shape *shape, double x, double y) {
  return (carom_placed){shape, x, y, 0, 1, false};
}

carom_status carom_collider_of(const carom_placed *placed, carom_collider *out) {
  if (!placed || !placed->shape) return CAROM_INVALID_ARGUMENT;
  if (!(vec_manhattan(vec(placed->x, placed->y)) + fabs(placed->angle) + placed->scale <= CAROM_MAX_NUMBER &&
        placed->scale > 0)) {
    if (placed->scale <= 0) return CAROM_INVALID_ARGUMENT;
    CAROM_TRY(carom_check_numbers((double[]){placed->x, placed->y, placed->angle, placed->scale}, 4));
  }
  *out = (carom_collider){placed->shape, transform_of(placed), false};
  return CAROM_OK;
}

carom_collider carom_point_collider(carom_vec at) {
  static carom_vec origin;
  static const carom_shape point = {.has_thin = true, .hull = {1, &origin, &origin}};
  return (carom_collider){&point, transform_at(at), false};
}
