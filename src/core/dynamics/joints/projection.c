#include "core/dynamics/joints/projection.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/islands/overlaps.h"
#include "core/dynamics/joints/arcs.h"
#include "core/dynamics/joints/members.h"
#include "core/dynamics/joints/poses.h"

// Past its first pass, an island may spend this many visits to joints, in up to this many passes.
#define SPARE_VISITS 1000
#define MOST_PASSES 8
#define MOST_ROUNDS 24
#define MOST_HALVINGS 4

// How far a condition is from holding, less what its load may stretch it by, and what is excused.
static double error_of(const step_job *job, const step_joint *joint, const joint_measures *measures,
                       int32_t condition) {
  const carom_step *step = job->step;
  const double value = carom_measure_of(step, joint, measures, condition).value;
  const double stretch =
      joint->excused +
      2 * CAROM_JOINT_SOFTNESS * fabs(joint->impulses[condition]) * step->dt *
          (step->bodies.items[joint->a].inverse_mass + step->bodies.items[joint->b].inverse_mass);
  return value - clamp(value, -stretch, condition >= JOINT_MIN ? INFINITY : stretch);
}

// The errors at the ends of the paths: the largest in `x`, and the sum of their squares in `y`.
static carom_vec errors_of(const step_job *job) {
  carom_vec errors = {0, 0};
  carom_follow_paths(job);
  for (int32_t i = 0; i < job->joint_count && !job->step->failed; i++) {
    step_joint *joint = job_joint(job, i);
    joint->error = 0;
    if (joint->broken || record_of(job->step, joint)->type == CAROM_DRAG) continue;
    joint_measures measures;
    carom_measure_moved(job, joint, 1 - job->step->now, &measures);
    for (int32_t k = joint->first_row; k < joint->first_row + joint->row_count; k++) {
      const int32_t condition = job->step->joint_rows.items[k].condition;
      const double error = condition <= JOINT_MAX ? error_of(job, joint, &measures, condition) : 0;
      joint->error = max_of(joint->error, fabs(error));
      errors = vec(max_of(errors.x, joint->error), errors.y + error * error);
    }
  }
  return errors;
}

// The solver's velocities become the shifts for the rest of the step, in pixels.
static void solve_shifts(step_job *job) {
  const carom_step *step = job->step;
  carom_unload_job(job);
  if (!carom_load_job(job)) return;
  for (int32_t i = 0; i < job->joint_count; i++) {
    const step_joint *joint = job_joint(job, i);
    joint_measures measures;
    carom_measure_moved(job, joint, 1 - step->now, &measures);
    for (int32_t k = joint->first_row; k < joint->first_row + joint->row_count; k++) {
      const step_joint_row *meaning = &step->joint_rows.items[k];
      if (meaning->condition > JOINT_MAX) continue;
      const bool has_room = meaning->condition >= JOINT_MIN && meaning->value > 0;
      job->system->rows.items[k].target =
          has_room ? -meaning->value : -error_of(job, joint, &measures, meaning->condition);
    }
  }
  carom_hold_overlaps(job);
  carom_solve_job(job, 0, (solver_goal){1, CAROM_SLOP / 16, MOST_ROUNDS, 0});
  carom_solve_job(job, job->system->joint_count + job->first_on_solid, (solver_goal){1, 0, MOST_ROUNDS, 0});
}

static void shift_paths(const step_job *job, double share) {
  carom_step *step = job->step;
  for (int32_t i = 0; i < step->group.count; i++) {
    step_body *body = &step->bodies.items[step->group.items[i]];
    carom_change_path(step, body);
    body->path = vec_step(body->path, job->system->bodies.items[i + 1].velocity, share);
    body->turn += job->system->bodies.items[i + 1].spin * share;
  }
}

// The part of the shifts for which their straight lines can be trusted.
static double trusted_share(const step_job *job) {
  double largest = CAROM_JOINT_SHIFT_TURN;
  for (int32_t i = 1; i < job->system->bodies.count; i++) {
    const solver_body *shift = &job->system->bodies.items[i];
    largest = max_of(largest, max_of(fabs(shift->spin), vec_manhattan(shift->velocity) / CAROM_MAX_NUMBER));
  }
  return CAROM_JOINT_SHIFT_TURN / largest;
}

// The largest error at the time of the job, which costs next to nothing to find.
static double present_error(const step_job *job) {
  const step_joint *last = job_joint(job, job->joint_count - 1);
  double worst = 0;
  for (int32_t k = 0; k < last->first_row + last->row_count; k++) {
    const step_joint_row *row = &job->step->joint_rows.items[k];
    if (row->condition <= JOINT_MAX)
      worst = max_of(worst, row->condition < JOINT_MIN ? fabs(row->value) : -row->value);
  }
  return worst;
}

static void close_joints(step_job *job) {
  const double left = 1 - job->step->now;
  const int32_t passes = min_int(1 + SPARE_VISITS / job->joint_count, MOST_PASSES);
  carom_vec errors = errors_of(job);
  for (int32_t pass = 0; pass < passes && errors.x > CAROM_SLOP && left > CAROM_SAME_SIZE; pass++) {
    job->opening = errors.x;
    solve_shifts(job);
    if (job->step->failed) return;
    // Joints that contradict each other, or a wall, have no better place to go.
    double share = trusted_share(job) / max_of(left, LEAST_TIME_TO_EASE);
    const double before = errors.y;
    shift_paths(job, share);
    for (int halvings = 0; !((errors = errors_of(job)).y < before * (1 - CAROM_JOINT_PROGRESS)); halvings++) {
      shift_paths(job, halvings < MOST_HALVINGS ? -(share /= 2) : -share);
      if (halvings == MOST_HALVINGS) return;
    }
  }
}

void carom_project_joints(step_job *job, bool is_exact) {
  // A pair that has jammed is ignored for the rest of the step, and would be drawn through each other.
  for (int32_t k = 0; k < job->count; k++)
    for (int32_t i = 0; i < job->joint_count && job_contact(job, k)->jammed; i++)
      job_joint(job, i)->excused = CAROM_FAR;
  if (!is_exact && present_error(job) <= CAROM_JOINT_SLOP) return;
  job->stage = JOB_PROJECTION;
  close_joints(job);
  // What could not be closed is left to the next step. Trying again after each impact would only cause more.
  for (int32_t i = 0; i < job->joint_count; i++) job_joint(job, i)->excused += job_joint(job, i)->error;
}
