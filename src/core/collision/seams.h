// A seam is where two pieces of one solid touch. A point or a segment can lie in it, and so be inside the
// solid, while it only touches each piece. These tell when it does.
#ifndef CAROM_COLLISION_SEAMS_H
#define CAROM_COLLISION_SEAMS_H

#include "core/collision/piece_pairs.h"

// A piece with no area, and the pieces on the other side of its search.
typedef struct carom_thin_piece {
  const carom_pair_search *search;
  const carom_piece *piece;
  const carom_piece *touched; // its rounding error is added to that of its neighbours, which closes the seam
  bool belongs_to_a;          // it is a piece of the search's `a`, and not of an obstacle
  double slack;
} carom_thin_piece;

// True if it has no area, and the other side of the search has more than one piece.
bool carom_fits_in_seams(const carom_pair_search *search, const carom_piece *piece, bool belongs_to_a);
// True if the other side's pieces enclose the point, or some length of the segment.
bool carom_is_buried(const carom_thin_piece *thin);

// Pieces touch a line from both sides along `span`. `later` is the one that begins further along.
typedef void carom_seam_visitor(void *context, carom_span span, const carom_piece *later,
                                const carom_piece *earlier, double tolerance);

// Looks along `length` of the line that leaves `start`, a point of the thin piece, in a unit direction.
void carom_each_seam(const carom_thin_piece *thin, carom_vec start, carom_vec direction, double length,
                     carom_seam_visitor *visit, void *context);

#endif
