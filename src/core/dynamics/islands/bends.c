#include "core/dynamics/islands/bends.h"

// Of `a`, as `b` sees it.
static solver_body relative_motion(const step_contact *contact, const step_body *b, solver_body of_a) {
  const carom_vec offset = vec_sub(contact->points->arm_b, contact->points->arm_a);
  return (solver_body){vec_step(vec_sub(of_a.velocity, b->velocity), vec_perp(offset), -b->spin),
                       of_a.spin - b->spin};
}

// A step's acceleration all comes at its start. With this part of it left out, the energy that a body has
// at the end of the step does not depend on when in the step it is turned.
static solver_body motion_before(const step_job *job, const step_body *body) {
  return (solver_body){vec_step(body->velocity, body->kick, 2 * job->step->now - 1), body->spin};
}

// It must be fast enough to climb, and go along the face rather than into it.
static bool is_sliding(const step_job *job, const step_contact *contact) {
  const step_body *a = &job->step->bodies.items[contact->a], *b = &job->step->bodies.items[contact->b];
  const carom_vec velocity = relative_motion(contact, b, motion_before(job, a)).velocity;
  const double along = fabs(vec_cross(contact->normal, velocity));
  return !a->walker && along > max_of(2 * vec_length(a->kick), CAROM_SAME_CONTACT * vec_length(velocity));
}

// Where a flat side spans a bend, it may give a normal of its own, which is further from the faces'.
static bool form_bend(const step_contact *p, const step_contact *q) {
  const double agreement = vec_dot(p->normal, q->normal);
  return agreement >= (p->count + q->count > 2 ? CAROM_SAME_CONTACT : CAROM_SMOOTH_JOINT) &&
         agreement <= 1 - CAROM_FACE_MATCH;
}

bool carom_mark_bends(const step_job *job) {
  bool any = false;
  // The contacts of one body come together.
  for (int32_t i = job->first_on_solid, first = i; i < job->count; i++) {
    step_contact *contact = job_contact(job, i);
    if (job_contact(job, first)->a != contact->a) first = i;
    for (int32_t j = first; j < job->count && job_contact(job, j)->a == contact->a && !contact->is_bend; j++)
      contact->is_bend = form_bend(job_contact(job, j), contact) && is_sliding(job, contact);
    if (contact->is_bend) contact->bounce = 0;
    any |= contact->is_bend;
  }
  return any;
}

static double approach_of(const step_job *job, int32_t i, int32_t point, const solver_body *motion) {
  return carom_still_target(job, job_contact(job, i), point) -
         velocity_of_row(&job_rows(job, i)[point], motion, &(solver_body){0});
}

// An impulse P whose point closes at u before it and at u' after it takes the energy  P (u + u') / 2.
static double energy_taken(const step_job *job, int32_t i) {
  const step_contact *contact = job_contact(job, i);
  const solver_body before = motion_before(job, &job->step->bodies.items[contact->a]),
                    *after = &job->system->bodies.items[job_constraint(job, i)->a];
  double energy = 0;
  for (int32_t k = 0; k < contact->count; k++)
    energy +=
        job_rows(job, i)[k].impulse * (approach_of(job, i, k, &before) + approach_of(job, i, k, after)) / 2;
  return energy;
}

// Scales the motion that a body has relative to the solid of its contact i.
static void give_energy(const step_job *job, int32_t i, double gift) {
  const step_contact *contact = job_contact(job, i);
  const solver_mass mass = job->system->masses.items[job_constraint(job, i)->a];
  solver_body *body = &job->system->bodies.items[job_constraint(job, i)->a];
  solver_body motion = relative_motion(contact, &job->step->bodies.items[contact->b], *body);
  if (mass.inverse_inertia == 0) motion.spin = 0;
  const double energy = (vec_dot(motion.velocity, motion.velocity) / mass.inverse_mass +
                         motion.spin * motion.spin / (mass.inverse_inertia + CAROM_TINY)) /
                        2;
  const double gain = sqrt(1 + clamp(gift / (energy + CAROM_TINY), -1, 1)) - 1;
  *body = (solver_body){vec_step(body->velocity, motion.velocity, gain), body->spin + motion.spin * gain};
}

void carom_keep_speed_at_bends(const step_job *job) {
  for (int32_t i = job->first_on_solid; i < job->count;) {
    const int32_t slot = job_contact(job, i)->a;
    const step_body *body = &job->step->bodies.items[slot];
    int32_t bend = -1;
    double taken = 0;
    for (; i < job->count && job_contact(job, i)->a == slot; i++) {
      // What a bend takes may have come back already, through another contact.
      const double energy = energy_taken(job, i);
      taken += job_contact(job, i)->is_bend ? energy : min_of(energy, 0);
      if (job_contact(job, i)->is_bend) bend = i;
    }
    // A body that has sunk into something is lifted out for nothing, which must not add up.
    const double lift = body->mass * vec_length(body->kick) * job->unit * body->sink;
    if (bend >= 0) give_energy(job, bend, taken - clamp(taken, 0, lift));
  }
}
