// The joints that take part in a step, from its start to its end.
#ifndef CAROM_DYNAMICS_JOINTS_MEMBERS_H
#define CAROM_DYNAMICS_JOINTS_MEMBERS_H

#include "core/dynamics/state.h"

static inline carom_joint_record *record_of(const carom_step *step, const step_joint *joint) {
  return &step->world->joints.records.items[joint->index];
}

// Adds a joint and its bodies, unless it takes part already. Gives its place, or -1 if there is no memory.
int32_t carom_add_joint(carom_step *step, int32_t index);
// Adds the joints of all bodies that are awake.
void carom_add_joints(carom_step *step);
// Notes an event for each that has broken.
void carom_report_breaks(carom_step *step);
// Stores their forces in the world, and removes the broken ones. This cannot fail.
void carom_keep_joints(const carom_step *step);

#endif
