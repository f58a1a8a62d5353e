// Rays are swept points for which the edge counts.
#ifndef CAROM_COLLISION_RAY_H
#define CAROM_COLLISION_RAY_H

#include "core/collision/sweep.h"

typedef enum carom_ray_answer { CAROM_RAY_MISSES, CAROM_RAY_HITS, CAROM_RAY_UNSURE } carom_ray_answer;

// The fast path against one circle, segment or small convex polygon. It is unsure for other shapes, for a ray
// that starts inside, and for anything near a tie. `outward` is a normal of any length, in the shape's own
// frame.
carom_ray_answer carom_quick_ray(const carom_shape *shape, const carom_transform *t, carom_vec from,
                                 carom_vec delta, double *time, carom_vec *outward);
// The whole of a hit, from the time and the direction that carom_quick_ray gave.
void carom_describe_ray_hit(const carom_collider *collider, carom_vec from, carom_vec delta, double time,
                            carom_vec outward, carom_shape_cast *out);
// As carom_sweep_among would answer it, but by the fast path where that is sure.
bool carom_ray_among(carom_vec from, carom_vec delta, carom_obstacles obstacles, carom_shape_cast *out);

#endif
