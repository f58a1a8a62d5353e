// The anchor of `a` keeps to an axis u of `b`, and the bodies turn as one.
//   perp(u) . (p_a - p_b) = 0        angle = 0        min <= u . (p_a - p_b) <= max
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) {
  out->rigid[0] = measure_on_axis(pose, vec_perp(pose->axis));
  out->rigid[1] = measure_angle(pose);
  out->free = out->driven = measure_on_axis(pose, pose->axis);
}

const joint_type carom_slider_joint = {
    measure, .rigid_count = 2, .slides = true, .has_limits = true, .has_motor = true, .has_spring = true};
