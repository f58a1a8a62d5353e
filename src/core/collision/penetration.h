// The minimum translation that frees a shape: directly between convex shapes, and by a search for the rest.
#ifndef CAROM_COLLISION_PENETRATION_H
#define CAROM_COLLISION_PENETRATION_H

#include "core/collision/overlap.h"

// If it overlaps: the shortest move, normal * -distance, that frees it from all of the obstacles at once.
bool carom_penetration_among(const carom_collider *a, carom_obstacles obstacles, carom_shape_distance *out);

#endif
