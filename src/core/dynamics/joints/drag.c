// The anchor of `a` is drawn to a target by a critically damped spring, as stiff as a step allows.
//   C = p_a - target        |force| <= max_force
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) {
  // With one row along the way to the target, the limit on each row is close to that on their sum.
  const carom_vec way = carom_unit(pose->offset);
  out->rigid[0] = measure_along(pose, way);
  out->rigid[1] = measure_along(pose, vec_perp(way));
}

const joint_type carom_drag_joint = {measure, .rigid_count = 2};
