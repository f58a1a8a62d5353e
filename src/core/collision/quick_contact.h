// The contact between two circles or two small convex polygons, which is most of what games ask for.
#ifndef CAROM_COLLISION_QUICK_CONTACT_H
#define CAROM_COLLISION_QUICK_CONTACT_H

#include "core/collision/overlap.h"

typedef enum carom_verdict { UNCLEAR, CLEARLY_APART, CLEARLY_OVERLAPPING } carom_verdict;

// Unclear for other shapes, and for any that nearly touch. It writes to `out` only if they clearly overlap.
carom_verdict carom_quick_contact(const carom_collider *a, const carom_collider *b,
                                  carom_shape_distance *out);

#endif
