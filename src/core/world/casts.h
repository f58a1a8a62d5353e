// Rays and sweeps that take the bodies in their way as one solid.
#ifndef CAROM_WORLD_CASTS_H
#define CAROM_WORLD_CASTS_H

#include "core/collision/sweep.h"
#include "core/world/search.h"

// How far a search looks at first, in pixels. It then looks this many times as far again.
#define FIRST_LOOK 64
#define LOOK_GROWTH 4

typedef struct carom_cast_job {
  carom_world *world;
  carom_collider collider;
  carom_search search; // its box and delta are those of the cast
  carom_one_way one_way;
  bool is_ray;

  carom_shape_cast impact;
  int32_t body; // -1 for a miss
} carom_cast_job;

// The first hit on one body, which is written to `out` unless that is NULL.
bool carom_cast_at_body(carom_cast_job *job, int32_t body, carom_hit *out);
// The first hit on each body, nearest first.
carom_status carom_cast_at_each(carom_cast_job *job, carom_hit_list *out);
// Starts with the bodies up to time `until`, and takes in more until a hit is among them. A hit is written to
// `out`, which may be NULL if the time and the body will do.
carom_status carom_cast_together(carom_cast_job *job, double until, carom_hit *out);

#endif
