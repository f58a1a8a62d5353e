// Finds the pairs of convex pieces, one of a shape and one of its obstacles, that come near each other.
#ifndef CAROM_GEOMETRY_PAIRS_H
#define CAROM_GEOMETRY_PAIRS_H

#include "geometry/piece.h"

// Shapes that are taken together as one solid, so that faces buried between them do not count.
typedef struct carom_obstacles {
  const carom_posed *items;
  int32_t count;
  bool skip_one_way;
} carom_obstacles;

// Pieces are near if they may be within `reach` while `a` is moved by offset + delta * t, for some t from
// `since` to `until`. A visitor may lower `reach` and `until` as it goes; nearer pieces tend to come first.
// To give a visitor state, make this the first member of a larger struct.
typedef struct carom_pair_search {
  const carom_posed *a;
  carom_obstacles obstacles;
  carom_vec origin; // the world position of the frame that pieces are given in
  carom_vec offset, delta;
  double since, until, reach;
  int32_t walks;   // counts the pieces of `a` that have gone looking, as a measure of work
  bool wants_cuts; // grids then work out `cuts` too
  // Returns false to end the search.
  bool (*visit)(struct carom_pair_search *search, const carom_piece *a, const carom_piece *b);
} carom_pair_search;

// A search for pieces that touch where they stand; set `visit` next. One side must be bounded.
carom_pair_search carom_pair_search_of(const carom_posed *a, carom_obstacles obstacles);
// Returns false if a visitor ended it.
bool carom_each_pair(carom_pair_search *search);

#endif
