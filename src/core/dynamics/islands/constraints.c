#include "core/dynamics/islands/constraints.h"

#include "core/dynamics/joints/conditions.h"
#include "core/dynamics/replay.h"

// An island's rounds are for a heap of this many contacts, under a load of this many pixels a step. With too
// few, a deeper one sinks until all of its contacts are impacts.
#define USUAL_CONTACTS 3000.0
#define USUAL_LOAD 100
#define MOST_DEPTH 6

static solver_body motion_of(const step_job *job, const step_body *body) {
  if (job->stage == JOB_PROJECTION) return (solver_body){0};
  if (!job->of_paths && (is_solid(body) || !is_fixed(body))) return (solver_body){body->velocity, body->spin};
  return (solver_body){vec_scale(body->path, job->unit), body->turn * job->unit};
}

void carom_add_solver_body(step_job *job, int32_t slot) {
  carom_step *step = job->step;
  step_body *body = &step->bodies.items[slot];
  solver_system *system = job->system;
  const solver_body motion = system->bodies.items[system->bodies.count] = motion_of(job, body);
  system->masses.items[system->bodies.count] = (solver_mass){body->inverse_mass, body->inverse_inertia};
  step->group.items[step->group.count++] = slot;
  job->mass += body->mass;
  job->noise = max_of(job->noise, CAROM_SPEED_NOISE *
                                      (vec_manhattan(motion.velocity) + fabs(motion.spin) * body->radius));
  body->solver_body = system->bodies.count++;
}

double carom_fixed_velocity(const step_job *job, int32_t slot_a, int32_t slot_b, carom_vec direction,
                            double lever_a, double lever_b) {
  const step_body *a = &job->step->bodies.items[slot_a], *b = &job->step->bodies.items[slot_b];
  double velocity = 0;
  if (is_fixed(b) && (b->moving || !is_solid(b))) {
    const solver_body motion = motion_of(job, b);
    velocity += vec_dot(direction, motion.velocity) + lever_b * motion.spin;
  }
  if (is_fixed(a)) {
    const solver_body motion = motion_of(job, a);
    velocity -= vec_dot(direction, motion.velocity) + lever_a * motion.spin;
  }
  return velocity;
}

static double solid_speed(const step_job *job, const step_contact *contact, int32_t point) {
  const step_point *at = &contact->points[point];
  return carom_fixed_velocity(job, contact->a, contact->b, contact->normal,
                              vec_cross(at->arm_a, contact->normal), vec_cross(at->arm_b, contact->normal));
}

double carom_still_target(const step_job *job, const step_contact *contact, int32_t point) {
  const double speed = solid_speed(job, contact, point);
  // What has crushed a body goes on into it.
  return contact->kind == CONTACT_CRUSHED ? min_of(speed, 0) : speed;
}

// The speed that shuts a point's gap by the end of the step.
static double closing_speed(const step_job *job, const step_point *point) {
  return min_of(max_of(point->separation, 0) * job->unit / max_of(1 - job->step->now, CAROM_EPSILON),
                CAROM_FAR);
}

double carom_closing_target(const step_job *job, const step_contact *contact, int32_t point) {
  return carom_still_target(job, contact, point) - closing_speed(job, &contact->points[point]);
}

static void load_contact(step_job *job, const step_contact *contact) {
  const step_body *a = &job->step->bodies.items[contact->a], *b = &job->step->bodies.items[contact->b];
  const step_point *points = contact->points;
  const carom_vec normal = contact->normal;
  const bool has_friction = !job->of_paths && job->stage != JOB_PROJECTION;
  const int32_t of_a = load_body(job, contact->a), of_b = load_body(job, contact->b);
  solver_row *const rows = &job->system->rows.items[job->system->rows.count], *row = rows;
  for (int32_t i = 0; i < contact->count; i++) {
    *row++ = (solver_row){normal,
                          vec_cross(points[i].arm_a, normal),
                          vec_cross(points[i].arm_b, normal),
                          0 - closing_speed(job, &points[i]),
                          points[i].impulse,
                          .high = INFINITY};
  }
  // Both points lie on one tangent, so one row of friction serves both.
  if (contact->friction > 0 && has_friction) {
    *row++ =
        (solver_row){vec_perp(normal),       vec_dot(points->arm_a, normal), vec_dot(points->arm_b, normal),
                     contact->surface_speed, contact->friction_impulse,      .friction = contact->friction};
  }
  // With the distance to the contact as its lever, the rolling row is in the same units as the others.
  if (contact->rolling_friction > 0 && has_friction) {
    const double radius = max_of(a->inverse_inertia > 0 ? vec_length(points->arm_a) : 0,
                                 b->inverse_inertia > 0 ? vec_length(points->arm_b) : 0);
    *row++ = (solver_row){
        {0, 0}, radius, radius, 0, contact->rolling_impulse, .friction = contact->rolling_friction};
  }
  const int32_t count = (int32_t)(row - rows);
  // Only a body that the solver cannot move adds to the targets.
  for (int32_t k = 0; k < count && !(of_a && of_b); k++)
    rows[k].target += k < contact->count
                          ? carom_still_target(job, contact, k)
                          : carom_fixed_velocity(job, contact->a, contact->b, rows[k].direction,
                                                 rows[k].lever_a, rows[k].lever_b);
  carom_add_constraint(job->system, of_a, of_b, count, contact->count);
  job->load = max_of(job->load, rows->impulse * rows->response * job->step->dt);
  job->has_moving_solid |= b->moving;
}

void carom_keep_impulses(const step_job *job, int32_t i) {
  step_contact *contact = job_contact(job, i);
  const solver_row *row = job_rows(job, i);
  for (int32_t k = 0; k < contact->count; k++) contact->points[k].impulse = row++->impulse;
  if (contact->friction > 0) contact->friction_impulse = row++->impulse;
  if (contact->rolling_friction > 0) contact->rolling_impulse = row->impulse;
}

double carom_worst_shortfall(const step_job *job) {
  double worst = 0;
  for (int32_t i = 0; i < job->count; i++) {
    const solver_constraint *c = job_constraint(job, i);
    const solver_row *rows = job_rows(job, i);
    for (int32_t k = 0; k < c->normals; k++)
      worst = max_of(worst, rows[k].target - row_velocity(job->system, c, &rows[k]));
  }
  return worst;
}

static void limit_impulse(const step_job *job, int32_t i, double most) {
  for (int32_t k = 0; k < job_constraint(job, i)->normals; k++) job_rows(job, i)[k].high = most;
}

static double advance_of(const step_job *job, const step_contact *contact) {
  const step_body *b = &job->step->bodies.items[contact->b];
  return b->moving && contact->kind != CONTACT_CRUSHED
             ? max_of(solid_speed(job, contact, 0), solid_speed(job, contact, contact->count - 1))
             : 0;
}

// A solid that moves can leave a body nowhere to go. With a cap on its impulse the constraints always have a
// solution, and reaching the cap proves the jam. A character in the way has a lower cap, so it gives way
// first.
static void limit_pushes(const step_job *job) {
  double speed = 0;
  for (int32_t i = 0; i < job->count; i++) speed = max_of(speed, advance_of(job, job_contact(job, i)));
  if (speed <= job->noise) return;
  speed = max_of(speed, carom_worst_shortfall(job));
  for (int32_t i = 0; i < job->count; i++) {
    const step_contact *contact = job_contact(job, i);
    const step_body *b = &job->step->bodies.items[contact->b];
    const bool advances = advance_of(job, contact) > job->noise;
    if (carom_yields(job->step, b, advances))
      limit_impulse(job, i, CAROM_YIELD_RATIO * job->mass * speed);
    else if (advances)
      limit_impulse(job, i, CAROM_CRUSH_RATIO * job->mass * speed);
  }
}

bool carom_load_job(step_job *job) {
  carom_step *step = job->step;
  job->system = &step->solver.system;
  step->group.count = 0;
  const int32_t of_joints = JOINT_CONSTRAINTS * job->joint_count, count = job->count + of_joints;
  if (!STEP_RESERVE(step, group, 2 * count) || !STEP_RESERVE(step, joint_rows, MOST_ROWS * of_joints) ||
      !carom_solver_reset(&step->solver, count))
    return !(step->failed = true);
  job->unit = min_of(1 / step->dt, CAROM_FAR);
  job->mass = job->noise = job->load = 0;
  if (job->joint_count) carom_load_joints(job);
  job->has_moving_solid = false;
  for (int32_t i = 0; i < job->count; i++) load_contact(job, job_contact(job, i));
  if (job->stage == JOB_PROJECTION) return !step->failed;
  if (job->has_moving_solid) limit_pushes(job);
  if (job->joint_count) carom_limit_joints(job);
  return !step->failed;
}

double carom_solve_job(const step_job *job, int32_t first, solver_goal goal) {
  if (job->is_partial) goal.noise += CAROM_SLOP * goal.unit;
  if (job->stage == JOB_ISLAND) {
    const double depth = max_of(sqrt(job->count / USUAL_CONTACTS), job->load / USUAL_LOAD);
    goal.most_rounds = (int32_t)(goal.most_rounds * clamp(depth, 1, MOST_DEPTH));
  }
  const double error = carom_solve(&job->step->solver, first, goal);
  job->step->failed |= error == INFINITY;
  return error;
}

bool carom_find_jams(const step_job *job) {
  bool any = false;
  for (int32_t i = 0; i < job->count && job->has_moving_solid; i++) {
    if (normal_impulse(job->system, job_constraint(job, i)) >=
        job_rows(job, i)->high * (1 - CAROM_FLOAT_REFINEMENT))
      any = job_contact(job, i)->jammed = true;
  }
  return any;
}

static double without_noise(double value, double noise) {
  return fabs(value) > noise ? within_limits(value) : 0;
}

solver_body carom_solved_motion(const step_job *job, int32_t i) {
  const step_body *body = &job->step->bodies.items[job->step->group.items[i]];
  const solver_body *solved = &job->system->bodies.items[i + 1];
  return (solver_body){
      {without_noise(solved->velocity.x, job->noise), without_noise(solved->velocity.y, job->noise)},
      without_noise(solved->spin, job->noise / (body->radius + 1))};
}

void carom_unload_job(const step_job *job) {
  for (int32_t i = 0; i < job->step->group.count; i++)
    job->step->bodies.items[job->step->group.items[i]].solver_body = 0;
}
