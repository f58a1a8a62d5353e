// The shortest move that frees a shape from many pieces at once. It ends on the border of some pair's
// difference, at a spot that is inside no other pair's.
#ifndef CAROM_GEOMETRY_ESCAPE_H
#define CAROM_GEOMETRY_ESCAPE_H

#include "geometry/query.h"

// The shape must overlap. Gives false if the obstacles leave no room anywhere.
bool carom_escape(const carom_pair_search *search, carom_touch *out);

// For a shape that just touches: the direction that gains most distance. In a gap that it fits exactly there
// is none, and `normal` is left alone.
void carom_find_parting(const carom_pair_search *search, carom_vec *normal);

#endif
