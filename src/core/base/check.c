#include "core/base/check.h"

#include <math.h>

carom_status carom_check_number(double value) {
  if (fabs(value) <= CAROM_MAX_NUMBER) return CAROM_OK;
  return isfinite(value) ? CAROM_LIMIT : CAROM_INVALID_ARGUMENT;
}

carom_status carom_check_size(double value) {
  return value < 0 ? CAROM_INVALID_ARGUMENT : carom_check_number(value);
}

carom_status carom_check_material(carom_material material) {
  if (material.friction != CAROM_UNSET) CAROM_TRY(carom_check_size(material.friction));
  if (material.bounce != CAROM_UNSET) CAROM_TRY(carom_check_size(material.bounce));
  return material.surface_speed == CAROM_UNSET ? CAROM_OK : carom_check_number(material.surface_speed);
}

carom_status carom_check_vec(carom_vec value) {
  CAROM_TRY(carom_check_number(value.x));
  return carom_check_number(value.y);
}

carom_status carom_check_numbers(const double *values, size_t count) {
  for (size_t i = 0; i < count; i++) CAROM_TRY(carom_check_number(values[i]));
  return CAROM_OK;
}
