// The shortest move that frees a shape from many pieces at once. It ends on the border of some pair's
// difference, at a spot that is inside no other pair's and in no seam between two.
#ifndef CAROM_COLLISION_PENETRATION_SEARCH_H
#define CAROM_COLLISION_PENETRATION_SEARCH_H

#include "core/collision/overlap.h"

// The shape must overlap. Gives false if the obstacles leave no room anywhere.
bool carom_search_penetration(const carom_pair_search *search, carom_shape_distance *out);
// The move for a shape that is grown by `padding`, or 0 if it finds none within `longest`.
carom_vec carom_search_padded_move(const carom_pair_search *search, double padding, double longest);

// For a shape that just touches: the direction that gains most distance. In a gap that it fits exactly there
// is none, and `normal` is left alone.
void carom_find_separating_normal(const carom_pair_search *search, carom_vec *normal);

#endif
