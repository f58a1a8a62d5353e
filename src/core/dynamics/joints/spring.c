// A damped spring between the anchors. With m their reduced mass and w = 2 pi frequency,
//   C = |p_a - p_b| - length        force = -m (w^2 C + 2 damping_ratio w dC/dt)
#include "core/dynamics/joints/joint.h"

static void measure(const joint_pose *pose, joint_measures *out) { out->free = measure_stretch(pose); }

const joint_type carom_spring_joint = {measure, .has_length = true, .has_spring = true};
