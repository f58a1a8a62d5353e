// What each type of joint demands of the places of its two bodies. Each type is one file.
#ifndef CAROM_DYNAMICS_JOINTS_JOINT_H
#define CAROM_DYNAMICS_JOINTS_JOINT_H

#include "core/base/vec.h"

typedef struct joint_pose {
  carom_vec arm_a, arm_b; // from each body's centre to its anchor
  carom_vec offset;       // from the anchor of `b` to that of `a`
  carom_vec axis;
  double angle, length;
} joint_pose;

// A function C of the pose, and its Jacobian:  dC/dt = direction . (v_a - v_b) + lever_a * w_a - lever_b *
// w_b.
typedef struct joint_measure {
  carom_vec direction;
  double lever_a, lever_b;
  double value;
} joint_measure;

typedef struct joint_measures {
  joint_measure rigid[3]; // these must be 0
  joint_measure free;     // limits and springs act on this
  joint_measure driven;   // and a motor on this
} joint_measures;

typedef struct joint_type {
  void (*measure)(const joint_pose *pose, joint_measures *out);
  int32_t rigid_count;
  bool slides;     // along an axis that turns with `b`; otherwise the axis is any direction
  bool has_length; // between two anchors
  bool has_limits, has_motor, has_spring;
} joint_type;

extern const joint_type carom_hinge_joint, carom_slider_joint, carom_wheel_joint, carom_weld_joint,
    carom_rod_joint, carom_rope_joint, carom_spring_joint, carom_drag_joint;

static inline const joint_type *joint_type_of(carom_joint_type type) {
  static const joint_type *const types[] = {&carom_hinge_joint,  &carom_slider_joint, &carom_wheel_joint,
                                            &carom_weld_joint,   &carom_rod_joint,    &carom_rope_joint,
                                            &carom_spring_joint, &carom_drag_joint};
  return types[type];
}

// C = u . (p_a - p_b), for a direction u that stays as it is.
static inline joint_measure measure_along(const joint_pose *pose, carom_vec u) {
  return (joint_measure){u, vec_cross(pose->arm_a, u), vec_cross(pose->arm_b, u), vec_dot(pose->offset, u)};
}

// The same for a direction that turns with `b`.
static inline joint_measure measure_on_axis(const joint_pose *pose, carom_vec u) {
  return (joint_measure){u, vec_cross(pose->arm_a, u), vec_cross(vec_add(pose->arm_b, pose->offset), u),
                         vec_dot(pose->offset, u)};
}

// C = angle_a - angle_b
static inline joint_measure measure_angle(const joint_pose *pose) {
  return (joint_measure){{0, 0}, 1, 1, pose->angle};
}

// C = |p_a - p_b| - length
static inline joint_measure measure_stretch(const joint_pose *pose) {
  joint_measure stretch = measure_along(pose, carom_unit(pose->offset));
  stretch.value -= pose->length;
  return stretch;
}

#endif
