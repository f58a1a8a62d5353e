// The contact between two circles or two small convex polygons, which is most of what games ask for.
#ifndef CAROM_COLLISION_QUICK_CONTACT_H
#define CAROM_COLLISION_QUICK_CONTACT_H

#include "core/collision/overlap.h"

// Gives false for other shapes and for any that nearly touch. Otherwise the distance is negative just if
// they overlap, and only then is it exact, with the rest of `out` filled in.
bool carom_quick_contact(const carom_collider *a, const carom_collider *b, carom_shape_distance *out);

#endif
