// How far apart two dynamic bodies are, and when they will meet.
#ifndef CAROM_DYNAMICS_STEP_PAIRS_H
#define CAROM_DYNAMICS_STEP_PAIRS_H

#include "core/collision/piece_pairs.h"
#include "core/dynamics/step.h"

// Two convex things: pieces, or else simple actors.
typedef struct step_pair {
  const carom_piece *a, *b;
  struct carom_difference *difference;
  bool with_solid;
  bool of_many; // a piece is one of several

  // The difference of simple actors is a point, and a rounded box around the origin.
  carom_f64x2 point, half;
  double radius;
} step_pair;

static inline void pair_actors(step_pair *pair, const step_actor *a, const step_actor *b, double time) {
  pair->a = NULL;
  pair->point = actors_offset(a, b, time);
  pair->half = a->half + b->half;
  pair->radius = a->radius + b->radius;
}

static inline void pair_pieces(step_pair *pair, const carom_pair_search *search, const carom_piece *a,
                               const carom_piece *b, struct carom_difference *room) {
  pair->a = a;
  pair->b = b;
  pair->difference = room;
  pair->with_solid = false;
  pair->of_many = !shape_is_one_piece(search->a->shape) ||
                  !shape_is_one_piece(search->obstacles.items[b->label.obstacle].shape);
}

// With the first moved by `offset`.
step_gap carom_step_gap(const step_pair *pair, carom_f64x2 offset);
// True if, as of the last gap, the first would at most graze the second by going along a unit direction.
bool carom_step_slips_past(const step_pair *pair, carom_f64x2 direction, double give);
// False if one of the pieces is one-way, and lets the other through.
bool carom_step_pieces_block(const step_actor *a, const step_actor *b, const step_pair *pair,
                             const step_gap *gap);
// Expects the next impact of a link between dynamic actors, if there is one.
void carom_step_foresee_pair(carom_step *step, int32_t index, double now);

#endif
