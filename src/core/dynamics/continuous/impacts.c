#include "core/dynamics/continuous/impacts.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/characters/walkers.h"
#include "core/dynamics/clamp.h"
#include "core/dynamics/contacts/contacts.h"
#include "core/dynamics/continuous/bounce_timing.h"
#include "core/dynamics/continuous/reflections.h"
#include "core/dynamics/islands/energy.h"
#include "core/dynamics/islands/islands.h"
#include "core/dynamics/islands/overlaps.h"
#include "core/dynamics/joints/members.h"
#include "core/dynamics/joints/projection.h"
#include "core/dynamics/pairs.h"
#include "core/dynamics/reports.h"
#include "core/dynamics/waking.h"

// The contacts that a lone body's impacts may take in during one step. Past its island's budget an impact is
// resolved without its neighbours, whose give takes up the difference until the next step.
#define LEAST_BUDGET 2048
// In a crowd, a blow that does not rebound is shared among the neighbours of this many bodies.
#define NEAREST_IN_CROWD 12

static void join(carom_step *step, int32_t slot) {
  step_body *body = &step->bodies.items[slot];
  if (is_solid(body) || body->mark == -step->impact_count) return;
  if (!body->awake) carom_wake_cluster(step, slot);
  step->bodies.items[slot].mark = -step->impact_count;
  STEP_PUSH(step, touched, slot);
}

static void add_pair_contacts(carom_step *step, int32_t index, bool of_paths) {
  step_pair *pair = &step->pairs.items[index];
  const int32_t a = pair->a, b = pair->b, first = step->contacts.count;
  const step_body *of_a = &step->bodies.items[a], *of_b = &step->bodies.items[b];
  if (pair->visited == step->impact_count || is_solid(of_b)) return;
  pair->visited = step->impact_count;
  if (!pair->deep && !may_touch(step, pair)) return;
  if (of_a->inverse_mass + of_b->inverse_mass == 0 || (!of_paths && (is_spent(of_a) || is_spent(of_b))))
    return;
  carom_find_pair_contacts(step, index, 0);
  if (step->contacts.count == first) return;
  join(step, a);
  join(step, b);
}

static void add_joints(carom_step *step, int32_t slot) {
  const int32_t index = step->bodies.items[slot].index;
  for (int32_t i = carom_first_joint(step->world, index); i >= 0;
       i = carom_next_joint(step->world, i, index)) {
    const int32_t place = carom_add_joint(step, i);
    if (place < 0) return;
    const step_joint joint = step->joints.items[place];
    if (joint.visited == step->impact_count || joint.broken || is_spent(&step->bodies.items[joint.a]) ||
        is_spent(&step->bodies.items[joint.b]))
      continue;
    step->joints.items[place].visited = step->impact_count;
    STEP_PUSH(step, joints_by_island, place);
    join(step, joint.a);
    join(step, joint.b);
  }
}

// Finds the contacts of the pair, of all that those bodies touch, and so on. Those with solids come last.
static void gather_contacts(carom_step *step, int32_t index, step_job *job) {
  const int32_t a = step->pairs.items[index].a, b = step->pairs.items[index].b;
  step->contacts.count = step->touched.count = step->joints_by_island.count = 0;
  join(step, a);
  join(step, b);
  add_pair_contacts(step, index, job->of_paths);
  // A crowd's give takes up a blow that does not rebound, until the next step solves all of it.
  const bool is_elastic = step->bodies.items[a].bounce > 0 || step->bodies.items[b].bounce > 0;
  const int32_t budget =
      min_int(carom_island_of(step, a)->budget,
              is_solid(&step->bodies.items[b]) ? INT32_MAX : carom_island_of(step, b)->budget);
  for (int32_t next = 0; next < step->touched.count && budget > -LEAST_BUDGET; next++) {
    const int32_t slot = step->touched.items[next];
    if (step->bodies.items[slot].flags & BODY_JOINTED && !job->of_paths) add_joints(step, slot);
    if (step->bodies.items[slot].crowded && !is_elastic && next >= NEAREST_IN_CROWD) {
      job->is_partial = true;
      continue;
    }
    for (int32_t i = step->bodies.items[slot].first_pair; i; i = next_pair(&step->pairs.items[i], slot))
      add_pair_contacts(step, i, job->of_paths);
  }
  const int32_t between_bodies = step->contacts.count + step->joints_by_island.count;
  for (int32_t i = 0; i < step->touched.count; i++) {
    const int32_t slot = step->touched.items[i];
    if (step->bodies.items[slot].inverse_mass > 0) carom_find_solid_contacts(step, slot);
  }
  for (int32_t i = 0; i < step->touched.count && between_bodies > 1; i++) {
    step_island *island = carom_island_of(step, step->touched.items[i]);
    if (island->charged != step->impact_count) island->budget -= between_bodies;
    island->charged = step->impact_count;
  }

  job->joints = step->joints_by_island.items;
  job->joint_count = step->joints_by_island.count;
  job->count = step->contacts.count;
  if (!STEP_RESERVE(step, by_island, job->count) || !STEP_RESERVE(step, hit_impulses, job->count)) return;
  int32_t listed = 0;
  for (int on_solid = 0; on_solid < 2; on_solid++) {
    job->first_on_solid = listed;
    for (int32_t i = 0; i < job->count; i++)
      if (is_on_solid(step, &step->contacts.items[i]) == on_solid) step->by_island.items[listed++] = i;
  }
  job->contacts = step->by_island.items;
}

// The contact of the pair that is closing fastest, or -1.
static int32_t main_contact(const step_job *job, int32_t pair) {
  const step_body *bodies = job->step->bodies.items;
  int32_t found = -1;
  double fastest = -INFINITY;
  for (int32_t i = 0; i < job->count; i++) {
    const step_contact *contact = job_contact(job, i);
    const double approach = contact->pair == pair ? approach_speed(&bodies[contact->a], &bodies[contact->b],
                                                                   contact->normal, contact->points)
                                                  : -INFINITY;
    found = approach > fastest ? i : found;
    fastest = max_of(fastest, approach);
  }
  return found;
}

static bool has_pushed(const step_job *job, int32_t i) {
  return normal_impulse(job->system, job_constraint(job, i)) * job_rows(job, i)->response > job->noise;
}

static bool differs(const step_job *job, const step_body *body, solver_body motion) {
  const carom_vec velocity = job->of_paths ? vec_scale(body->path, job->unit) : body->velocity;
  const double spin = job->of_paths ? body->turn * job->unit : body->spin;
  return vec_manhattan(vec_sub(motion.velocity, velocity)) + fabs(motion.spin - spin) * (body->radius + 1) >
         job->noise;
}

// Gives the bodies what the solver has found.
static void take_velocities(const step_job *job, const step_pair *pair, bool has_jam) {
  carom_step *step = job->step;
  for (int32_t i = 0; i < step->group.count; i++) {
    const int32_t slot = step->group.items[i];
    step_body *body = &step->bodies.items[slot];
    const solver_body motion = carom_solved_motion(job, i);
    // The pair itself may have met only through a shift in its paths, which then ends.
    const bool has_shift =
        (slot == pair->a || slot == pair->b) && !job->of_paths &&
        (!vec_equal(body->path, vec_scale(body->velocity, step->dt)) || body->turn != body->spin * step->dt);
    if (!has_shift && !differs(job, body, motion)) continue;
    carom_change_path(step, body);
    const solver_body kept = {body->velocity, body->spin};
    body->velocity = motion.velocity;
    body->spin = motion.spin;
    carom_follow_velocity(step, body);
    // Bounces in a closing gap can reach any speed, which the body must not keep once it is crushed.
    if (!job->of_paths || has_jam) continue;
    body->velocity = kept.velocity;
    body->spin = kept.spin;
  }
}

static void take_shifts(const step_job *job) {
  carom_step *step = job->step;
  for (int32_t i = 0; i < step->group.count; i++) {
    step_body *body = &step->bodies.items[step->group.items[i]];
    const solver_body *shift = &job->system->bodies.items[i + 1];
    if (body->changed != step->impact_count &&
        vec_manhattan(shift->velocity) + fabs(shift->spin) * body->radius <= CAROM_SOLVER_EXACT)
      continue;
    carom_change_path(step, body);
    body->path = vec_add(body->path, shift->velocity);
    body->turn += shift->spin;
  }
}

static step_outcome resolve_clamped(carom_step *step, const step_job *job, int32_t pair) {
  const int32_t slot = step->pairs.items[pair].a;
  const carom_vec path = step->bodies.items[slot].path;
  for (int32_t i = 0; i < job->count; i++)
    if (job_contact(job, i)->pair == pair && job_contact(job, i)->kind == CONTACT_PLAIN)
      carom_clamp_velocity(step, job_contact(job, i));
  if (vec_equal(path, step->bodies.items[slot].path)) return IMPACT_CHANGED_NOTHING;
  step->bodies.items[slot].changed = step->impact_count;
  STEP_PUSH(step, group, slot);
  return IMPACT_BOUNCED;
}

step_outcome carom_resolve_impact(carom_step *step, int32_t index) {
  const step_pair pair = step->pairs.items[index];
  step_job job = {step,
                  .of_paths = is_spent(&step->bodies.items[pair.a]) || is_spent(&step->bodies.items[pair.b]),
                  .stage = JOB_IMPACT};
  step->group.count = 0;
  gather_contacts(step, index, &job);
  const int32_t main = step->failed ? -1 : main_contact(&job, index);
  if (main < 0) return IMPACT_CHANGED_NOTHING;
  if (carom_is_clamped(step, pair.a, pair.b) && !job.of_paths) return resolve_clamped(step, &job, index);
  if (!carom_load_job(&job)) return IMPACT_CHANGED_NOTHING;

  if (!job.of_paths) carom_mark_lossless_contacts(&job);
  double *hits = step->hit_impulses.items;
  const bool has_died_out = carom_reflect(&job, hits);
  const bool bounced = job_contact(&job, main)->rebounds;
  const double impulse = hits[main];
  const bool took_bend = job_contact(&job, main)->is_bend && has_pushed(&job, main);
  bool has_jam = false;
  for (int32_t i = 0; i < job.count; i++) {
    if (!job_contact(&job, i)->jammed) continue;
    carom_resolve_jam(step, job_contact(&job, i));
    has_jam = true;
  }
  if (!job.of_paths && !has_jam) carom_report_hits(&job, hits);
  const step_body *bodies = step->bodies.items;
  const carom_vec before[] = {bodies[pair.a].velocity, bodies[pair.b].velocity};
  take_velocities(&job, &pair, has_jam);
  for (int side = 0; side < 2 && !bounced; side++) {
    const int32_t slot = side ? pair.b : pair.a;
    if (bodies[slot].walker)
      carom_note_deflection(step, job_contact(&job, main), slot,
                            vec_sub(bodies[slot].velocity, before[side]));
  }
  if (bounced && !has_jam && !job_contact(&job, main)->keeps_energy)
    carom_even_out_bounce(step, job_contact(&job, main), impulse);
  if (carom_solve_overlaps(&job, false)) take_shifts(&job);
  if (!has_jam) carom_restore_energy(&job);
  if (job.joint_count) carom_project_joints(&job, true);
  carom_unload_job(&job);

  int32_t changed = 0;
  for (int32_t i = 0; i < step->group.count; i++)
    if (step->bodies.items[step->group.items[i]].changed == step->impact_count)
      step->group.items[changed++] = step->group.items[i];
  step->group.count = changed;
  if (job_contact(&job, main)->bounce < 1 && is_solid(&step->bodies.items[pair.b]))
    step->bodies.items[pair.a].last_face = job_contact(&job, main)->normal;
  if (!has_died_out) return IMPACT_RATTLED;
  if (bounced || took_bend) return IMPACT_BOUNCED;
  step->bodies.items[pair.a].held = true;
  return impulse > 0 ? IMPACT_SETTLED : IMPACT_CHANGED_NOTHING;
}
