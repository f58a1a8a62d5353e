// Whether a shape overlaps any of some obstacles, and how near it is. None of this can fail.
#ifndef CAROM_COLLISION_OVERLAP_H
#define CAROM_COLLISION_OVERLAP_H

#include "core/collision/distance.h"
#include "core/collision/piece_pairs.h"

// True if it is more than `slack` deep in some piece, or has no area and lies in a seam between pieces.
bool carom_overlaps_among(const carom_collider *a, carom_obstacles obstacles, double slack);
// The same for a search that is already set up, at its offset.
bool carom_search_overlaps(const carom_pair_search *search, double slack);
// True if one side has a thin piece and the other has several pieces.
bool carom_may_lie_in_seam(const carom_pair_search *search);
bool carom_contains(const carom_collider *a, carom_vec point);

// A carom_piece_distance, with where it was found.
typedef struct carom_shape_distance {
  double distance; // signed
  carom_vec normal;
  carom_vec point; // on the obstacle, in world space
  carom_label label;
} carom_shape_distance;

// With `a` at the search's offset.
void carom_describe_distance(const carom_pair_search *search, const carom_piece *a, const carom_piece *b,
                             carom_piece_distance gap, carom_shape_distance *out);

// The nearest pair of pieces, if one is within `reach`. Only carom_penetration_among knows the depth of an
// overlap.
bool carom_nearest_among(const carom_collider *a, carom_obstacles obstacles, double reach,
                         carom_shape_distance *out);

#endif
