// The anchor of `a` keeps to an axis u of `b`, along which it is sprung. The motor turns it.
//   perp(u) . (p_a - p_b) = 0        min <= u . (p_a - p_b) <= max
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) {
  out->rigid[0] = measure_on_axis(pose, vec_perp(pose->axis));
  out->free = measure_on_axis(pose, pose->axis);
  out->driven = measure_angle(pose);
}

const joint_type carom_wheel_joint = {
    measure, .rigid_count = 1, .slides = true, .has_limits = true, .has_motor = true, .has_spring = true};
