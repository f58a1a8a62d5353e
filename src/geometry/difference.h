// The Minkowski difference b - a of two pieces: all the moves of `a` that leave it touching or in `b`.
// It turns each question about two convex pieces into one about a point, at the origin, and one piece.
#ifndef CAROM_GEOMETRY_DIFFERENCE_H
#define CAROM_GEOMETRY_DIFFERENCE_H

#include "geometry/piece.h"

// The hull points into `storage`, so never copy a difference.
typedef struct carom_difference {
  carom_hull hull;
  double radius;
  bool has_ellipse;
  uint32_t cuts; // bit i: face i comes from a buried face or corner
  carom_vec noise;
  const carom_piece *a, *b;
  carom_vec storage[4 * CAROM_PIECE_POINTS];
} carom_difference;

// With `a` moved by `offset`.
void carom_subtract(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_difference *out);

// The same, into a hull that the caller has given room for the corners of both pieces.
void carom_subtract_into(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_difference *out);

// Distances along `direction` up to this are rounding error.
CAROM_INLINE double difference_noise(const carom_difference *d, carom_vec direction) {
  return vec_dot(d->noise, vec_abs(direction));
}

// What the radius and ellipses add to a corner in a unit direction.
carom_vec carom_difference_bulge(const carom_difference *d, carom_vec direction);
// How far `a` must move in a unit direction to be wholly past `b`.
double carom_difference_extent(const carom_difference *d, carom_vec direction);

typedef struct carom_gap {
  double distance; // signed, and exactly 0 where it is within rounding error of that
  carom_vec normal;
} carom_gap;

carom_gap carom_difference_gap(const carom_difference *d);

// Where a line through the origin enters it. Everything is negative if that is behind the origin.
typedef struct carom_way_in {
  double time, gap; // as a multiple of the line's `delta`, and as a distance along the normal
  carom_vec normal;
  int32_t face; // or -1 on a curve
} carom_way_in;

// The line must pass through the inside. It can still give false if it runs along a face.
bool carom_difference_entry(const carom_difference *d, carom_vec delta, carom_way_in *out);

CAROM_INLINE bool difference_is_round(const carom_difference *d) { return d->radius > 0 || d->has_ellipse; }

#endif
