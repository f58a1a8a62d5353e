// A point or a segment can lie between pieces while it only touches each. These tell when it does.
#ifndef CAROM_GEOMETRY_SEAMS_H
#define CAROM_GEOMETRY_SEAMS_H

#include "geometry/pairs.h"

// A piece with no area, and the pieces on the other side of its search.
typedef struct carom_sliver {
  const carom_pair_search *search;
  const carom_piece *piece;
  const carom_piece *touched; // its rounding error counts for its neighbours too, so that no seam opens
  bool belongs_to_a;
  double slack;
} carom_sliver;

bool carom_is_buried(const carom_sliver *sliver);

// Pieces touch a line from both sides along `span`. `later` is the one that begins further along.
typedef void carom_pinch_visitor(void *context, carom_span span, const carom_piece *later,
                                 const carom_piece *earlier, double tolerance);

// Looks along `length` of the line that leaves `start`, a point of the sliver's, in a unit direction.
void carom_each_pinch(const carom_sliver *sliver, carom_vec start, carom_vec direction, double length,
                      carom_pinch_visitor *visit, void *context);

#endif
