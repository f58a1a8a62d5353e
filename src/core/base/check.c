#include "core/base/check.h"

#include <math.h>

carom_status carom_check_number(double value) {
  if (fabs(value) <= CAROM_MAX_NUMBER) return CAROM_OK;
  return isfinite(value) ? CAROM_LIMIT : CAROM_INVALID_ARGUMENT;
}

carom_status carom_check_size(double value) {
  return value < 0 ? CAROM_INVALID_ARGUMENT : carom_check_number(value);
}

carom_status carom_check_vec(carom_vec value) {
  CAROM_TRY(carom_check_number(value.x));
  return carom_check_number(value.y);
}

carom_status carom_check_numbers(const double *values, size_t count) {
  for (size_t i = 0; i < count; i++) CAROM_TRY(carom_check_number(values[i]));
  return CAROM_OK;
}
