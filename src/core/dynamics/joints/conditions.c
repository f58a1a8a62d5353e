#include "core/dynamics/joints/conditions.h"

#include "core/dynamics/joints/arcs.h"
#include "core/dynamics/joints/members.h"
#include "core/dynamics/joints/poses.h"
#include "core/dynamics/joints/stiffness.h"
#include "core/world/parts.h"

// A drag is a spring of this many radians a step.
#define DRAG_SWING 1.0

typedef struct loading {
  const step_job *job;
  step_joint *joint;
  const carom_joint_record *record;
  solver_constraint bodies; // only `a` and `b`
  joint_measures measures;
  double dt;
} loading;

// Starts a row that holds its measure still. NULL if neither body can move that way.
static solver_row *add_row(loading *self, int32_t condition) {
  const step_job *job = self->job;
  step_joint *joint = self->joint;
  const joint_measure measure = carom_measure_of(job->step, joint, &self->measures, condition);
  const int32_t place = joint->first_row + joint->row_count;
  solver_row *row = &job->system->rows.items[place];
  // A joint that is about to break must yield in that very step.
  const double most = vec_is_zero(measure.direction) || job->stage == JOB_PROJECTION
                          ? INFINITY
                          : self->record->settings.break_force * self->dt * (1 + CAROM_FLOAT_REFINEMENT);
  *row = (solver_row){measure.direction, measure.lever_a, measure.lever_b, .low = -most, .high = most};
  row->response = row_response(job->system, &self->bodies, row, row);
  if (row->response < CAROM_TINY) return NULL;
  if (job->stage != JOB_PROJECTION)
    row->target = carom_fixed_velocity(job, joint->a, joint->b, row->direction, row->lever_a, row->lever_b);
  if (job->stage == JOB_ISLAND && condition < JOINT_FORCES)
    row->impulse = self->record->forces[condition] * self->dt;
  job->step->joint_rows.items[place] = (step_joint_row){measure.value, 0, condition};
  joint->row_count++;
  return row;
}

static double value_of(const loading *self, const solver_row *row) {
  return self->job->step->joint_rows.items[row - self->job->system->rows.items].value;
}

static void bound(solver_row *row, double low, double high) {
  const double least = clamp(low, row->low, row->high);
  row->high = clamp(high, row->low, row->high);
  row->low = least;
  row->impulse = clamp(row->impulse, row->low, row->high);
}

// A rigid condition or a limit. Neither undoes an error, which is left to projection.h and so gives no speed.
static void add_firm_row(loading *self, int32_t condition) {
  const step_job *job = self->job;
  solver_row *row = add_row(self, condition);
  if (!row) return;
  const bool is_limit = condition >= JOINT_MIN;
  bound(row, is_limit ? 0 : -INFINITY, INFINITY);
  if (is_limit)
    row->target -= min_of(
        max_of(value_of(self, row), 0) * job->unit / max_of(1 - job->step->now, CAROM_EPSILON), CAROM_FAR);
  row->softness = CAROM_JOINT_SOFTNESS * row->response;
  row->target += row->softness * row->impulse;
}

// Implicit Euler for  force = -stiffness * C - damping * dC/dt  is  dC/dt + softness * impulse = -rate * C.
static void soften(const loading *self, solver_row *row, double stiffness, double damping) {
  const double resistance = max_of(damping + stiffness * self->dt, CAROM_TINY);
  row->softness = min_of(1 / (self->dt * resistance), CAROM_FAR);
  row->target -= clamp(value_of(self, row) * (stiffness / resistance), -CAROM_FAR, CAROM_FAR);
}

// Without the weight of any rider, which must stretch a spring and not stiffen it.
static solver_mass own_mass(const carom_step *step, int32_t slot) {
  const step_body *body = &step->bodies.items[slot];
  return (solver_mass){body->inverse_mass > 0 ? 1 / body->own->mass : 0,
                       body->inverse_inertia > 0 ? 1 / body_inertia(step->world, body->index) : 0};
}

// What the spring moves. A turn is about the anchor, and takes the bodies' centres along.
static double sprung_mass(const loading *self) {
  const step_joint *joint = self->joint;
  const solver_mass a = own_mass(self->job->step, joint->a), b = own_mass(self->job->step, joint->b);
  const double mass = 1 / (a.inverse_mass + b.inverse_mass);
  if (!vec_is_zero(self->measures.free.direction)) return mass;
  const double of_a =
      a.inverse_inertia / (1 + a.inverse_inertia * mass * vec_dot(joint->pose.arm_a, joint->pose.arm_a));
  const double of_b =
      b.inverse_inertia / (1 + b.inverse_inertia * mass * vec_dot(joint->pose.arm_b, joint->pose.arm_b));
  return 1 / ((of_a + of_b) * joint->lever * joint->lever);
}

static void add_spring(loading *self) {
  const carom_joint_settings *settings = &self->record->settings;
  solver_row *row = add_row(self, JOINT_SPRING);
  if (!row) return;
  const double rate = 2 * CAROM_PI * settings->frequency, mass = sprung_mass(self);
  const double stiffness = mass * rate * rate, damping = 2 * mass * rate * settings->damping_ratio;
  // An anchor that is off the centre swings faster than the mass alone would.
  if (max_of(rate, sqrt(stiffness * row->response) / 2) * self->dt > CAROM_STIFF_SPRING) {
    soften(self, row, stiffness, damping);
    return;
  }
  // Its force at the start of the step, which keeps the energy as gravity does.
  const double impulse = -stiffness * value_of(self, row) * self->dt;
  bound(row, impulse, impulse);
  if (damping > 0) soften(self, add_row(self, JOINT_DAMPER), 0, damping);
}

static void add_motor(loading *self) {
  solver_row *row = add_row(self, JOINT_MOTOR);
  if (!row) return;
  const double scale = vec_is_zero(row->direction) ? self->joint->lever : 1,
               most = self->record->settings.max_force * self->dt / scale;
  row->target += self->record->settings.motor_speed * scale;
  // An impact gets what the step has left of its force.
  const double used = self->job->stage == JOB_IMPACT ? self->joint->impulses[JOINT_MOTOR] : 0;
  bound(row, -most - used, most - used);
}

static void add_drag(loading *self) {
  const double rate = DRAG_SWING * self->job->unit,
               mass = self->job->step->bodies.items[self->joint->a].own->mass;
  double most = min_of(self->record->settings.max_force * self->dt, CAROM_FAR);
  for (int32_t i = 0; i < 2; i++) {
    solver_row *row = add_row(self, i);
    if (!row) continue;
    soften(self, row, mass * rate * rate, 2 * mass * rate);
    // The second row gets the force that the first does not need for its stretch.
    bound(row, -most, most);
    const double taken = min_of(mass * rate * DRAG_SWING * fabs(value_of(self, row)), most * 0.99);
    most = sqrt(most * most - taken * taken);
  }
}

static void add_sway(loading *self) {
  const double mass = carom_sway_mass(self->job, self->joint, self->joint->tension);
  solver_row *row = mass > 0 ? add_row(self, JOINT_SWAY) : NULL;
  if (!row) return;
  const step_body *a = &self->job->step->bodies.items[self->joint->a],
                  *b = &self->job->step->bodies.items[self->joint->b];
  const bool is_first = self->job->stage == JOB_ISLAND;
  const double kick = is_first ? vec_dot(row->direction, vec_sub(a->kick, b->kick)) : 0;
  // Mass that is new comes with no momentum.
  const double kept = is_first ? min_of(carom_sway_mass(self->job, self->joint, self->record->tension) / mass,
                                        1 - CAROM_SWAY_DAMPING)
                               : 1;
  row->target += (row_velocity(self->job->system, &self->bodies, row) - kick - row->target) * kept;
  row->softness = min_of(1 / mass, CAROM_FAR);
}

static void add_rows(loading *self) {
  const carom_joint_settings *settings = &self->record->settings;
  const bool has_forces = self->job->stage == JOB_ISLAND;
  if (self->record->type == CAROM_DRAG) {
    if (has_forces) add_drag(self);
    return;
  }
  for (int32_t i = 0; i < joint_type_of(self->record->type)->rigid_count; i++) add_firm_row(self, i);
  if (has_forces && settings->frequency > 0) add_spring(self);
  if (self->job->stage != JOB_PROJECTION && settings->max_force > 0) add_motor(self);
  add_sway(self);
  if (settings->min > -INFINITY) add_firm_row(self, JOINT_MIN);
  if (settings->max < INFINITY) add_firm_row(self, JOINT_MAX);
}

void carom_load_joints(step_job *job) {
  carom_step *step = job->step;
  solver_system *system = job->system;
  for (int32_t i = 0; i < job->joint_count; i++) {
    step_joint *joint = job_joint(job, i);
    if (job->stage != JOB_PROJECTION) carom_place_joint(step, joint);
    load_body(job, joint->a);
    load_body(job, joint->b);
  }
  carom_stiffen_bodies(job);
  if (job->stage == JOB_PROJECTION) carom_follow_paths(job);
  for (int32_t i = 0; i < job->joint_count && !step->failed; i++) {
    step_joint *joint = job_joint(job, i);
    loading self;
    self.job = job;
    self.joint = joint;
    self.record = record_of(step, joint);
    self.bodies = (solver_constraint){.a = step->bodies.items[joint->a].solver_body,
                                      .b = step->bodies.items[joint->b].solver_body};
    self.dt = step->dt;
    joint->first_row = system->rows.count;
    joint->row_count = 0;
    if (joint->broken || self.bodies.a == self.bodies.b) continue;
    if (job->stage == JOB_PROJECTION)
      carom_measure_moved(job, joint, 1 - step->now, &self.measures);
    else
      carom_measure_joint(step, joint, NULL, NULL, &self.measures);
    add_rows(&self);
    for (int32_t left = joint->row_count; left > 0; left -= MOST_ROWS)
      carom_add_constraint(system, self.bodies.a, self.bodies.b, min_int(left, MOST_ROWS), 0);
  }
  system->joint_count = system->constraints.count;
  for (int32_t k = 0; k < system->rows.count; k++)
    job->thrust = max_of(job->thrust, fabs(system->rows.items[k].impulse));
}

void carom_limit_joints(const step_job *job) {
  const carom_step *step = job->step;
  const carom_vec origin = step->bodies.items[job_joint(job, 0)->a].position;
  double speed = 0, radius = 0;
  for (int32_t i = 0; i < step->group.count; i++) {
    const step_body *body = &step->bodies.items[step->group.items[i]];
    speed = max_of(speed, vec_manhattan(body->velocity) + fabs(body->spin) * body->radius);
    radius =
        max_of(radius, vec_manhattan(vec_sub(vec_add(body->position, body->arm), origin)) + body->radius);
  }
  for (int32_t i = 0; i < job->joint_count; i++) {
    const step_joint *joint = job_joint(job, i);
    const bool is_towed = step->bodies.items[joint->a].moving || step->bodies.items[joint->b].moving;
    for (int32_t k = joint->first_row; k < joint->first_row + joint->row_count; k++) {
      solver_row *row = &job->system->rows.items[k];
      if (!is_towed && step->joint_rows.items[k].condition != JOINT_MOTOR) continue;
      // It jams as a solid that pushes does. A row that turns may have all of the island at arm's length.
      const double leverage = vec_is_zero(row->direction) ? max_of(radius / joint->lever, 1) : 1,
                   target = fabs(row->target - row->softness * row->impulse);
      const double most = CAROM_CRUSH_RATIO * job->mass * leverage * (speed + target * leverage);
      bound(row, -most, most);
    }
  }
}

carom_vec carom_joint_impulse(const step_job *job, const step_joint *joint) {
  carom_vec impulse = {0, 0};
  for (int32_t k = joint->first_row; k < joint->first_row + joint->row_count; k++) {
    const solver_row *row = &job->system->rows.items[k];
    if (job->step->joint_rows.items[k].condition != JOINT_SWAY)
      impulse = vec_step(impulse, row->direction, row->impulse);
  }
  return impulse;
}

void carom_take_joint_impulses(const step_job *job) {
  const carom_step *step = job->step;
  for (int32_t i = 0; i < job->joint_count; i++) {
    step_joint *joint = job_joint(job, i);
    for (int32_t k = joint->first_row; k < joint->first_row + joint->row_count; k++) {
      const int32_t condition = step->joint_rows.items[k].condition;
      solver_row *row = &job->system->rows.items[k];
      if (job->stage == JOB_ISLAND && condition < JOINT_FORCES) joint->impulses[condition] = row->impulse;
      if (job->stage == JOB_ISLAND || condition != JOINT_MOTOR) continue;
      // The next wave has that much less.
      joint->impulses[condition] += row->impulse;
      row->low -= row->impulse;
      row->high -= row->impulse;
    }
    joint->impulse = vec_add(joint->impulse, carom_joint_impulse(job, joint));
    joint->broken |= vec_length(joint->impulse) > record_of(step, joint)->settings.break_force * step->dt;
  }
}
