// The anchor of a body that turns goes round an arc, and a row of the solver is a straight line. So the
// difference is added to the row's target, and the island is solved again, until the joints hold at the end
// of the step. This is SHAKE (Ryckaert, Ciccotti and Berendsen, 1977), which keeps a pendulum's energy.
#ifndef CAROM_DYNAMICS_JOINTS_ARCS_H
#define CAROM_DYNAMICS_JOINTS_ARCS_H

#include "core/dynamics/islands/constraints.h"

// Works out where the job's bodies will be at the end of their paths.
void carom_follow_paths(const step_job *job);
// Measures a joint where that has put its bodies. Those that are not in the solver follow their paths for
// `time`.
void carom_measure_moved(const step_job *job, const step_joint *joint, double time, joint_measures *out);
// Adjusts the targets to the solver's velocities, and gives the largest change.
double carom_allow_for_arcs(const step_job *job);
// True if the rigid conditions and limits would add more than this part of the kinetic energy.
bool carom_arcs_add_energy(const step_job *job, double most);
// Takes the arcs out of the targets again.
void carom_forget_arcs(const step_job *job);

#endif
