#include "core/world/casts.h"

#include "core/base/check.h"
#include "core/base/sort.h"
#include "core/base/tolerances.h"
#include "core/collision/one_way.h"
#include "core/collision/penetration.h"
#include "core/collision/ray.h"
#include "core/shapes/bounds.h"
#include "core/world/filter.h"
#include "core/world/handles.h"

// How often the search for a way out takes in more neighbours.
#define PENETRATION_ROUNDS 4

// Unless one-way pieces count as solid, `obstacles` then leaves them out, for finding a way out of the rest.
static bool cast_among(carom_cast_job *job, carom_obstacles *obstacles) {
  const carom_vec delta = job->search.delta;
  bool has_one_way = false;
  for (int32_t i = 0; i < obstacles->count && job->one_way != CAROM_SOLID_ONE_WAY; i++)
    has_one_way |= obstacles->items[i].one_way || obstacles->items[i].shape->has_one_way;
  if (job->is_ray && !has_one_way)
    return carom_ray_among(job->collider.transform.position, delta, *obstacles, &job->impact);
  // What stays where it is comes down on nothing.
  obstacles->skip_one_way = has_one_way && (job->one_way == CAROM_SKIP_ONE_WAY || vec_is_zero(delta));
  carom_one_way_rules one_ways = {&job->collider, delta, .obstacles = *obstacles};
  const carom_sweep_rules rules = {job->is_ray, 0, has_one_way ? carom_one_way_blocks : NULL,
                                   .context = &one_ways};
  const bool is_hit = carom_sweep_among(&job->collider, delta, *obstacles, &rules, &job->impact);
  obstacles->skip_one_way = has_one_way;
  return is_hit;
}

bool carom_cast_at_body(carom_cast_job *job, int32_t body, carom_hit *out) {
  const carom_collider collider = body_collider(job->world, body);
  carom_obstacles obstacles = one_obstacle(&collider);
  if (!cast_among(job, &obstacles)) return false;
  if (!out) return true;
  carom_report_hit(&job->collider, obstacles, &job->impact, out);
  out->body = body_handle(job->world, body);
  return true;
}

static bool is_hit_sooner(const void *context, int32_t a, int32_t b) {
  const carom_hit *hits = context;
  return hits[a].time != hits[b].time ? hits[a].time < hits[b].time : a < b;
}

carom_status carom_cast_at_each(carom_cast_job *job, carom_hit_list *out) {
  carom_world *world = job->world;
  if (!carom_gather(world, &job->search, &world->found) || !carom_sort_newest_first(world) ||
      !CAROM_RESERVE(world->hits, 2 * world->found.count))
    return CAROM_OUT_OF_MEMORY;

  // The hits go in the upper half of the list, and are copied down in order.
  carom_hit *hits = world->hits.items;
  int32_t *order = world->found.items, count = 0;
  for (int32_t i = 0; i < world->found.count; i++) {
    const int32_t body = world->found.items[i];
    order[count] = world->found.count + count;
    count += carom_cast_at_body(job, body, &hits[order[count]]);
  }
  carom_sort(order, count, is_hit_sooner, hits);
  for (int32_t i = 0; i < count; i++) hits[i] = hits[order[i]];
  *out = (carom_hit_list){hits, count};
  return CAROM_OK;
}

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
    const bool is_hit = obstacles.count > 0 && cast_among(job, &obstacles);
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

// Unless this fails, close the filter.
static carom_status open_sweep(carom_cast_job *job, carom_world *world, const carom_placed *a,
                               carom_vec delta, const carom_filter *filter) {
  *job = (carom_cast_job){.world = world, .one_way = filter_one_way(filter)};
  CAROM_TRY(carom_collider_of(a, &job->collider));
  CAROM_TRY(carom_check_vec(delta));
  if (a->shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
  CAROM_TRY(carom_open_filter(world, filter, false, &job->search));
  job->search.box = carom_rough_bounds(&job->collider);
  job->search.delta = delta;
  return CAROM_OK;
}

carom_status carom_world_sweep(carom_world *world, const carom_placed *a, carom_vec delta,
                               const carom_filter *filter, carom_hit *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_hit hit = {0};
  carom_cast_job job;
  CAROM_TRY(open_sweep(&job, world, a, delta, filter));
  const carom_status status = carom_cast_together(&job, FIRST_LOOK / (vec_manhattan(delta) + 1), &hit);
  carom_close_filter(world, filter);
  if (status == CAROM_OK) *out = hit;
  return status;
}

carom_status carom_world_sweep_all(carom_world *world, const carom_placed *a, carom_vec delta,
                                   const carom_filter *filter, carom_hit_list *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_cast_job job;
  CAROM_TRY(open_sweep(&job, world, a, delta, filter));
  const carom_status status = carom_cast_at_each(&job, out);
  carom_close_filter(world, filter);
  return status;
}
