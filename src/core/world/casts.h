// Rays and sweeps that take the bodies in their way as one solid.
#ifndef CAROM_WORLD_CASTS_H
#define CAROM_WORLD_CASTS_H

#include "core/collision/sweep.h"
#include "core/world/search.h"

typedef struct carom_cast_job {
  carom_world *world;
  carom_collider collider;
  carom_search search; // its box and delta are those of the cast
  bool is_ray;

  carom_shape_cast impact;
  int32_t body; // -1 for a miss
} carom_cast_job;

// Starts with the bodies up to time `until`, and takes in more until a hit is among them. A hit is written to
// `out`, which may be NULL if the time and the body will do.
carom_status carom_cast_together(carom_cast_job *job, double until, carom_hit *out);

#endif
