#include "core/dynamics/joints/arcs.h"

#include "core/dynamics/joints/members.h"
#include "core/dynamics/joints/poses.h"

void carom_follow_paths(const step_job *job) {
  carom_step *step = job->step;
  if (!STEP_RESERVE(step, motions, job->system->bodies.count)) return;
  for (int32_t i = 0; i < step->group.count; i++) {
    const step_body *body = &step->bodies.items[step->group.items[i]];
    step->motions.items[i + 1] =
        joint_motion_of(vec_scale(body->path, 1 - step->now), body->turn * (1 - step->now));
  }
}

static joint_motion motion_of(const carom_step *step, int32_t slot, double time) {
  const step_body *body = &step->bodies.items[slot];
  return body->solver_body ? step->motions.items[body->solver_body]
                           : joint_motion_of(vec_scale(body->path, time), body->turn * time);
}

void carom_measure_moved(const step_job *job, const step_joint *joint, double time, joint_measures *out) {
  const joint_motion a = motion_of(job->step, joint->a, time), b = motion_of(job->step, joint->b, time);
  carom_measure_joint(job->step, joint, &a, &b, out);
}

// A turn that is too large has no such solution. Allowing for only a part of its arc loses energy, which is
// safe.
static double share_of_arc(const step_joint *joint, const joint_motion *a, const joint_motion *b,
                           bool has_length) {
  const double of_a = vec_manhattan(joint->pose.arm_a) > CAROM_SLOP ? fabs(a->turn) : 0,
               of_b = vec_manhattan(joint->pose.arm_b) > CAROM_SLOP ? fabs(b->turn) : 0;
  const double of_line =
      has_length ? vec_length(vec_sub(a->shift, b->shift)) / (vec_length(joint->pose.offset) + CAROM_SLOP)
                 : 0;
  return CAROM_JOINT_STEP_TURN / max_of(max_of(of_a, of_b), max_of(of_line, CAROM_JOINT_STEP_TURN));
}

static double bend_rows(const step_job *job, const step_joint *joint) {
  const carom_step *step = job->step;
  joint_motion a = motion_of(step, joint->a, 1), b = motion_of(step, joint->b, 1);
  const double share = share_of_arc(joint, &a, &b, joint_type_of(record_of(step, joint)->type)->has_length);
  if (share < 1) {
    a = joint_motion_of(vec_scale(a.shift, share), a.turn * share);
    b = joint_motion_of(vec_scale(b.shift, share), b.turn * share);
  }
  joint_measures end;
  carom_measure_joint(step, joint, &a, &b, &end);
  double worst = 0;
  for (int32_t k = joint->first_row; k < joint->first_row + joint->row_count; k++) {
    step_joint_row *meaning = &step->joint_rows.items[k];
    solver_row *row = &job->system->rows.items[k];
    if (meaning->condition > JOINT_MAX) continue;
    const double straight =
        velocity_of_row(row, &(solver_body){a.shift, a.turn}, &(solver_body){b.shift, b.turn});
    const double curve =
        (meaning->value + straight - carom_measure_of(step, joint, &end, meaning->condition).value) *
        job->unit;
    // A limit that is not reached does not count.
    if (row->impulse != 0 || meaning->condition < JOINT_MIN)
      worst = max_of(worst, fabs(curve - meaning->curve));
    row->target += curve - meaning->curve;
    meaning->curve = curve;
  }
  return worst;
}

double carom_allow_for_arcs(const step_job *job) {
  carom_step *step = job->step;
  if (!STEP_RESERVE(step, motions, job->system->bodies.count)) return 0;
  for (int32_t i = 1; i < job->system->bodies.count; i++) {
    const solver_body *body = &job->system->bodies.items[i];
    step->motions.items[i] = joint_motion_of(vec_within_limits(vec_scale(body->velocity, step->dt)),
                                             within_limits(body->spin * step->dt));
  }
  double worst = 0;
  for (int32_t i = 0; i < job->joint_count; i++)
    if (record_of(step, job_joint(job, i))->type != CAROM_DRAG)
      worst = max_of(worst, bend_rows(job, job_joint(job, i)));
  return worst;
}

static solver_body motion_before(const step_body *body) { return (solver_body){body->velocity, body->spin}; }

bool carom_arcs_add_energy(const step_job *job, double most) {
  const carom_step *step = job->step;
  double work = 0, energy = 0;
  for (int32_t i = 0; i < job->joint_count; i++) {
    const step_joint *joint = job_joint(job, i);
    const solver_body a = motion_before(&step->bodies.items[joint->a]),
                      b = motion_before(&step->bodies.items[joint->b]);
    for (int32_t k = joint->first_row; k < joint->first_row + joint->row_count; k++) {
      const solver_row *row = &job->system->rows.items[k];
      const double curve = step->joint_rows.items[k].curve;
      if (curve != 0) work += row->impulse * (velocity_of_row(row, &a, &b) + curve) / 2;
    }
  }
  for (int32_t i = 0; i < step->group.count && work > 0; i++) {
    const step_body *body = &step->bodies.items[step->group.items[i]];
    energy += body->mass * vec_dot(body->velocity, body->velocity) / 2;
    if (body->inverse_inertia > 0) energy += body->spin * body->spin / body->inverse_inertia / 2;
  }
  return work > most * energy;
}

void carom_forget_arcs(const step_job *job) {
  const step_joint *last = job_joint(job, job->joint_count - 1);
  for (int32_t k = 0; k < last->first_row + last->row_count; k++) {
    job->system->rows.items[k].target -= job->step->joint_rows.items[k].curve;
    job->step->joint_rows.items[k].curve = 0;
  }
}
