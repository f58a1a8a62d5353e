// The anchors may come nearer, but go no further apart. This is a limit whose `max` is 0.
//   |p_a - p_b| - length <= 0
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) { out->free = measure_stretch(pose); }

const joint_type carom_rope_joint = {measure, .has_length = true, .has_limits = true};
