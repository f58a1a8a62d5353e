// Between the contacts of an island and the solver.
#ifndef CAROM_DYNAMICS_ISLANDS_CONSTRAINTS_H
#define CAROM_DYNAMICS_ISLANDS_CONSTRAINTS_H

#include "core/dynamics/state.h"

typedef enum step_stage {
  JOB_ISLAND,    // the velocities at the start of the step
  JOB_IMPACT,    // those after an impact
  JOB_PROJECTION // the shifts that close joints
} step_stage;

// A set of contacts and joints that are solved together. The constraints of the contacts follow those of the
// joints.
typedef struct step_job {
  carom_step *step;
  const int32_t *contacts;
  int32_t count;
  int32_t first_on_solid; // those from here on are plain ones with solids, which must come last
  bool of_paths;   // it works on the bodies' paths, as velocities, and leaves their true velocities alone
  bool is_partial; // it leaves out some of the crowd that its bodies touch, so no result can be exact
  step_stage stage;
  const int32_t *joints;
  int32_t joint_count;
  double opening; // in a projection, the widest of those
  solver_system *system;
  bool keeps_energy;     // some contact does
  bool has_moving_solid; // in some contact
  double load;           // the most pixels that one of them held off in the last step
  double thrust;         // the largest impulse of one of its joints in the last step
  double mass;           // of all of its bodies
  double unit, noise;    // as for carom_solve
} step_job;

static inline step_contact *job_contact(const step_job *job, int32_t i) {
  return &job->step->contacts.items[job->contacts[i]];
}

static inline step_joint *job_joint(const step_job *job, int32_t i) {
  return &job->step->joints.items[job->joints[i]];
}

static inline solver_constraint *job_constraint(const step_job *job, int32_t i) {
  return &job->system->constraints.items[job->system->joint_count + i];
}
static inline solver_row *job_rows(const step_job *job, int32_t i) {
  return rows_of(job->system, job_constraint(job, i));
}

static inline bool is_fixed(const step_body *body) { return body->inverse_mass == 0; }

static inline bool is_on_solid(const carom_step *step, const step_contact *contact) {
  return contact->kind == CONTACT_PLAIN && is_solid(&step->bodies.items[contact->b]);
}

// Gives the solver the contacts, with their impulses, and lists their dynamic bodies in `step->group`. Each
// target lets a gap close by the end of the step, but no further. False if there is no memory.
bool carom_load_job(step_job *job);
// For a body that can be moved, and is not in the solver yet.
void carom_add_solver_body(step_job *job, int32_t slot);
// Gives a body's place in the solver, which is 0 if it cannot be moved.
static inline int32_t load_body(step_job *job, int32_t slot) {
  const step_body *body = &job->step->bodies.items[slot];
  if (!body->solver_body && !is_fixed(body)) carom_add_solver_body(job, slot);
  return body->solver_body;
}
// The solver takes such bodies to be at rest, so their share of a row's velocity goes into its target.
double carom_fixed_velocity(const step_job *job, int32_t slot_a, int32_t slot_b, carom_vec direction,
                            double lever_a, double lever_b);
// The least velocity of a point's row: at which it would neither close nor open, and at which its gap would
// just close.
double carom_still_target(const step_job *job, const step_contact *contact, int32_t point);
double carom_closing_target(const step_job *job, const step_contact *contact, int32_t point);
// How far the slowest point is below its target.
double carom_worst_shortfall(const step_job *job);
// As carom_solve, but a failure is remembered.
double carom_solve_job(const step_job *job, int32_t first, solver_goal goal);
// Copies the solver's impulses to contact i.
void carom_keep_impulses(const step_job *job, int32_t i);
// Sets `jammed` in the contacts that have reached their largest impulse. True if there are any.
bool carom_find_jams(const step_job *job);
// The velocity and spin that the solver has found for body i of `step->group`.
solver_body carom_solved_motion(const step_job *job, int32_t i);
void carom_unload_job(const step_job *job);

#endif
