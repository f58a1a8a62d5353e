#include "core/dynamics/calls/joint_settings.h"

#include "core/base/check.h"
#include "core/dynamics/joints/joint.h"

carom_joint_def carom_default_joint(carom_joint_type type) {
  const carom_joint_settings settings = {.min = -INFINITY,
                                         .max = type == CAROM_ROPE ? 0 : INFINITY,
                                         .max_force = type == CAROM_DRAG ? INFINITY : 0,
                                         .length = CAROM_UNSET,
                                         .break_force = INFINITY};
  return (carom_joint_def){.axis = {0, 1}, .settings = settings, .type = type};
}

// Forces are masses times accelerations, and so may be far above the limit of other numbers.
static carom_status check_force(double force) { return force >= 0 ? CAROM_OK : CAROM_INVALID_ARGUMENT; }

static carom_status check_settings(const carom_joint_settings *given) {
  if (given->min != -INFINITY) CAROM_TRY(carom_check_number(given->min));
  if (given->max != INFINITY) CAROM_TRY(carom_check_number(given->max));
  CAROM_TRY(carom_check_number(given->motor_speed));
  CAROM_TRY(check_force(given->max_force));
  CAROM_TRY(check_force(given->break_force));
  CAROM_TRY(carom_check_size(given->frequency));
  CAROM_TRY(carom_check_size(given->damping_ratio));
  CAROM_TRY(carom_check_size(given->length));
  CAROM_TRY(carom_check_vec(given->target));
  return given->min <= given->max ? CAROM_OK : CAROM_INVALID_ARGUMENT;
}

carom_status carom_tidy_joint_settings(carom_joint_type type, carom_joint_settings *settings) {
  if ((uint32_t)type > CAROM_DRAG) return CAROM_INVALID_ARGUMENT;
  const joint_type *uses = joint_type_of(type);
  const carom_joint_settings usual = carom_default_joint(type).settings;
  if (!uses->has_limits || uses->has_length) settings->min = usual.min, settings->max = usual.max;
  if (!uses->has_motor) settings->motor_speed = 0;
  if (!uses->has_motor && type != CAROM_DRAG) settings->max_force = 0;
  if (!uses->has_spring) settings->frequency = settings->damping_ratio = 0;
  if (!uses->has_length) settings->length = 0;
  if (type != CAROM_DRAG) settings->target = vec(0, 0);
  return check_settings(settings);
}
