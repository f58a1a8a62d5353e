// The bounding box of a shape where it stands.
#ifndef CAROM_SHAPES_BOUNDS_H
#define CAROM_SHAPES_BOUNDS_H

#include "core/shapes/collider.h"
#include "core/shapes/hull.h"

// Tight for a convex shape, and quick but perhaps loose for the others.
carom_box carom_rough_bounds(const carom_collider *a);
carom_box carom_tight_bounds(const carom_collider *a);
// For the lines of an unbounded region, which are in clockwise order.
carom_box carom_open_bounds(const carom_hull *lines);

#endif
