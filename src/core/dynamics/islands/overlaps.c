#include "core/dynamics/islands/overlaps.h"

#define MOST_ROUNDS 16

// How much faster than its path a point must leave to be no deeper than `allowed`, in pixels a step.
static double shift_needed(const step_job *job, const step_contact *contact, const step_point *point,
                           double allowed) {
  const step_body *a = &job->step->bodies.items[contact->a], *b = &job->step->bodies.items[contact->b];
  const carom_vec normal = contact->normal;
  const double left = 1 - job->step->now, depth = -point->separation - allowed;
  double of_b = vec_dot(b->path, normal) + b->turn * vec_cross(point->arm_b, normal);
  if (contact->kind == CONTACT_CRUSHED && of_b > 0) return -CAROM_FAR;
  const double closing = of_b + contact->swing * job->step->dt - vec_dot(a->path, normal) -
                         a->turn * vec_cross(point->arm_a, normal);
  const double eased = clamp(depth, 0, CAROM_EASING_SHARE * max_of(depth, 0) + CAROM_EASING_STEP);
  return closing + min_of(depth, 0) / max_of(left, CAROM_EPSILON) + eased / max_of(left, LEAST_TIME_TO_EASE);
}

// Deep contacts may contradict each other, so each pushes only hard enough to move this much. A solid must be
// able to lift all that rests on the body in it.
static double moved_mass(const step_job *job, const step_contact *contact) {
  const step_body *a = &job->step->bodies.items[contact->a], *b = &job->step->bodies.items[contact->b];
  return is_solid(b) ? job->mass : a->mass + b->mass;
}

void carom_hold_overlaps(const step_job *job) {
  for (int32_t i = 0; i < job->count; i++) {
    const step_contact *contact = job_contact(job, i);
    for (int32_t k = 0; k < contact->count; k++) {
      solver_row *row = &job_rows(job, i)[k];
      row->target = min_of(shift_needed(job, contact, &contact->points[k], 0), 0) * (1 - job->step->now);
      row->impulse = 0;
    }
  }
}

bool carom_solve_overlaps(const step_job *job, bool is_exact) {
  const solver_system *system = job->system;
  // To undo an overlap is to turn the contacts round it, which under a great load upsets a heap more than it
  // helps.
  const double slop_of_load = is_exact ? 0 : CAROM_SLOP_OF_LOAD * job->load;
  bool is_too_deep = false, is_in_solid = false;
  double largest = 0;
  for (int32_t i = 0; i < job->count; i++) {
    const step_contact *contact = job_contact(job, i);
    solver_row *rows = job_rows(job, i);
    const double slop = i < job->first_on_solid
                            ? min_of(slop_of_load, CAROM_SLOP_OF_GIVE * min_of(contact->give, CAROM_GIVE))
                            : 0,
                 allowed = slop / 4;
    double most = 0;
    for (int32_t k = 0; k < contact->count; k++)
      most = max_of(most, rows[k].target = contact->jammed
                                               ? -CAROM_FAR
                                               : shift_needed(job, contact, &contact->points[k], allowed));
    is_too_deep |= most > max_of(slop - allowed, min_of(CAROM_SLOP, contact->give / 16));
    is_in_solid |= most > 0 && i >= job->first_on_solid;
    for (int32_t k = 0; k < contact->count; k++)
      rows[k].high = contact->kind == CONTACT_PLAIN ? INFINITY : moved_mass(job, contact) * most;
    job_constraint(job, i)->count = contact->count;
    largest = max_of(largest, most);
  }
  if (!is_too_deep && !is_in_solid) return false;
  // Between faces that are nearly parallel, a slight overlap would send a body far.
  for (solver_row *row = system->rows.items; row < system->rows.items + system->rows.count; row++)
    row->high = min_of(row->high, CAROM_CRUSH_RATIO * job->mass * largest);
  carom_clear_impulses(system);
  for (int32_t i = 1; i < system->bodies.count; i++) system->bodies.items[i] = (solver_body){0};
  const solver_goal goal = {1, 0, MOST_ROUNDS, 0};
  if (is_too_deep) carom_solve_job(job, system->joint_count, goal);
  // Whatever is left of the error goes between the dynamic bodies, so that none sinks into a solid.
  carom_solve_job(job, system->joint_count + job->first_on_solid, goal);
  return true;
}
