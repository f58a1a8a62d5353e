// When two convex pieces that move and turn come within a given separation, by conservative advancement
// (Mirtich, 1996) along separating axes. Where nothing turns, this is Newton's method, and is exact.
#ifndef CAROM_COLLISION_TIME_OF_IMPACT_H
#define CAROM_COLLISION_TIME_OF_IMPACT_H

#include "core/collision/manifold.h"

// In a unit of time the centre goes along `path`, and the piece turns about it by `turn`.
typedef struct carom_moving {
  carom_convex convex;
  carom_vec centre, path;
  double turn;
} carom_moving;

// The velocity of the point of it that is at `point`.
static inline carom_vec moving_velocity(const carom_moving *piece, carom_vec point) {
  return vec_step(piece->path, vec_perp(vec_sub(point, piece->centre)), piece->turn);
}

// Two pieces, as far as they have been advanced. The hulls may point into `rooms`, so never copy one.
typedef struct carom_advance {
  const carom_moving *start_a, *start_b;
  double bias; // for carom_collide
  double time;
  carom_moving a, b;
  carom_manifold manifold;
  double approach; // the closing speed of the point that stopped the advance
  carom_hull_room rooms[2];
} carom_advance;

// Starts at time 0.
void carom_advance_begin(carom_advance *advance, const carom_moving *a, const carom_moving *b, double bias);
// Goes on until the separation is about to fall below `target`. False if that does not happen before `until`.
// Under a very fast turn it may stop early, and give true with the pieces still apart.
bool carom_advance_to(carom_advance *advance, double target, double until);

// True if one axis proves that the separation falls by no more than `gap` until then. `normal` and
// `reference` are those of a manifold at time 0.
bool carom_stays_apart(const carom_moving *a, const carom_moving *b, carom_vec normal,
                       carom_reference reference, double gap, double until);

#endif
