// Which bodies are joined, and how. What a joint does is in dynamics/joints.
#ifndef CAROM_WORLD_JOINTS_H
#define CAROM_WORLD_JOINTS_H

#include "core/base/memory.h"

// The conditions that a joint may set, each of which has a force. The first three are its rigid ones.
enum { JOINT_MIN = 3, JOINT_MAX, JOINT_MOTOR, JOINT_SPRING, JOINT_DAMPER, JOINT_FORCES };

typedef struct carom_joint_record {
  carom_joint_settings settings;
  carom_vec anchors[2]; // in the coordinates of each body's shape
  carom_vec axis;       // in those of the second
  double angle;         // of the first body less that of the second, when they were joined
  int32_t bodies[2];    // the first is -1 if the index is free, and the second for the world
  uint32_t generation;
  carom_joint_type type;

  // What steps have found out.
  double forces[JOINT_FORCES], force;
  double tension; // see dynamics/joints/stiffness.h

  // These follow from the rest. The joints of a body are a list, by falling index.
  int32_t next[2], previous[2]; // -1 at its ends
  int32_t place;                // in the step, if that agrees
} carom_joint_record;

// All zero is an empty one.
typedef struct carom_joints {
  CAROM_ARRAY(carom_joint_record) records;
  CAROM_ARRAY(int32_t) free_indices; // the last is taken first; it has room for all
} carom_joints;

static inline int joint_side(const carom_joint_record *joint, int32_t body) {
  return joint->bodies[1] == body;
}

// These give -1 at the end of a body's joints.
int32_t carom_first_joint(const carom_world *world, int32_t body);
int32_t carom_next_joint(const carom_world *world, int32_t joint, int32_t body);

carom_joint carom_joint_handle(const carom_world *world, int32_t index);
// -1 for a stale handle.
int32_t carom_joint_index(const carom_world *world, carom_joint joint);

// Puts a joint whose record is filled in on the lists of its bodies.
void carom_link_joint(carom_world *world, int32_t index);
// Wakes its bodies, and has them judged again by whatever asks if they meet.
void carom_disturb_joint(carom_world *world, int32_t index);
// This cannot fail.
void carom_remove_joint(carom_world *world, int32_t index);
// True if a joint between the two keeps them from meeting.
bool carom_are_joined_apart(const carom_world *world, int32_t a, int32_t b);

#endif
