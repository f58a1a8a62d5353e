#include "core/dynamics/joints/solve.h"

#include "core/dynamics/joints/arcs.h"
#include "core/dynamics/joints/stiffness.h"

#define MOST_STIFFENINGS 3
// The arcs are first guessed from the last step's velocities. An island may spend this many visits to joints
// on doing better, in up to this many passes.
#define SPARE_VISITS 1000
#define MOST_ARC_PASSES 12

static double follow_arcs(const step_job *job, solver_goal goal, double error) {
  const int32_t passes = min_int(SPARE_VISITS / job->joint_count, MOST_ARC_PASSES);
  double change = 0;
  for (int32_t pass = 0; pass < passes && !job->step->failed; pass++) {
    const double last = pass ? change : INFINITY;
    change = carom_allow_for_arcs(job);
    if (change <= goal.noise || change > last) break;
    error = carom_solve_job(job, 0, goal);
  }
  // Where the passes do not settle, straight lines at least add no energy.
  const bool has_settled = change <= CAROM_SLOP * job->unit;
  const bool has_no_solution = passes > 0 && error > CAROM_SOLVER_ROUGH * job->unit;
  if (has_no_solution || carom_arcs_add_energy(job, has_settled ? CAROM_ARC_GAIN : 0)) {
    carom_forget_arcs(job);
    error = carom_solve_job(job, 0, goal);
  }
  return error;
}

double carom_solve_jointed(step_job *job, int32_t most_rounds) {
  for (int32_t stiffenings = 0; carom_load_job(job); stiffenings++) {
    const solver_goal goal = {job->unit, job->noise + CAROM_JOINT_FINE * job->unit, most_rounds, job->load};
    carom_allow_for_arcs(job);
    carom_warm_start(&job->step->solver);
    const double error = carom_solve_job(job, 0, goal);
    if (stiffenings == MOST_STIFFENINGS || !carom_raise_tensions(job)) return follow_arcs(job, goal, error);
    carom_unload_job(job);
  }
  return INFINITY;
}
