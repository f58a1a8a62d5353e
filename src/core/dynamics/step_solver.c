#include "core/dynamics/step_solver.h"

#include "core/dynamics/step_impacts.h"

// Rounds for a large island, and the contact visits that a small one may spend on more.
#define LEAST_ROUNDS 10
#define SPARE_VISITS 8000
// In pixels a step: good enough for each contact of an island, and too rough to stop at.
#define FINE 1e-9
#define ROUGH 0.01

// A heap is an island of more contacts than this, with weight on them. A heap of rigid, slippery bodies would
// creep for ever, as each correction set off another slide. So it lets its contacts settle within their give,
// and its bodies stick while they are slower than this part of one step's acceleration.
#define HEAP_CONTACTS 120
#define HEAP_STICKING 0.1
// Parts of the give: a gap that counts as closed, an overlap that is put right, and what is left of it.
#define HEAP_CLOSED 0.25
#define HEAP_TOO_DEEP 0.75
#define HEAP_DEEP 0.25

typedef struct island_job {
  carom_step *step;
  step_rows rows;
  bool is_heap;
} island_job;

// Neighbours in the list tend to share a body, and would wait for each other in the processor. So in a large
// island four stretches of the list take turns.
static void set_rows(island_job *job, const step_island *island) {
  carom_step *step = job->step;
  const int32_t count = island->contact_count, stride = count > HEAP_CONTACTS ? 4 : 1;
  int32_t place = 0, stretch = 0;
  for (int32_t i = island->first_contact; i; i = step->contacts.items[i].next_in_island) {
    step_contact *contact = &step->contacts.items[i];
    const step_actor *a = &step->actors.items[contact->a], *b = &step->actors.items[contact->b];

    const double friction = contact->b == STEP_OUTSIDE ? 0 : max_of(a->own->friction, b->own->friction);
    job->is_heap |= stride > 1 && !f64x2_is_zero(a->kick);
    job->rows.items[place] = (step_row){.normal = contact->normal,
                                        .impulse = {contact->push, friction > 0 ? contact->rub : 0},
                                        .mass = 1 / (a->inverse_mass + b->inverse_mass),
                                        .inverse_a = a->inverse_mass,
                                        .inverse_b = b->inverse_mass,
                                        .friction = friction,
                                        .a = contact->a,
                                        .b = contact->b,
                                        .contact = contact};
    job->rows.motions[contact->a] = a->velocity;
    job->rows.motions[contact->b] = b->velocity;
    step->pushes.items[contact->a] = step->pushes.items[contact->b] = f64x2(0, 0);
    place = place + stride < count ? place + stride : ++stretch;
  }
}

// Starts from the last step's impulses, but only as much of them as takes energy out: what stopped a fall
// then would launch the body now.
static void warm_start(const island_job *job) {
  const step_rows *rows = &job->rows;
  carom_f64x2 *motions = rows->motions, *pushes = job->step->pushes.items;
  step_row *const end = rows->items + rows->count;
  carom_apply_rows(rows, 1, pushes);
  carom_f64x2 needed = {0, 0}, given = {0, 0};
  for (const step_row *row = rows->items; row < end; row++) {
    const carom_f64x2 vector = row_vector(row, row->impulse);
    needed += vector * (row->normal * row->wanted + motions[row->b] - motions[row->a]);
    given += vector * (pushes[row->a] - pushes[row->b]);
  }
  const double share = f64x2_sum(given) > 0 ? clamp(f64x2_sum(needed) / f64x2_sum(given), 0, 1) : 0;
  carom_apply_rows(rows, share, motions);
}

static void take_velocity(const island_job *job, int32_t index) {
  step_actor *actor = &job->step->actors.items[index];
  if (actor->solved) return;
  actor->solved = true;
  // So little is all that is left of a cancelled velocity.
  carom_f64x2 velocity = f64x2_without(job->rows.motions[index], 1e-13 * f64x2_manhattan(actor->velocity));
  if (job->is_heap &&
      f64x2_dot(velocity, velocity) < HEAP_STICKING * HEAP_STICKING * f64x2_dot(actor->kick, actor->kick))
    velocity = f64x2(0, 0);
  actor->velocity = velocity;
  actor->path = velocity * job->step->dt;
  job->rows.motions[index] = f64x2(0, 0); // for the shifts
}

static void stop_closing(const island_job *job, int32_t rounds) {
  carom_step *step = job->step;
  step_actor *actors = step->actors.items;
  for (int32_t i = 0; i < job->rows.count; i++) {
    const step_contact *contact = job->rows.items[i].contact;
    const double open = max_of(contact->gap - (job->is_heap ? HEAP_CLOSED * contact->give : 0), 0);
    job->rows.items[i].wanted = -min_of(open / step->dt, CAROM_FAR);
  }
  warm_start(job);
  step_goal goal = {FINE * job->rows.count / step->dt, ROUGH / step->dt, rounds};
  if (job->is_heap) goal.fine += HEAP_STICKING / 50 * f64x2_length(actors[job->rows.items[0].a].kick);
  carom_solve_rows(&job->rows, &goal);

  for (int32_t i = 0; i < job->rows.count; i++) {
    step_contact *contact = job->rows.items[i].contact;
    contact->push = job->rows.items[i].impulse[0];
    contact->rub = job->rows.items[i].impulse[1];
    take_velocity(job, contact->a);
    take_velocity(job, contact->b);
    if (contact->push == 0) continue;
    step_actor *a = &actors[contact->a], *b = &actors[contact->b];
    if (actor_is_solid(b)) {
      a->held = true;
    } else {
      a->held = b->held = a->crowded = b->crowded = true;
    }
    if (contact->fresh) carom_step_report(step, contact->a, contact->b, contact->normal, contact->push);
  }
}

// The shift goes into the path and not the velocity: it is swept like any move, and gives no speed.
static void take_shift(const island_job *job, int32_t index) {
  step_actor *actor = &job->step->actors.items[index];
  const carom_f64x2 shift = job->rows.motions[index];
  if (f64x2_is_zero(shift)) return;
  const double most = 2 * (max_of(actor->half[0], actor->half[1]) + actor->radius + 1);
  actor->path = actor->path + shift * min_of(1, most / f64x2_length(shift));
  job->rows.motions[index] = f64x2(0, 0);
}

static void undo_overlaps(const island_job *job, int32_t rounds) {
  const step_actor *actors = job->step->actors.items;
  bool too_deep = false;
  for (int32_t i = 0; i < job->rows.count; i++) {
    step_row *row = &job->rows.items[i];
    const step_contact *contact = row->contact;
    const double give = job->is_heap ? contact->give : 0;
    const double depth = f64x2_dot(actors[row->b].path - actors[row->a].path, contact->normal) - contact->gap;
    too_deep |= depth > max_of(HEAP_TOO_DEEP * give, clamp(contact->give / 8, STEP_THIN_GAP / 4, STEP_SLOP));
    row->wanted = depth - HEAP_DEEP * give;
    row->impulse = row->previous = row->lead = f64x2(0, 0);
    row->friction = 0;
  }
  if (!too_deep) return;
  carom_solve_rows(&job->rows, &(step_goal){FINE * job->rows.count, CAROM_FAR, rounds});
  for (int32_t i = 0; i < job->rows.count; i++) {
    take_shift(job, job->rows.items[i].a);
    take_shift(job, job->rows.items[i].b);
  }
}

static int32_t root_of(int32_t *parents, int32_t index) {
  while (parents[index] != index) index = parents[index] = parents[parents[index]];
  return index;
}

step_island *carom_step_island(carom_step *step, int32_t index) {
  return &step->actors.items[root_of(step->parents.items, index)].island;
}

static void find_islands(carom_step *step) {
  for (int32_t i = 1; i < step->contacts.count; i++) {
    const step_contact *contact = &step->contacts.items[i];
    if (actor_is_solid(&step->actors.items[contact->b])) continue;
    const int32_t root = root_of(step->parents.items, contact->a);
    step->parents.items[root_of(step->parents.items, contact->b)] = root;
  }
  // The lists run backwards, so contacts with solids have the last word.
  for (int32_t i = 1; i < step->contacts.count; i++) {
    step_contact *contact = &step->contacts.items[i];
    if (contact->striking) continue;
    step_island *island = carom_step_island(step, contact->a);
    contact->next_in_island = island->first_contact;
    island->first_contact = i;
    island->contact_count++;
  }
}

void carom_step_solve(carom_step *step) {
  const int32_t count = step->tracks.count;
  if (step->contacts.count == 1 || !STEP_RESERVE(step, motions, count) ||
      !STEP_RESERVE(step, pushes, count) || !STEP_RESERVE(step, rows, step->contacts.count)) {
    return;
  }
  find_islands(step);
  for (int32_t i = 0; i < step->cast.count; i++) {
    const step_island *island = &step->actors.items[step->cast.items[i]].island;
    if (!island->contact_count) continue;
    island_job job = {step, {step->rows.items, island->contact_count, step->motions.items}, false};
    const int32_t rounds = LEAST_ROUNDS + SPARE_VISITS / (island->contact_count + LEAST_ROUNDS);
    set_rows(&job, island);
    stop_closing(&job, rounds);
    undo_overlaps(&job, rounds);
  }
}
