#include "core/dynamics/islands/energy.h"

#include "core/dynamics/contacts/pieces.h"
#include "core/dynamics/contacts/warm_start.h"

// Of `a`, as `b` sees it.
static solver_body relative_motion(const carom_step *step, const step_body *a, const step_body *b,
                                   solver_body of_a) {
  const carom_vec offset = centre_offset(a, b, step->now);
  return (solver_body){vec_step(vec_sub(of_a.velocity, b->velocity), vec_perp(offset), -b->spin),
                       of_a.spin - b->spin};
}

// A step's acceleration all comes at its start. With this part of it left out, the energy that a body has
// at the end of the step does not depend on when in the step it is turned.
static solver_body motion_before(const step_job *job, const step_body *body) {
  return (solver_body){vec_step(body->velocity, body->kick, 2 * job->step->now - 1), body->spin};
}

// It must be fast enough to climb, and go along the face rather than into it.
static bool goes_along(const step_body *a, carom_vec normal, carom_vec velocity) {
  return fabs(vec_cross(normal, velocity)) >
         max_of(2 * vec_length(a->kick), CAROM_SAME_CONTACT * vec_length(velocity));
}

// A wheel's centre follows the surface, but of a long body only the ends do.
static bool is_sliding(const step_job *job, const step_contact *contact) {
  const step_body *a = &job->step->bodies.items[contact->a], *b = &job->step->bodies.items[contact->b];
  const solver_body motion = relative_motion(job->step, a, b, motion_before(job, a));
  const carom_vec of_point = vec_step(motion.velocity, vec_perp(contact->points->arm_a), motion.spin);
  return !a->walker && (goes_along(a, contact->normal, motion.velocity) ||
                        (can_tumble(a) && goes_along(a, contact->normal, of_point)));
}

// Where a flat side spans a bend, it may give a normal of its own, which is further from the faces'.
static bool form_bend(carom_vec normal, int32_t count, const step_contact *contact) {
  const double agreement = vec_dot(normal, contact->normal);
  return agreement >= (count + contact->count > 2 ? CAROM_SAME_CONTACT : CAROM_SMOOTH_JOINT) &&
         agreement <= 1 - CAROM_FACE_MATCH;
}

// Overhead, a track bears no load. Where either body turns, one face may give many normals.
static bool turns_from_last_face(const step_job *job, const step_contact *contact) {
  const step_body *a = &job->step->bodies.items[contact->a], *b = &job->step->bodies.items[contact->b];
  return job->stage == JOB_IMPACT && !can_tumble(a) && b->turn == 0 && form_bend(a->last_face, 1, contact);
}

// Those that bounce_timing.h cannot even out.
static bool has_untimed_bounces(const step_job *job, const step_contact *contact) {
  const step_body *a = &job->step->bodies.items[contact->a];
  return contact->bounce == 1 && contact->friction == 0 && (can_tumble(a) || a->held);
}

void carom_mark_lossless_contacts(step_job *job) {
  // The contacts of one body come together.
  for (int32_t i = job->first_on_solid, first = i; i < job->count; i++) {
    step_contact *contact = job_contact(job, i);
    if (job_contact(job, first)->a != contact->a) first = i;
    for (int32_t j = first; j < job->count && job_contact(job, j)->a == contact->a && !contact->is_bend; j++)
      contact->is_bend = form_bend(job_contact(job, j)->normal, job_contact(job, j)->count, contact) &&
                         is_sliding(job, contact);
    // The face that it has just left may be out of reach.
    if (!contact->is_bend)
      contact->is_bend = is_sliding(job, contact) &&
                         (carom_turns_from_load(job->step, contact) || turns_from_last_face(job, contact));
    contact->keeps_energy = contact->is_bend || has_untimed_bounces(job, contact);
    job->keeps_energy |= contact->keeps_energy;
    if (contact->is_bend) contact->bounce = 0;
  }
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

// The height that a path gains over the velocity, as when it lifts a body out of an overlap.
static double energy_of_shift(const step_job *job, const step_body *body) {
  return body->mass * (1 - job->step->now) *
         vec_dot(body->kick, vec_step(body->velocity, body->path, -job->unit));
}

void carom_note_energy_taken(const step_job *job) {
  for (int32_t i = job->first_on_solid, last = 0; i < job->count && job->keeps_energy; i++) {
    const step_contact *contact = job_contact(job, i);
    step_body *body = &job->step->bodies.items[contact->a];
    if (contact->a != last) body->energy_due = energy_of_shift(job, body);
    last = contact->a;
    // What one contact takes may have come back already, through another.
    body->energy_due += min_of(energy_taken(job, i), contact->keeps_energy ? INFINITY : 0);
  }
}

static solver_body free_motion(const carom_step *step, const step_body *a, const step_body *b) {
  solver_body motion = relative_motion(step, a, b, (solver_body){a->velocity, a->spin});
  if (a->inverse_inertia == 0) motion.spin = 0;
  return motion;
}

// Scales the motion of some bodies relative to the solid by s. Their energy is then  s^2 K + s L,  where K is
// the kinetic energy, and L is the term that makes it constant in free fall under semi-implicit Euler.
static void give_energy(const carom_step *step, const int32_t *slots, int32_t count, const step_body *solid,
                        double gift) {
  double twice_kinetic = CAROM_TINY, twice_lead = 0;
  for (int32_t i = 0; i < count; i++) {
    const step_body *body = &step->bodies.items[slots[i]];
    const solver_body motion = free_motion(step, body, solid);
    twice_kinetic += body->mass * vec_dot(motion.velocity, motion.velocity) +
                     motion.spin * motion.spin / (body->inverse_inertia + CAROM_TINY);
    twice_lead += body->mass * vec_dot(motion.velocity, body->kick);
  }
  const double half_slope = 1 + twice_lead / 2 / twice_kinetic;
  if (!(fabs(half_slope - 1) < CAROM_SCALABLE_MOTION)) return;
  const double gain =
      half_slope * (sqrt(1 + clamp(2 * gift / twice_kinetic / (half_slope * half_slope), -1, 1)) - 1);
  for (int32_t i = 0; i < count; i++) {
    step_body *body = &step->bodies.items[slots[i]];
    const solver_body motion = free_motion(step, body, solid);
    body->velocity = vec_within_limits(vec_step(body->velocity, motion.velocity, gain));
    body->spin = within_limits(body->spin + motion.spin * gain);
  }
}

void carom_restore_energy(const step_job *job) {
  const carom_step *step = job->step;
  const step_body *bodies = step->bodies.items, *under_joints = NULL;
  double due_to_joints = 0;
  for (int32_t i = job->first_on_solid, last = 0; i < job->count && job->keeps_energy; i++) {
    const step_contact *contact = job_contact(job, i);
    // With no rebound, it would be the speed along a floor that paid for a lift's change of pace.
    if (!(contact->is_bend || (contact->keeps_energy && contact->rebounds)) || contact->a == last) continue;
    const step_body *body = &bodies[last = contact->a];
    const double due = body->energy_due - energy_of_shift(job, body);
    if (body->flags & BODY_JOINTED) {
      due_to_joints += due;
      under_joints = &bodies[contact->b];
    } else {
      give_energy(step, &contact->a, 1, &bodies[contact->b], due);
    }
  }
  // Joints hold only if all of their bodies are scaled alike.
  if (under_joints) give_energy(step, step->group.items, step->group.count, under_joints, due_to_joints);
}
