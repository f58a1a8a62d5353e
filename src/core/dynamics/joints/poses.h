// Where the anchors of a joint are, now and after a motion.
#ifndef CAROM_DYNAMICS_JOINTS_POSES_H
#define CAROM_DYNAMICS_JOINTS_POSES_H

#include "core/dynamics/state.h"

// A shift of a body's centre, and a turn about it.
typedef struct joint_motion {
  carom_vec shift, rotation;
  double turn;
} joint_motion;

static inline joint_motion joint_motion_of(carom_vec shift, double turn) {
  return (joint_motion){shift, turn == 0 ? vec(1, 0) : carom_rotation(turn), turn};
}

// Sets its pose to that at `step->now`.
void carom_place_joint(const carom_step *step, step_joint *joint);
// Measures it after its bodies have made these motions, or as it is if they are NULL. Angles are in pixels at
// its lever.
void carom_measure_joint(const carom_step *step, const step_joint *joint, const joint_motion *a,
                         const joint_motion *b, joint_measures *out);
// The measure of one of its conditions. That of a limit is the room that is left.
joint_measure carom_measure_of(const carom_step *step, const step_joint *joint,
                               const joint_measures *measures, int32_t condition);

#endif
