// The conditions of joints, as rows for the solver.
#ifndef CAROM_DYNAMICS_JOINTS_CONDITIONS_H
#define CAROM_DYNAMICS_JOINTS_CONDITIONS_H

#include "core/dynamics/islands/constraints.h"

// No joint has more rows than fit in this many constraints.
#define JOINT_CONSTRAINTS 2

// Adds the rows of all of a job's joints, which come first in its system.
void carom_load_joints(step_job *job);
// Caps the rows that could otherwise push against a solid with no end. The whole job must be loaded.
void carom_limit_joints(const step_job *job);
// The linear impulse that a joint's rows give `a`.
carom_vec carom_joint_impulse(const step_job *job, const step_joint *joint);
// Adds the solver's impulses to those that the joints have given, which may break some.
void carom_take_joint_impulses(const step_job *job);

#endif
