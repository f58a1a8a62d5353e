// The minimum translation that frees a shape: directly between convex shapes, and by a search for the rest.
#ifndef CAROM_COLLISION_PENETRATION_H
#define CAROM_COLLISION_PENETRATION_H

#include "core/collision/overlap.h"

// If it overlaps: the shortest move, normal * -distance, that frees it from all of the obstacles at once.
bool carom_penetration_among(const carom_collider *a, carom_obstacles obstacles, carom_shape_distance *out);
// The same for the solid pieces of one shape.
bool carom_penetration_of(const carom_collider *a, const carom_collider *b, carom_shape_distance *out);

#endif
