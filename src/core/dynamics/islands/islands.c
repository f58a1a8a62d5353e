#include "core/dynamics/islands/islands.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/characters/walkers.h"
#include "core/dynamics/contacts/first_contacts.h"
#include "core/dynamics/contacts/materials.h"
#include "core/dynamics/contacts/warm_start.h"
#include "core/dynamics/islands/energy.h"
#include "core/dynamics/islands/noise.h"
#include "core/dynamics/islands/overlaps.h"
#include "core/dynamics/joints/conditions.h"
#include "core/dynamics/joints/members.h"
#include "core/dynamics/joints/projection.h"
#include "core/dynamics/joints/solve.h"
#include "core/dynamics/pairs.h"
#include "core/dynamics/reports.h"

// For each of its own contacts, an island's impacts may take in this many more than a lone body's.
#define BUDGET_FOR_EACH_CONTACT 2
#define MOST_ROUNDS 48

static int32_t root_of(step_island *islands, int32_t slot) {
  while (islands[slot].parent != slot) slot = islands[slot].parent = islands[islands[slot].parent].parent;
  return slot;
}

static void unite(step_island *islands, int32_t a, int32_t b) {
  const int32_t root = root_of(islands, a);
  islands[root_of(islands, b)].parent = root;
}

step_island *carom_island_of(carom_step *step, int32_t body) {
  return &step->islands.items[root_of(step->islands.items, body)];
}

static void note_contact(const step_contact *contact, step_body *a, step_body *b) {
  const double depth = contact->kind == CONTACT_PLAIN ? -contact->points[0].separation : 0;
  a->sink = max_of(a->sink, depth);
  if (is_solid(b))
    a->last_face = contact->normal;
  else
    b->sink = max_of(b->sink, depth);
  a->restless |= b->moving || contact->surface_speed != 0;
}

// The body of a joint that decides its island.
static int32_t dynamic_end(const carom_step *step, const step_joint *joint) {
  return is_solid(&step->bodies.items[joint->a]) ? joint->b : joint->a;
}

static void join_islands(carom_step *step, int32_t between_bodies) {
  step_body *bodies = step->bodies.items;
  for (int32_t i = 0; i < step->contacts.count; i++) {
    const step_contact *contact = &step->contacts.items[i];
    note_contact(contact, &bodies[contact->a], &bodies[contact->b]);
    if (i < between_bodies) unite(step->islands.items, contact->a, contact->b);
  }
  for (int32_t i = 0; i < step->joints.count; i++) {
    const step_joint *joint = &step->joints.items[i];
    if (!is_solid(&bodies[joint->a]) && !is_solid(&bodies[joint->b]))
      unite(step->islands.items, joint->a, joint->b);
  }
}

// The island of a body, which is listed in `step->roots` if it has no contacts or joints yet.
static inline step_island *enlist(carom_step *step, int32_t slot) {
  const int32_t root = step->islands.items[slot].parent = root_of(step->islands.items, slot);
  step_island *island = &step->islands.items[root];
  if (island->count + island->joint_count == 0) step->roots.items[step->roots.count++] = root;
  return island;
}

// Sorts the contacts and joints by island, with the contacts on solids last in each.
static void sort_by_island(carom_step *step, int32_t between_bodies) {
  const step_contact *contacts = step->contacts.items;
  step_island *islands = step->islands.items;
  step->roots.count = 0;
  for (int32_t i = 0; i < step->contacts.count; i++) enlist(step, contacts[i].a)->count++;
  for (int32_t i = 0; i < step->joints.count; i++)
    enlist(step, dynamic_end(step, &step->joints.items[i]))->joint_count++;
  for (int32_t i = 0, first = 0, first_joint = 0; i < step->roots.count; i++) {
    step_island *island = &islands[step->roots.items[i]];
    const int32_t count = island->count, joint_count = island->joint_count;
    *island = (step_island){.parent = island->parent,
                            .first = first,
                            .first_joint = first_joint,
                            .budget = BUDGET_FOR_EACH_CONTACT * (count + joint_count)};
    first += count;
    first_joint += joint_count;
  }
  for (int on_solid = 0; on_solid < 2; on_solid++) {
    for (int32_t i = on_solid ? between_bodies : 0; i < step->contacts.count; i++) {
      if (i >= between_bodies && is_on_solid(step, &contacts[i]) != on_solid) continue;
      step_island *island = &islands[islands[contacts[i].a].parent];
      step->by_island.items[island->first + island->count++] = i;
    }
  }
  for (int32_t i = 0; i < step->joints.count; i++) {
    step_island *island = &islands[islands[dynamic_end(step, &step->joints.items[i])].parent];
    step->joints_by_island.items[island->first_joint + island->joint_count++] = i;
  }
}

// A contact that is new, and closing fast, is a hit.
static void report_landings(const step_job *job) {
  carom_step *step = job->step;
  bool any = false;
  for (int32_t i = 0; i < job->count; i++) {
    const step_contact *contact = job_contact(job, i);
    const step_body *a = &step->bodies.items[contact->a], *b = &step->bodies.items[contact->b];
    const bool is_hit = !contact->was_loaded && !contact->is_bend && (a->flags | b->flags) & BODY_REPORTS &&
                        contact->kind == CONTACT_PLAIN &&
                        approach_speed(a, b, contact->normal, contact->points) >
                            carom_calm_speed(step, a, b, contact->normal, 0, false);
    step->hit_impulses.items[i] = is_hit ? contact->points[0].impulse + contact->points[1].impulse : 0;
    any |= is_hit;
  }
  if (any) carom_report_hits(job, step->hit_impulses.items);
}

static void keep_impulses(const step_job *job) {
  carom_step *step = job->step;
  const bool has_jam = carom_find_jams(job);
  for (int32_t i = 0; i < job->count; i++) {
    step_contact *contact = job_contact(job, i);
    carom_keep_impulses(job, i);
    for (int side = 0; side < 2 && step->walkers.count; side++) {
      const int32_t slot = side ? contact->b : contact->a;
      const step_body *body = &step->bodies.items[slot];
      const double impulse = contact->points[0].impulse + (contact->count - 1) * contact->points[1].impulse;
      if (body->walker)
        carom_note_deflection(step, contact, slot,
                              vec_scale(contact->normal, (1 - 2 * side) * impulse * body->inverse_mass));
    }
    if (contact->kind == CONTACT_CRUSHED) {
      step->bodies.items[contact->a].crushed = true;
      if (approach_speed(&(step_body){0}, &step->bodies.items[contact->b], contact->normal, contact->points) >
          0)
        carom_report_crush(step, contact);
    }
    // The forces of a jam are no start for the next step.
    if (contact->jammed)
      carom_resolve_jam(step, contact);
    else if (!has_jam || contact->kind == CONTACT_CRUSHED)
      carom_cache_contact(step, contact);
  }
}

static double solve_contacts(step_job *job) {
  if (!carom_load_job(job)) return INFINITY;
  carom_warm_start(&job->step->solver);
  return carom_solve_job(job, 0, (solver_goal){job->unit, job->noise, MOST_ROUNDS, job->load});
}

static void solve_island(carom_step *step, const step_island *island) {
  step_job job = {step,
                  step->by_island.items + island->first,
                  island->count,
                  island->count,
                  .joints = step->joints_by_island.items + island->first_joint,
                  .joint_count = island->joint_count};
  while (job.first_on_solid > 0 && is_on_solid(step, job_contact(&job, job.first_on_solid - 1)))
    job.first_on_solid--;
  const double error = job.joint_count ? carom_solve_jointed(&job, MOST_ROUNDS) : solve_contacts(&job);
  if (step->failed) return;
  const bool is_exact =
      error <= (job.joint_count ? CAROM_SOLVER_FINE : CAROM_SOLVER_EXACT) * job.unit + job.noise;
  // What hangs from joints alone is no heap.
  if (!is_exact && (job.joint_count == 0 || job.first_on_solid < job.count)) carom_drop_noise(&job, error);
  carom_mark_lossless_contacts(&job);
  carom_note_energy_taken(&job);
  carom_take_joint_impulses(&job);
  keep_impulses(&job);
  if (step->flags & BODY_REPORTS) report_landings(&job);

  for (int32_t i = 0; i < step->group.count; i++) {
    step_body *body = &step->bodies.items[step->group.items[i]];
    const solver_body motion = carom_solved_motion(&job, i);
    body->thrust = job.thrust * (body->inverse_mass + body->inverse_inertia * body->radius * body->radius);
    body->drive = (solver_body){vec_add(body->kick, vec_sub(motion.velocity, body->velocity)),
                                motion.spin - step->starts.items[step->group.items[i]].spin};
    body->velocity = motion.velocity;
    body->spin = motion.spin;
    carom_follow_velocity(step, body);
  }
  if (carom_solve_overlaps(&job, is_exact)) {
    for (int32_t i = 0; i < step->group.count; i++) {
      step_body *body = &step->bodies.items[step->group.items[i]];
      body->path = vec_add(body->path, job.system->bodies.items[i + 1].velocity);
      body->turn += job.system->bodies.items[i + 1].spin;
    }
  }
  carom_restore_energy(&job);
  if (job.joint_count) carom_project_joints(&job, is_exact);
  carom_unload_job(&job);
  for (int32_t i = 0; i < step->group.count; i++) carom_cover_path(step, step->group.items[i]);
}

void carom_solve_islands(carom_step *step) {
  carom_add_joints(step);
  const int32_t between_bodies = carom_find_contacts(step);
  // Jobs point into these two even if they are empty.
  if (step->failed || !STEP_RESERVE(step, joints_by_island, step->joints.count + 1) ||
      !STEP_RESERVE(step, by_island, step->contacts.count + 1) ||
      !STEP_RESERVE(step, hit_impulses, step->contacts.count) ||
      !STEP_RESERVE(step, roots, step->bodies.count))
    return;
  carom_start_walkers(step);
  join_islands(step, between_bodies);
  sort_by_island(step, between_bodies);
  for (int32_t i = 0; i < step->roots.count && !step->failed; i++)
    solve_island(step, &step->islands.items[step->roots.items[i]]);
  step->contacts.count = 0;
  carom_use_next_cache(step);
}
