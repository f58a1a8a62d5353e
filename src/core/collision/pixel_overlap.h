// Two upright masks of one scale, compared 64 pixels at a time.
#ifndef CAROM_COLLISION_PIXEL_OVERLAP_H
#define CAROM_COLLISION_PIXEL_OVERLAP_H

#include "core/shapes/collider.h"

// True if both are masks, neither is turned, and they have one scale. The other two need that.
bool carom_can_compare_pixels(const carom_collider *a, const carom_collider *b);
bool carom_pixels_overlap(const carom_collider *a, const carom_collider *b, double slack);
// The shortest move that frees `a`, or false if that is too long to find by trying every pixel.
bool carom_pixels_penetration(const carom_collider *a, const carom_collider *b, carom_vec *out);

#endif
