// A taut chain pulls each link straight far faster than a step can follow, which would shake it apart. This
// is its geometric stiffness (Tournier, Nesme, Gilles and Faure, 2015). Each link is given just the inertia
// that slows that shaking to a radian a step, after Andrews, Teichmann and Kry (2017). It is far less than
// that of the load which causes it, so the chain as a whole swings as it should, and it takes no substeps.
#ifndef CAROM_DYNAMICS_JOINTS_STIFFNESS_H
#define CAROM_DYNAMICS_JOINTS_STIFFNESS_H

#include "core/dynamics/islands/constraints.h"

// Raises the inertias in the solver, by the tensions of the job's joints. Their bodies must be loaded.
void carom_stiffen_bodies(const step_job *job);
// The mass that a joint with a length needs across that length, or 0.
double carom_sway_mass(const step_job *job, const step_joint *joint, double tension);
// After a solve. True if some tension turns out so much higher that the job must be solved again.
bool carom_raise_tensions(const step_job *job);

#endif
