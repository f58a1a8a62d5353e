#include "core/dynamics/joints/stiffness.h"

#include "core/dynamics/joints/conditions.h"
#include "core/dynamics/joints/members.h"

static void add_pull(step_pull *sum, double tension, double earlier, carom_vec arm, double inverse_mass) {
  const double length = vec_length(arm);
  *sum = (step_pull){sum->tension + tension, sum->torque + tension * length,
                     sum->earlier_torque + earlier * length, vec_step(sum->arm, arm, tension),
                     max_of(sum->lightest, inverse_mass)};
}

// A body that hangs to one side of its joints cannot turn without moving, and so has inertia enough.
static double inertia_needed(const step_body *body, const step_pull *sum, double dt) {
  if (sum->tension < CAROM_TINY) return 0;
  const carom_vec arm = vec_scale(sum->arm, 1 / sum->tension);
  return sum->torque * dt * dt - vec_dot(arm, arm) / (body->inverse_mass + sum->lightest);
}

static const step_pull *sum_pulls(const step_job *job) {
  carom_step *step = job->step;
  if (!STEP_RESERVE(step, pulls, job->system->bodies.count)) return NULL;
  step_pull *pulls = step->pulls.items;
  for (int32_t i = 0; i < job->system->bodies.count; i++) pulls[i] = (step_pull){0};
  for (int32_t i = 0; i < job->joint_count; i++) {
    const step_joint *joint = job_joint(job, i);
    const step_body *a = &step->bodies.items[joint->a], *b = &step->bodies.items[joint->b];
    const double earlier = record_of(step, joint)->tension;
    add_pull(&pulls[a->solver_body], joint->tension, earlier, joint->pose.arm_a, b->inverse_mass);
    add_pull(&pulls[b->solver_body], joint->tension, earlier, joint->pose.arm_b, a->inverse_mass);
  }
  return pulls;
}

// What a body's inertia in the solver must be multiplied by, or less than 1.
static double growth_of(const step_job *job, const step_pull *pulls, int32_t i) {
  const step_body *body = &job->step->bodies.items[job->step->group.items[i - 1]];
  return inertia_needed(body, &pulls[i], job->step->dt) * job->system->masses.items[i].inverse_inertia;
}

// The true shaking would die out at once. Only the added inertia is damped, and only against that of the next
// link.
static void damp_shaking(const step_job *job, const step_joint *joint) {
  const step_body *a = &job->step->bodies.items[joint->a], *b = &job->step->bodies.items[joint->b];
  const double of_a = job->system->masses.items[a->solver_body].inverse_inertia,
               of_b = job->system->masses.items[b->solver_body].inverse_inertia;
  if (of_a == a->inverse_inertia || of_b == b->inverse_inertia || of_a * of_b == 0) return;
  double *spin_a = &job->system->bodies.items[a->solver_body].spin,
         *spin_b = &job->system->bodies.items[b->solver_body].spin;
  const double added = min_of(1 / of_a - 1 / a->inverse_inertia, 1 / of_b - 1 / b->inverse_inertia);
  const double impulse = CAROM_SHAKE_DAMPING * added * (*spin_a - *spin_b);
  *spin_a -= impulse * of_a;
  *spin_b += impulse * of_b;
}

void carom_stiffen_bodies(const step_job *job) {
  const step_pull *pulls = sum_pulls(job);
  for (int32_t i = 1; i < job->system->bodies.count && pulls; i++) {
    const double growth = min_of(growth_of(job, pulls, i), CAROM_FAR), dt = job->step->dt;
    if (growth <= 1) continue;
    double *inverse_inertia = &job->system->masses.items[i].inverse_inertia;
    // Only the inertia that it had before has angular momentum, and none from what a torque or a blow has
    // added to the spin in this step. Any more would bring energy.
    const double gained = max_of(pulls[i].torque - pulls[i].earlier_torque, 0) * dt * dt * *inverse_inertia;
    double *spin = &job->system->bodies.items[i].spin;
    const double carried = job->step->starts.items[job->step->group.items[i - 1]].spin;
    if (job->stage == JOB_ISLAND) *spin = (*spin + carried * max_of(growth - gained - 1, 0)) / growth;
    *inverse_inertia /= growth;
  }
  // A shift that closes a wide gap is a tension too. It keeps Newton's method from turning a body to do what
  // a move can.
  for (int32_t i = 1; i < job->system->bodies.count && job->stage == JOB_PROJECTION; i++) {
    const step_body *body = &job->step->bodies.items[job->step->group.items[i - 1]];
    double *inverse_inertia = &job->system->masses.items[i].inverse_inertia;
    *inverse_inertia /= 1 + *inverse_inertia * body->mass * job->opening * body->radius;
  }
  for (int32_t i = 0; i < job->joint_count && job->stage == JOB_ISLAND; i++)
    damp_shaking(job, job_joint(job, i));
}

double carom_sway_mass(const step_job *job, const step_joint *joint, double tension) {
  const carom_step *step = job->step;
  if (!joint_type_of(record_of(step, joint)->type)->has_length) return 0;
  const double own =
      1 / (step->bodies.items[joint->a].inverse_mass + step->bodies.items[joint->b].inverse_mass);
  return max_of(tension * step->dt * step->dt / (vec_length(joint->pose.offset) + CAROM_SLOP) - own / 2, 0);
}

bool carom_raise_tensions(const step_job *job) {
  carom_step *step = job->step;
  bool has_risen = false, is_short = false;
  for (int32_t i = 0; i < job->joint_count; i++) {
    step_joint *joint = job_joint(job, i);
    const double tension = min_of(vec_length(carom_joint_impulse(job, joint)) / step->dt, CAROM_FAR);
    if (tension <= 2 * joint->tension) continue;
    joint->tension = tension;
    has_risen = true;
    is_short |= carom_sway_mass(job, joint, tension) > 0;
  }
  const step_pull *pulls = has_risen ? sum_pulls(job) : NULL;
  for (int32_t i = 1; i < job->system->bodies.count && pulls; i++) is_short |= growth_of(job, pulls, i) > 2;
  return is_short;
}
