// Finds the pairs of convex pieces, one of a shape and one of its obstacles, that come near each other.
#ifndef CAROM_COLLISION_PIECE_PAIRS_H
#define CAROM_COLLISION_PIECE_PAIRS_H

#include "core/collision/piece.h"
#include "core/shapes/collider.h"
#include "core/shapes/shape.h"

// Shapes that are taken together as one solid, so that faces buried between them do not count.
typedef struct carom_obstacles {
  const carom_collider *items;
  int32_t count;
  bool skip_one_way;
} carom_obstacles;

static inline carom_obstacles one_obstacle(const carom_collider *b) { return (carom_obstacles){b, 1, false}; }
// The same without its one-way pieces.
static inline carom_obstacles one_solid(const carom_collider *b) { return (carom_obstacles){b, 1, true}; }

// There is just one, and it is not skipped.
static inline bool obstacles_are_one_shape(carom_obstacles obstacles) {
  return obstacles.count == 1 && !(obstacles.skip_one_way && obstacles.items->one_way);
}

// Such obstacles have no seams.
static inline bool obstacles_are_one_piece(carom_obstacles obstacles) {
  return obstacles.count == 1 && shape_is_one_piece(obstacles.items->shape);
}

// Pieces are near if they may be within `reach` while `a` is moved by offset + delta * t, for some t from
// `since` to `until`. A visitor may lower `reach` and `until` as it goes; nearer pieces tend to come first.
// To give a visitor state, make this the first member of a larger struct.
typedef struct carom_pair_search {
  const carom_collider *a;
  carom_obstacles obstacles;
  carom_vec origin; // the world position of the frame that pieces are given in
  carom_vec offset, delta;
  double since, until, reach;
  double spread;             // how far turning may take a piece of `a` off that straight path
  int32_t walks;             // how many pieces of `a` have been searched for, as a measure of work
  bool wants_internal_faces; // grids then work out `internal_faces` too
  // Returns false to end the search.
  bool (*visit)(struct carom_pair_search *search, const carom_piece *a, const carom_piece *b);
} carom_pair_search;

// A search for pieces that touch where they stand; set `visit` next. One side must be bounded.
carom_pair_search carom_pair_search_of(const carom_collider *a, carom_obstacles obstacles);
// Returns false if a visitor ended it.
bool carom_each_pair(carom_pair_search *search);

#endif
