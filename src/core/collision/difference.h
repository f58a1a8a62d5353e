// The Minkowski difference b - a of two pieces: all the moves of `a` that leave it touching or in `b`.
// It turns each question about two convex pieces into one about a point, at the origin, and one piece.
#ifndef CAROM_COLLISION_DIFFERENCE_H
#define CAROM_COLLISION_DIFFERENCE_H

#include "core/collision/piece.h"

// The hull points into `storage`, so never copy a difference.
typedef struct carom_difference {
  carom_hull hull;
  double radius;
  bool has_ellipse;
  uint32_t internal_faces; // bit i: face i comes from an internal face or corner
  carom_vec error;
  const carom_piece *a, *b;
  carom_vec storage[4 * CAROM_PIECE_POINTS];
} carom_difference;

// With `a` moved by `offset`.
void carom_subtract(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_difference *out);

// The same, into a hull that the caller has given room for the corners of both pieces.
void carom_subtract_into(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_difference *out);

// Distances along `direction` up to this are rounding error.
static inline double difference_error(const carom_difference *d, carom_vec direction) {
  return vec_dot(d->error, vec_abs(direction));
}

// The support point of its radius and ellipses alone, in a unit direction.
carom_vec carom_difference_inflation(const carom_difference *d, carom_vec direction);
// How far `a` must move in a unit direction to be wholly past `b`.
double carom_difference_extent(const carom_difference *d, carom_vec direction);
// How thick it is across the faces that have about this normal, or infinity if none has. Two lines that are
// all but parallel give a sliver, which is thinnest across its longer faces.
double carom_difference_thickness(const carom_difference *d, carom_vec normal);

static inline bool difference_is_round(const carom_difference *d) { return d->radius > 0 || d->has_ellipse; }

#endif
