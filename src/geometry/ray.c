// Rays are swept points for which the edge counts.
#include "geometry/query.h"

CAROM_NOINLINE bool carom_ray_among(carom_vec from, carom_vec delta, carom_obstacles obstacles,
                                    carom_impact *out) {
  const carom_posed point = carom_posed_point(from);
  return carom_sweep_among(&point, delta, obstacles, &(carom_sweep_rules){.is_ray = true}, out);
}
