#include "core/dynamics/continuous/continuous.h"

#include "core/dynamics/bodies.h"
#include "core/dynamics/children.h"
#include "core/dynamics/contacts/pieces.h"
#include "core/dynamics/continuous/impacts.h"
#include "core/dynamics/continuous/predict.h"
#include "core/dynamics/continuous/queue.h"
#include "core/dynamics/pairs.h"
#include "core/dynamics/reports.h"
#include "core/dynamics/waking.h"

// Effort, of which a body has STEP_SPENT. Bounces are many and cheap. Settling is not, and is the solver's
// job anyway.
#define EFFORT_OF_BOUNCING 1
#define EFFORT_OF_SCRAPING 4
#define EFFORT_OF_SETTLING 16
// Past this a pair is given up, which only a solid that turns very fast can bring about.
#define MOST_EFFORT (2 * STEP_LOCKED)

static void predict(carom_step *step, int32_t index) {
  step_pair *pair = &step->pairs.items[index];
  if (pair->predicted == step->impact_count) return;
  pair->predicted = step->impact_count;
  const double time = carom_predict_impact(step, index);
  if (time <= step->horizon) carom_queue_impact(step, (step_impact){time, index, step->impact_count});
}

// A solid outranks any dynamic body, and one that stands still outranks all.
static int32_t rank_of(const step_body *body) {
  return is_solid(body) ? INT32_MAX - body->moving : body->rank;
}

static void follow(carom_step *step, int32_t slot, carom_vec path, int32_t rank) {
  step_body *body = &step->bodies.items[slot];
  carom_advance_body(step, body, step->now);
  body->path = path;
  body->turn = body->inverse_mass = body->inverse_inertia = 0;
  body->rank = rank;
  body->changed = step->impact_count;
  STEP_PUSH(step, group, slot);
}

typedef struct retreat {
  carom_vec path;
  double least; // how fast it must leave each piece that it touches
} retreat;

static void back_away(void *context, const step_pieces *pieces) {
  retreat *self = context;
  carom_manifold manifold;
  carom_collide(&pieces->a.convex, &pieces->b.convex, pieces->bias, &manifold);
  const double opening =
      vec_dot(vec_sub(self->path, moving_velocity(&pieces->b, manifold.points[0].point)), manifold.normal);
  if (manifold.separation <= CAROM_SLOP)
    self->path = vec_step(self->path, manifold.normal, max_of(self->least - opening, 0));
}

static void lock_to_solid(carom_step *step, int32_t index) {
  step_pair *pair = &step->pairs.items[index];
  step_body *a = &step->bodies.items[pair->a];
  const step_body *b = &step->bodies.items[pair->b];
  const int32_t rank = rank_of(b) - b->moving;
  const double left = max_of(1 - step->now, CAROM_EPSILON);
  const carom_vec offset = centre_offset(a, b, step->now),
                  path = vec_step(b->path, vec_sub(vec_turn(offset, carom_rotation(b->turn * left)), offset),
                                  1 / left);
  if (b->turn == 0 || a->flags & BODY_ROTATES) {
    follow(step, pair->a, path, rank);
    a->turn = b->turn;
    pair->carried = step->impact_count;
    return;
  }
  // It cannot turn with the solid, so it backs away faster than the turn brings any face nearer.
  retreat away = {a->rank == rank ? a->path : path,
                  fabs(b->turn) * (2 * a->radius + fabs(b->turn) * vec_length(offset))};
  carom_each_piece_pair(step, index, step->now, CAROM_SLOP, back_away, &away);
  follow(step, pair->a, away.path, rank);
}

// The last resort, like the rigid impact zones of cloth solvers: the two take one path for the rest of the
// step, and keep their velocities for the next. Each time some body rises in rank, so this ends.
static void lock_pair(carom_step *step, int32_t index) {
  step_pair *pair = &step->pairs.items[index];
  const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  step->group.count = 0;
  if ((!a->awake && !is_solid(a)) || (!b->awake && !is_solid(b)))
    carom_wake_cluster(step, a->awake ? pair->b : pair->a);
  pair = &step->pairs.items[index];
  a = &step->bodies.items[pair->a];
  b = &step->bodies.items[pair->b];
  if (a->effort > MOST_EFFORT && is_solid(b) ? b->moving : is_solid(b) && rank_of(a) > rank_of(b)) {
    step_contact contact = {.normal = carom_unit(vec_sub(b->path, a->path)),
                            .a = pair->a,
                            .b = pair->b,
                            .pair = index,
                            .count = 1};
    carom_resolve_jam(step, &contact);
  } else if (is_solid(b)) {
    lock_to_solid(step, index);
  } else if (a->rank == 0 && b->rank == 0 &&
             !is_within_reach(a, b, centre_offset(a, b, step->now), CAROM_SKIN)) {
    // One turns too fast for the search to get as far as their impact. The other must not feel that.
    const int32_t faster = fabs(a->turn) > fabs(b->turn) ? pair->a : pair->b;
    follow(step, faster, step->bodies.items[faster].path, ++step->rank);
  } else if (a->rank == 0 && b->rank == 0) {
    const carom_vec mean = vec_step(a->path, vec_sub(b->path, a->path), b->mass / (a->mass + b->mass));
    follow(step, pair->a, mean, ++step->rank);
    follow(step, pair->b, mean, step->rank);
  } else if (a->rank == b->rank) {
    pair->ignored = true;
  } else if (a->rank < b->rank) {
    follow(step, pair->a, b->path, b->rank);
  } else {
    follow(step, pair->b, a->path, a->rank);
  }
}

static void play(carom_step *step, step_impact impact) {
  const int32_t a = step->pairs.items[impact.pair].a, b = step->pairs.items[impact.pair].b;
  if (impact.predicted != step->pairs.items[impact.pair].predicted) return;
  step->now = impact.time;
  step->impact_count++;
  int32_t effort = EFFORT_OF_SETTLING;
  if (max_int(step->bodies.items[a].effort, step->bodies.items[b].effort) >= STEP_LOCKED ||
      step->bodies.items[a].rank || step->bodies.items[b].rank) {
    lock_pair(step, impact.pair);
  } else {
    const step_outcome outcome = carom_resolve_impact(step, impact.pair);
    step->pairs.items[impact.pair].soft = outcome == IMPACT_CHANGED_NOTHING;
    if (outcome == IMPACT_BOUNCED)
      effort = EFFORT_OF_BOUNCING;
    else if (outcome != IMPACT_RATTLED && is_solid(&step->bodies.items[b]) &&
             !is_spent(&step->bodies.items[a]))
      effort = EFFORT_OF_SCRAPING;
  }
  step->bodies.items[a].effort += effort;
  if (!is_solid(&step->bodies.items[b])) step->bodies.items[b].effort += effort;

  for (int32_t i = 0, count = step->group.count; i < count; i++) {
    carom_cover_path(step, step->group.items[i]);
    carom_lead_children(step, step->group.items[i]);
  }
  for (int32_t i = 0; i < step->group.count; i++) {
    const int32_t slot = step->group.items[i];
    for (int32_t k = step->bodies.items[slot].first_pair; k; k = next_pair(&step->pairs.items[k], slot))
      predict(step, k);
  }
  predict(step, impact.pair);
  step->pairs.items[impact.pair].soft = false;
}

static void play_window(carom_step *step) {
  for (int32_t predicted = 1; !step->failed;) {
    // Waking a cluster adds pairs too.
    for (; predicted < step->pairs.count; predicted++) predict(step, predicted);
    if (step->queue.count == 0) return;
    play(step, carom_take_first_impact(step));
  }
}

void carom_play_impacts(carom_step *step) {
  for (double window = step->horizon;;) {
    const int32_t earlier_impacts = step->impact_count;
    play_window(step);
    if (step->horizon == 1 || step->failed) return;
    // New pairs cost about as much as this many impacts, and must not be most of the work.
    if (step->impact_count - earlier_impacts < step->awake.count / 4 + 1) window *= 2;
    step->now = step->horizon;
    step->horizon = min_of(step->now + window, 1);
    // A new window outdates all predictions, as an impact does those of its bodies.
    step->impact_count++;
    carom_renew_pairs(step);
  }
}
