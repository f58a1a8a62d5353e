// Argument checks. NaN and infinities are CAROM_INVALID_ARGUMENT; finite but too large is CAROM_LIMIT.
#ifndef CAROM_BASE_CHECK_H
#define CAROM_BASE_CHECK_H

#include "carom.h"

// Passes a failure on to the caller.
#define CAROM_TRY(call)                                                                                      \
  do {                                                                                                       \
    const carom_status status_of_call = (call);                                                              \
    if (status_of_call != CAROM_OK) return status_of_call;                                                   \
  } while (0)

carom_status carom_check_number(double value);
carom_status carom_check_size(double value); // a number that is not negative
carom_status carom_check_material(carom_material material);
carom_status carom_check_vec(carom_vec value);
carom_status carom_check_numbers(const double *values, size_t count);

#endif
