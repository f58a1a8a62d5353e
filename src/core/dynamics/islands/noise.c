#include "core/dynamics/islands/noise.h"

// The velocity of the island as a whole: its mean, as far as the solids that bear it allow.
static carom_vec drift_of(const step_job *job) {
  const solver_system *system = job->system;
  carom_vec drift = {0, 0};
  for (int32_t i = 1; i < system->bodies.count; i++)
    drift = vec_step(drift, system->bodies.items[i].velocity,
                     1 / (system->masses.items[i].inverse_mass * job->mass));
  for (int32_t i = job->first_on_solid; i < job->count; i++) {
    const solver_constraint *c = job_constraint(job, i);
    const double load = normal_impulse(system, c);
    for (int32_t k = 0; k < c->count && load > 0; k++) {
      const solver_row *row = &rows_of(system, c)[k];
      const double target = k < c->normals ? carom_still_target(job, job_contact(job, i), k) : row->target;
      if (k < c->normals || fabs(row->impulse) < row->friction * load)
        drift = vec_step(drift, row->direction, target - vec_dot(drift, row->direction));
    }
  }
  return drift;
}

void carom_drop_noise(const step_job *job, double error) {
  const carom_vec drift = drift_of(job);
  // The error varies from step to step, and alone would now and then set a heap at rest twitching.
  const double noise = max_of(CAROM_NOISE_OF_ERROR * error, CAROM_NOISE_OF_LOAD * job->load * job->unit);
  for (int32_t i = 0; i < job->step->group.count; i++) {
    const step_body *body = &job->step->bodies.items[job->step->group.items[i]];
    solver_body *motion = &job->system->bodies.items[i + 1];
    const double speed = vec_length(vec_sub(motion->velocity, drift)) + fabs(motion->spin) * body->radius;
    if (speed < min_of(noise, CAROM_NOISE_OF_KICK * vec_length(body->kick)))
      *motion = (solver_body){drift, 0};
  }
}
