#include "core/dynamics/continuous/reflections.h"

#include "core/dynamics/contacts/materials.h"
#include "core/dynamics/islands/energy.h"
#include "core/dynamics/joints/conditions.h"

// A blow needs one wave for each body that it passes. Where they do not end, as in a row that fits exactly
// between two walls, a last one stops all that is still closing.
#define WAVES_FOR_EACH_CONTACT 2
#define LEAST_WAVES 32
#define MOST_ROUNDS 64
// The end of a toppling body falls up to this many times as fast as it would freely.
#define MOST_LEVERAGE 3

// A point that takes no part in a wave.
#define IDLE (-CAROM_FAR)

typedef struct wave {
  const step_job *job;
  double *hits;
  double bounce_share; // of each contact's own
  bool is_needed;      // some point that took no part in the last one is closing
  bool any_bounce, may_gain;
} wave;

static bool bears_load(const step_job *job, const step_contact *contact, const solver_row *row) {
  return (contact->points[0].impulse + contact->points[1].impulse) * row->response > CAROM_LOAD * job->unit;
}

// A step's acceleration all comes at its start. What that adds to the approach of bodies that rest on
// something must not rebound, or they would rock or rattle for ever. For those in flight, see
// bounce_timing.h.
static double unearned_approach(const step_job *job, const step_contact *contact, const solver_row *row,
                                double approach) {
  const step_body *a = &job->step->bodies.items[contact->a], *b = &job->step->bodies.items[contact->b];
  if (contact->bounce >= 1) return 0;
  const double most = MOST_LEVERAGE * max_of(vec_length(a->kick), vec_length(b->kick));
  return clamp(-velocity_of_row(row, &a->drive, &b->drive), 0, min_of(approach, most));
}

// Sets the targets of a wave.
static void aim(wave *self, bool is_first) {
  const step_job *job = self->job;
  const carom_step *step = job->step;
  self->is_needed = is_first;
  self->any_bounce = false;
  for (int32_t i = 0; i < job->count; i++) {
    step_contact *contact = job_contact(job, i);
    const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
    solver_row *rows = job_rows(job, i);
    const bool is_loaded = bears_load(job, contact, rows);
    for (int row = 0; row < contact->count; row++) {
      const double still = carom_still_target(job, contact, row),
                   closing = carom_closing_target(job, contact, row);
      const double approach = still - row_velocity(job->system, job_constraint(job, i), &rows[row]);
      const bool is_closing = approach - (still - closing) > job->noise,
                 is_shut = contact->points[row].separation <= touching_distance(step, a, b);
      // A gap within the slop would hold at once, and lose the bounce.
      const bool bounces =
          (is_shut || contact->points[row].separation <= CAROM_SLOP) && is_closing &&
          self->bounce_share > 0 &&
          carom_bounces(step, contact->a, contact->b, contact->normal, contact->bounce, is_loaded, approach);
      self->is_needed |= is_closing && rows[row].target == IDLE;
      if (is_closing && self->hits[i] < 0 && contact->kind == CONTACT_PLAIN && !contact->is_bend &&
          (bounces ||
           (!contact->was_loaded && approach > carom_calm_speed(step, a, b, contact->normal, 0, false) / 2)))
        self->hits[i] = 0;
      if (bounces) {
        rows[row].target = still + self->bounce_share * contact->bounce *
                                       (approach - unearned_approach(job, contact, &rows[row], approach));
        self->any_bounce = true;
        self->may_gain |= contact->bounce > 1;
        contact->rebounds = true;
      } else {
        const bool holds = is_closing || is_loaded || contact->bounce == 0 || self->bounce_share == 0;
        rows[row].target = holds ? (is_shut ? still : closing) : IDLE;
      }
    }
  }
}

// The sum of each impulse times the velocity at which its row is opening.
static double power_of(const step_job *job, double *size) {
  double power = 0;
  // Those of the joints come before the first contact's.
  for (int32_t i = -job->system->joint_count; i < job->count; i++) {
    const solver_constraint *c = job_constraint(job, i);
    for (int32_t k = 0; k < c->count; k++) {
      const solver_row *row = &job_rows(job, i)[k];
      if (row->impulse == 0) continue;
      const double still = k < c->normals ? carom_still_target(job, job_contact(job, i), k) : row->target;
      const double work = row->impulse * (row_velocity(job->system, c, row) - still);
      power += work;
      *size += fabs(work);
    }
  }
  return power;
}

static void solve_wave(const step_job *job) {
  carom_clear_impulses(job->system);
  // An impact is exact at any speed, however low.
  carom_solve_job(
      job, 0,
      (solver_goal){job->system->constraints.count > 1 ? min_of(job->unit, carom_worst_shortfall(job)) : 0,
                    job->noise, MOST_ROUNDS, 0});
}

// Takes the impulses of a wave out of the velocities, and gives the energy that they added.
static double undo_wave(const step_job *job, double *size) {
  const double after = power_of(job, size);
  carom_apply_impulses(job->system, -1);
  return (after + power_of(job, size)) / 2;
}

// Newton's rule can add energy where friction or unequal bounces couple the contacts. Energy is convex in the
// share of the bounce, so the share at which a straight line gives no gain is safe.
static void keep_energy(wave *self) {
  const step_job *job = self->job;
  solver_body *bodies = job->system->bodies.items, *saved = job->step->solver.saved.items;
  double size = 0;
  for (int32_t i = 0; i < job->system->bodies.count; i++) saved[i] = bodies[i];
  const double gain = undo_wave(job, &size);
  if (gain <= CAROM_SAME_SIZE * size) {
    for (int32_t i = 0; i < job->system->bodies.count; i++) bodies[i] = saved[i];
    return;
  }
  const double full_share = self->bounce_share;
  self->bounce_share = 0;
  aim(self, true);
  solve_wave(job);
  const double loss = max_of(-undo_wave(job, &size), 0);
  self->bounce_share = full_share * loss / (loss + gain);
  aim(self, true);
  solve_wave(job);
  self->bounce_share = full_share;
}

bool carom_reflect(const step_job *job, double *hits) {
  const int32_t last = LEAST_WAVES + WAVES_FOR_EACH_CONTACT * job->count;
  wave self = {job, hits, .bounce_share = job->of_paths ? 0 : 1};
  // Negative until a contact is hit.
  for (int32_t i = 0; i < job->count; i++) hits[i] = -1;
  for (int32_t count = 0; count <= last; count++) {
    if (count == last) self.bounce_share = 0;
    aim(&self, count == 0);
    if (!self.is_needed) break;
    solve_wave(job);
    const bool is_coupled = job->system->rows.count > 1;
    if (carom_find_jams(job))
      count = last;
    else if (self.any_bounce && !self.may_gain && is_coupled)
      keep_energy(&self);
    if (count == 0) carom_note_energy_taken(job);
    if (job->joint_count) carom_take_joint_impulses(job);
    for (int32_t i = 0; i < job->count; i++)
      if (hits[i] >= 0) hits[i] += normal_impulse(job->system, job_constraint(job, i));
  }
  return job->of_paths || self.bounce_share > 0;
}
