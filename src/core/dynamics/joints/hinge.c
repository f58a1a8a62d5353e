// The anchors meet, and the bodies turn about them.
//   p_a - p_b = 0        min <= angle <= max
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) {
  out->rigid[0] = measure_along(pose, pose->axis);
  out->rigid[1] = measure_along(pose, vec_perp(pose->axis));
  // Twice, since copying a struct this large is a slow call in wasm.
  out->free = measure_angle(pose);
  out->driven = measure_angle(pose);
}

const joint_type carom_hinge_joint = {measure, .rigid_count = 2, .has_limits = true, .has_motor = true,
                                      .has_spring = true};
