// The shortest move that frees a shape from many pieces at once. It ends on the border of some pair's
// difference, at a spot that is inside no other pair's.
#ifndef CAROM_GEOMETRY_ESCAPE_H
#define CAROM_GEOMETRY_ESCAPE_H

#include "geometry/query.h"

// The shape must overlap. Gives false if the obstacles leave no room anywhere.
bool carom_escape(const carom_pair_search *search, carom_touch *out);

#endif
