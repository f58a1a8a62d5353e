#include "core/dynamics/joints/poses.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/joints/members.h"

void carom_place_joint(const carom_step *step, step_joint *joint) {
  const carom_joint_record *record = record_of(step, joint);
  const step_body *a = &step->bodies.items[joint->a], *b = &step->bodies.items[joint->b];
  carom_vec centre_a, centre_b;
  const carom_transform of_a = carom_body_transform_at(step, a, step->now, a->position, &centre_a),
                        of_b = carom_body_transform_at(step, b, step->now, a->position, &centre_b);
  const carom_vec on_a = transform_point(&of_a, record->anchors[0]),
                  on_b = transform_point(&of_b, record->type == CAROM_DRAG ? record->settings.target
                                                                           : record->anchors[1]);
  joint_pose *pose = &joint->pose;
  pose->arm_a = vec_sub(on_a, centre_a);
  pose->arm_b = vec_sub(on_b, centre_b);
  pose->offset = vec_sub(on_a, on_b);
  pose->angle = a->angle + a->turn * (step->now - a->since) - (b->angle + b->turn * (step->now - b->since)) -
                record->angle;
  pose->length = record->settings.length;
  // Along an arm and across it, the two rows of a point hardly affect each other.
  const carom_vec arm = a->flags & BODY_ROTATES && !is_solid(a) ? pose->arm_a : pose->arm_b;
  pose->axis = joint_type_of(record->type)->slides ? transform_direction(&of_b, record->axis)
               : vec_manhattan(arm) > CAROM_SLOP   ? carom_unit(arm)
                                                   : vec(1, 0);
}

static void in_pixels(joint_measure *measure, double lever) {
  if (vec_is_zero(measure->direction))
    *measure = (joint_measure){{0, 0}, lever, lever, measure->value * lever};
}

void carom_measure_joint(const carom_step *step, const step_joint *joint, const joint_motion *a,
                         const joint_motion *b, joint_measures *out) {
  const joint_type *type = joint_type_of(record_of(step, joint)->type);
  joint_pose pose = joint->pose;
  if (a) {
    pose.arm_a = vec_turn(pose.arm_a, a->rotation);
    pose.arm_b = vec_turn(pose.arm_b, b->rotation);
    const carom_vec swung =
        vec_sub(vec_sub(pose.arm_a, joint->pose.arm_a), vec_sub(pose.arm_b, joint->pose.arm_b));
    pose.offset = vec_add(pose.offset, vec_add(vec_sub(a->shift, b->shift), swung));
    pose.angle += a->turn - b->turn;
    if (type->slides) pose.axis = vec_turn(pose.axis, b->rotation);
  }
  type->measure(&pose, out);
  for (int32_t i = 0; i < type->rigid_count; i++) in_pixels(&out->rigid[i], joint->lever);
  if (type->has_limits || type->has_spring) in_pixels(&out->free, joint->lever);
  if (type->has_motor) in_pixels(&out->driven, joint->lever);
}

joint_measure carom_measure_of(const carom_step *step, const step_joint *joint,
                               const joint_measures *measures, int32_t condition) {
  if (condition < JOINT_MIN) return measures->rigid[condition];
  if (condition == JOINT_MOTOR) return measures->driven;
  if (condition == JOINT_SWAY) return measure_along(&joint->pose, vec_perp(carom_unit(joint->pose.offset)));
  const joint_measure free = measures->free;
  if (condition > JOINT_MAX) return free;
  const carom_joint_settings *settings = &record_of(step, joint)->settings;
  const double scale = vec_is_zero(free.direction) ? joint->lever : 1;
  if (condition == JOINT_MIN)
    return (joint_measure){free.direction, free.lever_a, free.lever_b, free.value - settings->min * scale};
  return (joint_measure){vec_negate(free.direction), -free.lever_a, -free.lever_b,
                         settings->max * scale - free.value};
}
