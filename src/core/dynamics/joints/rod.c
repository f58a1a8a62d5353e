// The anchors keep their distance.
//   |p_a - p_b| - length = 0
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) { out->rigid[0] = measure_stretch(pose); }

const joint_type carom_rod_joint = {measure, .rigid_count = 1, .has_length = true};
