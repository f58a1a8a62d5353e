#include "core/world/casts.h"

#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/collision/penetration.h"
#include "core/collision/ray.h"
#include "core/shapes/bounds.h"
#include "core/world/filter.h"
#include "core/world/handles.h"

// How far a cast looks at first, in pixels. It then looks this many times as far again.
#define FIRST_LOOK 64
#define LOOK_GROWTH 4
// How often the search for a way out takes in more neighbours.
#define PENETRATION_ROUNDS 4

carom_status carom_cast_together(carom_cast_job *job, double until, carom_hit *out) {
  carom_world *world = job->world;
  const carom_vec delta = job->search.delta;
  carom_shape_cast *impact = &job->impact;
  carom_obstacles obstacles;
  double margin = CAROM_FLUSH;
  for (int32_t rounds = 0;;) {
    carom_search part = job->search;
    part.box = box_grow(part.box, margin);
    part.delta = vec_scale(delta, min_of(until, 1));
    if (!carom_gather(world, &part, &world->found) || !carom_sort_newest_first(world) ||
        !carom_obstacles_of(world, &world->found, &world->colliders, &obstacles))
      return CAROM_OUT_OF_MEMORY;
    const bool is_hit =
        obstacles.count > 0 &&
        (job->is_ray ? carom_ray_among(job->collider.transform.position, delta, obstacles, impact)
                     : carom_sweep_among(&job->collider, delta, obstacles, &(carom_sweep_rules){0}, impact));
    job->body = is_hit ? world->found.items[impact->label.obstacle] : -1;

    carom_shape_distance penetration;
    if (is_hit && impact->inside && out && rounds < PENETRATION_ROUNDS &&
        carom_penetration_among(&job->collider, obstacles, &penetration) &&
        -penetration.distance > margin / 2) {
      margin = -4 * penetration.distance;
      rounds++;
    } else if (until >= 1 || (is_hit && impact->time <= until)) {
      break;
    } else {
      until = max_of(until * LOOK_GROWTH, FIRST_LOOK / (vec_manhattan(delta) + 1));
    }
  }
  if (job->body >= 0 && out) {
    carom_report_hit(&job->collider, obstacles, impact, out);
    out->body = body_handle(world, job->body);
  }
  return CAROM_OK;
}

carom_status carom_world_sweep(carom_world *world, const carom_placed *a, carom_vec delta,
                               const carom_filter *filter, carom_hit *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_hit hit = {0};
  carom_cast_job job = {.world = world};
  CAROM_TRY(carom_collider_of(a, &job.collider));
  CAROM_TRY(carom_check_vec(delta));
  if (a->shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
  CAROM_TRY(carom_open_filter(world, filter, false, &job.search));
  job.search.box = carom_rough_bounds(&job.collider);
  job.search.delta = delta;
  const carom_status status = carom_cast_together(&job, FIRST_LOOK / (vec_manhattan(delta) + 1), &hit);
  carom_close_filter(world, filter);
  if (status == CAROM_OK) *out = hit;
  return status;
}
