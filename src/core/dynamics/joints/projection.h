// Closing the joints that the paths would leave open, by Newton's method on the places at the end of the
// step. As with overlaps, a shift is swept like any move and gives no speed, so a body that is teleported
// comes back calmly.
#ifndef CAROM_DYNAMICS_JOINTS_PROJECTION_H
#define CAROM_DYNAMICS_JOINTS_PROJECTION_H

#include "core/dynamics/islands/constraints.h"

// The job must be loaded, and is again afterwards. Changes the paths of its bodies, and takes no contact
// deeper. Unless `is_exact`, small errors are left, as overlaps are.
void carom_project_joints(step_job *job, bool is_exact);

#endif
