// Finds the impulses that keep each island's contacts from closing, and then the shifts that undo overlaps.
//
// Both use projected Gauss-Seidel sweeps, sped up by nonlinear conjugate gradients. Plain sweeps need about
// n * n rounds to carry a load through n layers, and these about n.
#include "motion/step.h"

// Rounds for a large island, and the contact visits that a small one may spend on more.
#define LEAST_ROUNDS 20
#define SPARE_VISITS 16000
// In pixels a step, for each contact of the island.
#define TOLERANCE 2e-9

// One direction in which a contact acts. A row for friction comes right after that of its normal.
typedef struct step_row {
  carom_vec direction;
  double wanted; // the least speed apart
  double mass, inverse_a, inverse_b;
  double friction; // 0 in the row of a normal
  double impulse, change, trend;
  int32_t a, b;
} step_row;

CAROM_INLINE void apply(carom_vec *motions, const step_row *row, double impulse) {
  motions[row->a] = vec_step(motions[row->a], row->direction, impulse * row->inverse_a);
  motions[row->b] = vec_step(motions[row->b], row->direction, -impulse * row->inverse_b);
}

CAROM_INLINE double parting(const carom_vec *motions, const step_row *row) {
  return vec_dot(vec_sub(motions[row->a], motions[row->b]), row->direction);
}

// Gives the sum of the squares of the changes, weighted as kinetic energy is.
static double sweep(step_row *rows, int32_t count, carom_vec *motions, double *worst) {
  double residue = 0, most = 0;
  for (step_row *row = rows; row < rows + count; row++) {
    const double free = row->impulse + (row->wanted - parting(motions, row)) * row->mass;
    double impulse = (free + fabs(free)) / 2;
    if (row->friction > 0)
      impulse = clamp(free, -row->friction * row[-1].impulse, row->friction * row[-1].impulse);
    row->change = impulse - row->impulse;
    row->impulse = impulse;
    apply(motions, row, row->change);
    const double speed = row->change * (row->inverse_a + row->inverse_b);
    residue += speed * row->change;
    most = max_of(most, fabs(speed));
  }
  *worst = most;
  return residue;
}

static void solve(carom_step *step, double tolerance, int32_t rounds) {
  step_row *rows = step->rows.items;
  const int32_t count = step->rows.count;
  double last_residue = 0;
  for (int32_t round = 1;; round++) {
    double worst;
    const double residue = sweep(rows, count, step->motions.items, &worst);
    if (worst <= tolerance || round == rounds || count == 1) return;
    const double momentum = residue < last_residue ? residue / last_residue : 0;
    last_residue = residue;
    for (step_row *row = rows; row < rows + count; row++) {
      const double extra = momentum * row->trend;
      row->trend = extra + row->change;
      row->impulse += extra;
      apply(step->motions.items, row, extra);
    }
  }
}

static step_row *add_row(carom_step *step, const step_contact *contact, double wanted) {
  const double a = step->actors.items[contact->a].inverse_mass,
               b = step->actors.items[contact->b].inverse_mass;
  step_row *row = &step->rows.items[step->rows.count++];
  *row = (step_row){contact->normal, wanted, 1 / (a + b), a, b, 0, 0, 0, 0, contact->a, contact->b};
  step->motions.items[row->a] = step->motions.items[row->b] = vec(0, 0);
  return row;
}

// Starts from the last step's impulses, but only as much of them as takes energy out: what stopped a fall
// then would launch the body now.
static void warm_start(carom_step *step) {
  step_row *rows = step->rows.items, *end = rows + step->rows.count;
  carom_vec *motions = step->motions.items;
  const step_actor *actors = step->actors.items;
  for (const step_row *row = rows; row < end; row++) apply(motions, row, row->impulse);
  double needed = 0, given = 0;
  for (const step_row *row = rows; row < end; row++) {
    needed += row->impulse * (row->wanted + closing_speed(&actors[row->a], &actors[row->b], row->direction));
    given += row->impulse * parting(motions, row);
  }
  const double share = given > 0 ? clamp(needed / given, 0, 1) : 0;
  for (const step_row *row = rows; row < end; row++) {
    motions[row->a] = actors[row->a].now.velocity;
    motions[row->b] = actors[row->b].now.velocity;
  }
  for (step_row *row = rows; row < end; row++) apply(motions, row, row->impulse *= share);
}

// What is left of a velocity that was cancelled is rounding error.
static void take_velocity(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  carom_vec *velocity = &step->motions.items[index];
  const double noise = 1e-13 * vec_manhattan(actor->now.velocity);
  if (fabs(velocity->x) < noise) velocity->x = 0;
  if (fabs(velocity->y) < noise) velocity->y = 0;
  actor->now.velocity = *velocity;
  actor->path = vec_scale(*velocity, step->dt);
}

static void stop_closing(carom_step *step, const step_island *island, int32_t rounds) {
  step_contact *contacts = step->contacts.items;
  step_actor *actors = step->actors.items;
  step->rows.count = 0;
  for (int32_t i = island->first_contact; i; i = contacts[i].next_in_island) {
    const step_contact *contact = &contacts[i];
    if (contact->striking) continue;
    add_row(step, contact, -min_of(max_of(contact->gap, 0) / step->dt, CAROM_FAR))->impulse = contact->push;
    const double friction = contact->b ? max_of(actors[contact->a].friction, actors[contact->b].friction) : 0;
    if (friction == 0) continue;
    step_row *row = add_row(step, contact, 0);
    row->direction = vec_perp(row->direction);
    row->friction = friction;
    row->impulse = contact->rub;
  }
  warm_start(step);
  solve(step, TOLERANCE * step->rows.count / step->dt, rounds);

  const step_row *row = step->rows.items, *end = row + step->rows.count;
  for (int32_t i = island->first_contact; i; i = contacts[i].next_in_island) {
    step_contact *contact = &contacts[i];
    contact->push = contact->rub = 0;
    if (contact->striking) continue;
    contact->push = row++->impulse;
    if (row < end && row->friction > 0) contact->rub = row++->impulse;
    take_velocity(step, contact->a);
    take_velocity(step, contact->b);
    if (contact->push == 0) continue;
    step_actor *a = &actors[contact->a], *b = &actors[contact->b];
    a->held = b->held = true;
    if (!actor_is_solid(b)) a->crowded = b->crowded = true;
    if (contact->fresh) carom_step_report(step, contact, 0);
  }
}

static double gap_at_end(const carom_step *step, const step_contact *contact) {
  const step_actor *actors = step->actors.items;
  return contact->gap + vec_dot(vec_sub(actors[contact->a].path, actors[contact->b].path), contact->normal);
}

// The shift goes into the path and not the velocity: it is swept like any move, and gives no speed.
static void take_shift(carom_step *step, int32_t index) {
  step_actor *actor = &step->actors.items[index];
  const carom_vec shift = step->motions.items[index];
  if (vec_is_zero(shift)) return;
  const double most = 2 * (max_of(actor->half.x, actor->half.y) + actor->radius) + CAROM_SKIN;
  actor->path = vec_step(actor->path, shift, min_of(1, most / vec_length(shift)));
  step->motions.items[index] = vec(0, 0);
}

static void undo_overlaps(carom_step *step, const step_island *island, int32_t rounds) {
  const step_contact *contacts = step->contacts.items;
  int32_t deep = island->first_contact;
  while (deep && (contacts[deep].striking || gap_at_end(step, &contacts[deep]) > -STEP_SLOP)) {
    deep = contacts[deep].next_in_island;
  }
  if (!deep) return;
  step->rows.count = 0;
  for (int32_t i = island->first_contact; i; i = contacts[i].next_in_island) {
    if (!contacts[i].striking) add_row(step, &contacts[i], -gap_at_end(step, &contacts[i]));
  }
  solve(step, TOLERANCE * step->rows.count, rounds);
  for (int32_t i = 0; i < step->rows.count; i++) {
    take_shift(step, step->rows.items[i].a);
    take_shift(step, step->rows.items[i].b);
  }
}

step_island *carom_step_island(carom_step *step, int32_t actor) {
  step_island *islands = step->islands.items;
  while (islands[actor].parent != actor)
    actor = islands[actor].parent = islands[islands[actor].parent].parent;
  return &islands[actor];
}

void carom_step_solve(carom_step *step) {
  const int32_t count = step->actors.count;
  if (!STEP_RESERVE(step, islands, count) || !STEP_RESERVE(step, motions, count) ||
      !STEP_RESERVE(step, rows, 2 * step->contacts.count)) {
    return;
  }
  step->islands.count = count;
  for (int32_t i = 0; i < count; i++) step->islands.items[i] = (step_island){.parent = i};
  for (int32_t i = 1; i < step->contacts.count; i++) {
    const step_contact *contact = &step->contacts.items[i];
    if (actor_is_solid(&step->actors.items[contact->b])) continue;
    const int32_t root = carom_step_island(step, contact->a)->parent;
    carom_step_island(step, contact->b)->parent = root;
  }
  // The lists run backwards, so contacts with solids have the last word.
  for (int32_t i = 1; i < step->contacts.count; i++) {
    step_island *island = carom_step_island(step, step->contacts.items[i].a);
    step->contacts.items[i].next_in_island = island->first_contact;
    island->first_contact = i;
    island->contact_count++;
  }
  for (const step_island *island = step->islands.items; island < step->islands.items + count; island++) {
    if (!island->contact_count) continue;
    const int32_t rounds = LEAST_ROUNDS + SPARE_VISITS / (island->contact_count + LEAST_ROUNDS);
    stop_closing(step, island, rounds);
    undo_overlaps(step, island, rounds);
  }
}
