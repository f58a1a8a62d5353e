// The pairs of convex pieces that a pair of bodies comes down to, as they are at `step->now`.
#ifndef CAROM_DYNAMICS_CONTACTS_PIECES_H
#define CAROM_DYNAMICS_CONTACTS_PIECES_H

#include "core/collision/piece_pairs.h"
#include "core/collision/time_of_impact.h"
#include "core/dynamics/state.h"

typedef struct step_pieces {
  carom_moving a, b; // in a frame with the world's axes and a nearby origin
  carom_label label_a, label_b;
  double give;
  double graze;  // corners that catch by no more than this slip past each other
  double bias;   // for carom_collide
  bool is_whole; // each is all of its body

  // Only for one-way pieces.
  const carom_pair_search *search;
  const carom_piece *piece_a, *piece_b;
} step_pieces;

typedef void step_pieces_visitor(void *context, const step_pieces *pieces);

// Visits all that may come within `margin` of each other before the time `until`, and some more. A visitor
// must not add bodies or pairs.
void carom_each_piece_pair(carom_step *step, int32_t pair, double until, double margin,
                           step_pieces_visitor *visit, void *context);

// False if no piece of `b` comes near a box that stands still, from `step->now` on. It saves a body in the
// hollow of a large shape from searching that again and again.
bool carom_may_reach_box(const carom_step *step, const step_body *b, carom_box box);

// True if the motion at the manifold would only take one piece along the edge of the other.
bool carom_only_grazes(const step_pieces *pieces, const carom_advance *advance);
// False if a one-way piece lets the other through. `separation` is that at `step->now`. One that blocks ends
// a drop.
bool carom_pieces_block(const carom_step *step, const step_pair *pair, const step_pieces *pieces,
                        double separation, const carom_advance *advance);
// True if the pair is being eased apart, and the way out of that leads through these pieces.
bool carom_is_in_way_out(const step_pair *pair, const step_pieces *pieces, double separation);

// Turning changes nothing of it.
static inline bool is_centred_circle(const step_body *body) {
  const carom_shape *shape = body->shape;
  return shape->hull.count == 1 && shape->form == CAROM_FORM_CONVEX && vec_is_zero(body->arm) &&
         vec_is_zero(shape->hull.points[0]);
}
static inline bool can_tumble(const step_body *body) {
  return body->inverse_inertia > 0 && !is_centred_circle(body);
}

#endif
