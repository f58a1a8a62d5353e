// The two move as one body.
//   p_a - p_b = 0        angle = 0
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) {
  out->rigid[0] = measure_along(pose, pose->axis);
  out->rigid[1] = measure_along(pose, vec_perp(pose->axis));
  out->rigid[2] = measure_angle(pose);
}

const joint_type carom_weld_joint = {measure, .rigid_count = 3};
