// A ray against one circle, segment or small convex polygon, for callers that cast thousands.
#ifndef CAROM_GEOMETRY_RAY_H
#define CAROM_GEOMETRY_RAY_H

#include "geometry/shape.h"

typedef enum carom_ray_answer { CAROM_RAY_MISSES, CAROM_RAY_HITS, CAROM_RAY_UNSURE } carom_ray_answer;

typedef struct carom_quick_hit {
  double time;
  carom_vec outward; // in the shape's own coordinates, and of any length
} carom_quick_hit;

// Unsure for other shapes, for a ray that starts inside, and for anything near a tie. Where it is sure,
// carom_ray_among gives the same bits.
carom_ray_answer carom_quick_ray(const carom_shape *shape, const carom_transform *t, carom_vec from,
                                 carom_vec delta, carom_quick_hit *out);

#endif
