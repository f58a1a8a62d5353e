// Rays and sweeps through a world.
#include "base/sort.h"
#include "geometry/query.h"
#include "world/broad_phase.h"
#include "world/filter.h"
#include "world/sieve.h"

// How far a cast looks at first, in pixels and in its own sizes. It then looks this many times as far again.
#define FIRST_LOOK 64
#define LOOK_GROWTH 4
// How often the search for a way out takes in more neighbours.
#define EXIT_ROUNDS 4

typedef struct cast {
  carom_caster caster;
  carom_world *world;
  carom_posed posed;
  carom_search search;
  bool is_ray;
  carom_hit *report; // NULL if the time and the body will do

  carom_sieve sieve;
  carom_impact impact;
  int32_t body;       // -1 for a miss
  double second_time; // of the next body that the ray hits
} cast;

static bool hits_among(const cast *c, carom_obstacles obstacles, carom_impact *out) {
  if (c->is_ray) return carom_ray_among(c->posed.transform.position, c->search.delta, obstacles, out);
  return carom_sweep_among(&c->posed, c->search.delta, obstacles, &(carom_sweep_rules){0}, out);
}

static void report(const cast *c, carom_obstacles obstacles, carom_hit *out) {
  carom_report_hit(&c->posed, obstacles, &c->impact, out);
  out->body = body_handle(c->world, c->body);
}

// Takes the bodies as one solid: first those up to time `until`, and then more until a hit is among them.
static CAROM_NOINLINE carom_status cast_together(cast *c, double until) {
  carom_world *world = c->world;
  const carom_vec size = box_size(c->search.box);
  const double first_look =
      (FIRST_LOOK + LOOK_GROWTH * (size.x + size.y)) / (vec_manhattan(c->search.delta) + 1);
  carom_obstacles obstacles;
  double margin = CAROM_FLUSH;
  for (int32_t exits = 0;;) {
    carom_search part = c->search;
    part.box = box_grow(part.box, margin);
    part.delta = vec_scale(part.delta, min_of(until, 1));
    if (!carom_gather(world, &part, &world->found) || !carom_sort_newest_first(world) ||
        !carom_obstacles_of(world, &world->found, &world->poses, &obstacles))
      return CAROM_OUT_OF_MEMORY;
    const bool is_hit = obstacles.count > 0 && hits_among(c, obstacles, &c->impact);
    c->body = is_hit ? world->found.items[c->impact.label.obstacle] : -1;

    carom_touch exit;
    if (is_hit && c->impact.inside && c->report && exits < EXIT_ROUNDS &&
        carom_exit_among(&c->posed, obstacles, &exit) && -exit.distance > margin / 2) {
      margin = -4 * exit.distance;
      exits++;
    } else if (until >= 1 || (is_hit && c->impact.time <= until)) {
      break;
    } else {
      until = max_of(until * LOOK_GROWTH, first_look);
    }
  }
  if (c->body >= 0 && c->report) report(c, obstacles, c->report);
  return CAROM_OK;
}

static void try_ray(carom_caster *caster, int32_t index) {
  cast *c = (cast *)caster;
  if (index == c->body || !sieve_passes(&c->sieve, index)) return;
  const carom_posed posed = body_posed(c->world, index);
  carom_impact impact;
  if (!carom_ray_among(c->posed.transform.position, c->search.delta, one_obstacle(&posed), &impact)) return;
  if (c->body >= 0) c->second_time = min_of(c->second_time, max_of(impact.time, c->impact.time));
  if (c->body >= 0 && impact.time >= c->impact.time) return;
  c->impact = impact;
  c->body = index;
  caster->until = impact.time;
}

static void aim_ray(cast *c, carom_vec from, carom_vec delta) {
  c->is_ray = true;
  c->posed.transform.position = from;
  c->search.box = box_at(from);
  c->search.delta = delta;
}

// A ray nearly always meets one body well ahead of all others, and then it is enough to try them one by one.
static carom_status cast_ray(cast *c) {
  const carom_vec from = c->posed.transform.position, delta = c->search.delta;
  if (vec_is_zero(delta)) return cast_together(c, 1);
  c->sieve = sieve_of(c->world, &c->search);
  c->caster = (carom_caster){try_ray, 1};
  c->body = -1;
  c->second_time = CAROM_FAR;
  carom_cast(c->world, &c->sieve.start, delta, c->search.layers, &c->caster);
  if (c->body < 0) return CAROM_OK;

  const double length = vec_manhattan(delta), time = c->impact.time;
  const double doubt = CAROM_FLUSH + (vec_manhattan(from) + length) * BOUNDS_ROUNDING;
  if (min_of(time, c->second_time - time) * length <= doubt) return cast_together(c, time + doubt / length);
  if (c->report) {
    const carom_posed posed = body_posed(c->world, c->body);
    report(c, one_obstacle(&posed), c->report);
  }
  return CAROM_OK;
}

static carom_status open_ray(cast *c, carom_vec from, carom_vec delta, const carom_filter *filter) {
  CAROM_TRY(carom_check_vec(from));
  CAROM_TRY(carom_check_vec(delta));
  CAROM_TRY(carom_open_filter(c->world, filter, false, &c->search));
  c->posed = carom_posed_point(from);
  aim_ray(c, from, delta);
  return CAROM_OK;
}

carom_status carom_world_raycast(carom_world *world, carom_vec from, carom_vec delta,
                                 const carom_filter *filter, carom_hit *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_hit hit = {0};
  cast c = {.world = world, .report = &hit};
  CAROM_TRY(open_ray(&c, from, delta, filter));
  const carom_status status = cast_ray(&c);
  carom_close_filter(world, filter);
  if (status == CAROM_OK) *out = hit;
  return status;
}

carom_status carom_bulk_raycast(carom_world *world, const carom_vec *rays, double *out_times,
                                int32_t *out_indices, int32_t count) {
  if (count < 0 || (count > 0 && (!rays || !out_times))) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_numbers((const double *)rays, 4 * (size_t)count));
  cast c = {.world = world};
  CAROM_TRY(open_ray(&c, vec(0, 0), vec(0, 0), NULL));
  carom_refresh(world, count);
  for (int32_t i = 0; i < count; i++) {
    aim_ray(&c, rays[2 * (size_t)i], rays[2 * (size_t)i + 1]);
    CAROM_TRY(cast_ray(&c));
    out_times[i] = c.body < 0 ? -1 : c.impact.time;
    if (out_indices) out_indices[i] = c.body;
  }
  return CAROM_OK;
}

carom_status carom_world_sweep(carom_world *world, const carom_placed *a, carom_vec delta,
                               const carom_filter *filter, carom_hit *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_hit hit = {0};
  cast c = {.world = world, .report = &hit};
  CAROM_TRY(carom_pose(a, &c.posed));
  CAROM_TRY(carom_check_vec(delta));
  if (a->shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
  CAROM_TRY(carom_open_filter(world, filter, false, &c.search));
  c.search.box = carom_rough_bounds(&c.posed);
  c.search.delta = delta;
  const carom_status status = cast_together(&c, FIRST_LOOK / (vec_manhattan(delta) + 1));
  carom_close_filter(world, filter);
  if (status == CAROM_OK) *out = hit;
  return status;
}

static bool is_hit_sooner(const void *context, int32_t a, int32_t b) {
  const carom_world *world = context;
  const carom_hit *p = &world->hits.items[a], *q = &world->hits.items[b];
  return p->time != q->time ? p->time < q->time
                            : is_newer(world, (int32_t)(uint32_t)p->body, (int32_t)(uint32_t)q->body);
}

CAROM_COLD carom_status carom_world_raycast_all(carom_world *world, carom_vec from, carom_vec delta,
                                                const carom_filter *filter, carom_hit_list *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  cast c = {.world = world};
  CAROM_TRY(open_ray(&c, from, delta, filter));
  const bool gathered = carom_gather(world, &c.search, &world->found);
  carom_close_filter(world, filter);
  if (!gathered || !CAROM_RESERVE(world->hits, 2 * world->found.count)) return CAROM_OUT_OF_MEMORY;

  // The hits go in the upper half of the list, and are copied down in order.
  int32_t *order = world->found.items, count = 0;
  for (int32_t i = 0; i < world->found.count; i++) {
    c.body = world->found.items[i];
    const carom_posed posed = body_posed(world, c.body);
    if (!hits_among(&c, one_obstacle(&posed), &c.impact)) continue;
    order[count] = world->found.count + count;
    report(&c, one_obstacle(&posed), &world->hits.items[order[count++]]);
  }
  carom_sort(order, count, is_hit_sooner, world);
  for (int32_t i = 0; i < count; i++) world->hits.items[i] = world->hits.items[order[i]];
  *out = (carom_hit_list){world->hits.items, count};
  return CAROM_OK;
}
