#include "core/dynamics/continuous/predict.h"

#include "core/dynamics/contacts/materials.h"
#include "core/dynamics/contacts/warm_start.h"
#include "core/dynamics/pairs.h"

typedef struct prediction {
  const carom_step *step;
  const step_pair *pair;
  double until; // from now: the first impact so far, or the end of the step
  bool found;
} prediction;

// The separation at which pieces that are pressing together meet again. Each impact takes half of the give
// that is left.
static double pressed_separation(double separation, double give) {
  const double depth = max_of(-separation, 0);
  return -depth - max_of((give - depth) / 2, CAROM_LEAST_ROOM);
}

// The solver has seen to a pair that is in a crowd, but may have left a small error.
static bool is_soft(const step_pair *pair, const step_body *a, const step_body *b) {
  return pair->soft || a->crowded || b->crowded;
}

// How far two bodies of one piece may close along their axis with no impact.
static double room_at_start(const step_pair *pair, const step_body *a, const step_body *b) {
  const bool may_sink =
      a->bounce + b->bounce == 0 && (is_soft(pair, a, b) || pair->axis.separation <= CAROM_FLUSH);
  return pair->axis.separation - (may_sink ? pressed_separation(pair->axis.separation, pair->axis.give)
                                           : min_of(pair->axis.separation, 0));
}

static double reach_of_turn(const step_body *body) {
  return is_centred_circle(body) ? 0 : fabs(body->turn) * body->radius;
}

// A test that needs no pieces.
static bool plainly_stays_apart(const step_pair *pair, const step_body *a, const step_body *b) {
  return vec_dot(vec_sub(b->path, a->path), pair->axis.normal) + reach_of_turn(a) + reach_of_turn(b) <
         room_at_start(pair, a, b);
}

// The distance between two centres is convex in time.
static bool are_parting_circles(const carom_step *step, const step_body *a, const step_body *b) {
  return vec_dot(centre_offset(a, b, step->now), vec_sub(a->path, b->path)) > 0 && is_centred_circle(a) &&
         is_centred_circle(b);
}

// False if the first touch is no impact, because the pieces only graze or are settling against each other.
static bool is_impact(const prediction *self, const step_pieces *pieces, const carom_advance *advance,
                      double bounce, bool is_pressing, bool *bounces) {
  const carom_step *step = self->step;
  const carom_vec normal = advance->manifold.normal;
  *bounces =
      bounce > 0 && carom_bounces(step, self->pair->a, self->pair->b, normal, bounce,
                                  carom_bears_load(step, self->pair, normal), advance->approach / step->dt);
  return (*bounces || !is_pressing) && !carom_only_grazes(pieces, advance);
}

static void predict_pieces(void *context, const step_pieces *pieces) {
  prediction *self = context;
  const carom_step *step = self->step;
  const step_pair *pair = self->pair;
  const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  const double bounce = bounce_of(a, b, pieces);
  if (pair->has_axis && step->impact_count == 0 &&
      carom_stays_apart(&pieces->a, &pieces->b, pair->axis.normal, pair->axis.reference,
                        room_at_start(pair, a, b), self->until))
    return;

  carom_advance advance;
  // A biased axis overstates the depth, and may watch a corner that is past the end of its face.
  carom_advance_begin(&advance, &pieces->a, &pieces->b, pair->soft ? 0 : pieces->bias);
  const double separation = advance.manifold.separation;
  if (carom_is_in_way_out(pair, pieces, separation)) return;
  const bool is_pressing = is_soft(pair, a, b) || separation <= touching_distance(step, a, b);
  double time = INFINITY;
  if (!pair->soft && (bounce > 0 || !is_pressing)) {
    if (!carom_advance_to(&advance, min_of(separation, 0), self->until)) return;
    bool bounces;
    if (is_impact(self, pieces, &advance, bounce, is_pressing, &bounces)) {
      if (!carom_pieces_block(step, pair, pieces, separation, &advance)) return;
      time = advance.time;
      // A gap that the solver has let close exactly may be overshot by rounding.
      if (!bounces && !carom_advance_to(&advance, -min_of(CAROM_FLUSH, pieces->give / 2), 1 - step->now))
        return;
    }
  }
  if (time == INFINITY) {
    if (!carom_advance_to(&advance, pressed_separation(separation, pieces->give), self->until)) return;
    if (!carom_pieces_block(step, pair, pieces, separation, &advance)) return;
    time = advance.time;
  }
  self->until = min_of(time, self->until);
  self->found = true;
}

double carom_predict_impact(carom_step *step, int32_t index) {
  const step_pair *pair = &step->pairs.items[index];
  const step_body *a = &step->bodies.items[pair->a], *b = &step->bodies.items[pair->b];
  if (pair->ignored || pair->carried == a->changed || (pair->deep && !is_solid(b)) ||
      (vec_equal(a->path, b->path) && a->turn == 0 && b->turn == 0))
    return INFINITY;
  if (pair->has_axis && step->impact_count == 0 && plainly_stays_apart(pair, a, b)) return INFINITY;
  if (pair->b != STEP_BOUNDS &&
      (!may_meet(step, a, b, step->horizon, CAROM_CUSHION_TURNING) || are_parting_circles(step, a, b)))
    return INFINITY;
  prediction self = {step, pair, 1 - step->now, false};
  carom_each_piece_pair(step, index, 1, 0, predict_pieces, &self);
  return self.found ? min_of(step->now + self.until, 1) : INFINITY;
}
