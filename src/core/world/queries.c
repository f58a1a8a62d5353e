// The bodies at a point or in a shape.
#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/collision/overlap.h"
#include "core/world/candidates.h"
#include "core/world/filter.h"
#include "core/world/handles.h"
#include "core/world/quick_overlap.h"

typedef struct overlap_query {
  carom_sink sink;
  carom_world *world;
  const carom_collider *collider; // NULL for a pick
  bool skips_one_way, failed;
  carom_core core;
  carom_search search;
  const carom_vec *points; // these two are for bulk picks
  int32_t *picked;
} overlap_query;

static inline void start_picking(overlap_query *a, carom_vec point) {
  a->collider = NULL;
  a->core.position = point;
  a->core.extent = box_at(vec(0, 0));
  a->core.rounding = 0;
  a->core.solid = 255;
}

static bool matches(const overlap_query *a, int32_t index, bool skips_one_way) {
  const carom_core *core = &a->world->cores[index];
  const carom_verdict verdict = carom_compare_cores(&a->core, core);
  skips_one_way = skips_one_way && core->shape->has_one_way;
  if (verdict == CLEARLY_APART || (verdict == CLEARLY_OVERLAPPING && !skips_one_way))
    return verdict == CLEARLY_OVERLAPPING;
  const carom_collider own = a->collider ? *a->collider : carom_point_collider(a->core.position);
  if (!carom_overlaps_body(a->world, &own, index, !a->collider)) return false;
  if (!skips_one_way) return true;
  const carom_collider other = body_collider(a->world, index);
  const carom_obstacles solid = one_solid(&other);
  return a->collider ? carom_overlaps_among(&own, solid, 0)
                     : carom_nearest_among(&own, solid, 0, &(carom_shape_distance){0});
}

static void keep_matching(carom_sink *sink, const int32_t *probes, const int32_t *bodies, int32_t count) {
  (void)probes;
  overlap_query *a = (overlap_query *)sink;
  for (int32_t i = 0; i < count; i++) {
    if (search_wants(&a->search, &a->world->cores[bodies[i]]) && matches(a, bodies[i], a->skips_one_way))
      a->failed |= !CAROM_PUSH(a->world->found, bodies[i]);
  }
}

// The query has its collider and its core.
static carom_status run_query(overlap_query *a, carom_world *world, const carom_filter *filter,
                              carom_body_list *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_open_filter(world, filter, true, &a->search));
  if (a->collider && a->collider->shape->obstacle_only) a->search.skip |= BODY_OBSTACLE_ONLY;
  a->sink.take = keep_matching;
  a->world = world;
  a->skips_one_way = filter_one_way(filter) == CAROM_SKIP_ONE_WAY;
  a->failed = false;
  world->found.count = 0;
  const carom_box box = core_bounds(&a->core);
  const carom_box grown = box_grow(box, rounding_of(box));
  carom_search_box(world, &grown, a->search.layers, &a->sink);
  carom_close_filter(world, filter);
  if (a->failed || !carom_sort_newest_first(world)) return CAROM_OUT_OF_MEMORY;
  return carom_list_handles(world, world->found.items, world->found.count, out);
}

carom_status carom_world_pick(carom_world *world, carom_vec point, const carom_filter *filter,
                              carom_body_list *out) {
  CAROM_TRY(carom_check_vec(point));
  overlap_query a;
  start_picking(&a, point);
  return run_query(&a, world, filter, out);
}

carom_status carom_world_query(carom_world *world, const carom_placed *a, const carom_filter *filter,
                               carom_body_list *out) {
  carom_collider collider;
  CAROM_TRY(carom_collider_of(a, &collider));
  overlap_query query = {.collider = &collider, .core = {collider.transform.position, .shape = a->shape}};
  carom_measure_core(&query.core, &collider.transform);
  return run_query(&query, world, filter, out);
}

static void keep_newest(carom_sink *sink, const int32_t *points, const int32_t *bodies, int32_t count) {
  overlap_query *a = (overlap_query *)sink;
  for (int32_t i = 0; i < count; i++) {
    int32_t *best = &a->picked[points[i]];
    if (*best >= 0 && is_newer(a->world, *best, bodies[i])) continue;
    start_picking(a, a->points[points[i]]);
    *best = matches(a, bodies[i], false) ? bodies[i] : *best;
  }
}

carom_status carom_bulk_pick(carom_world *world, const carom_vec *points, int32_t *out, int32_t count) {
  if (!world || count < 0 || (count > 0 && (!points || !out))) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_numbers((const double *)points, 2 * (size_t)count));
  carom_refresh(world, count);
  overlap_query a = {{keep_newest}, world, .points = points, .picked = out};
  for (int32_t first = 0; first < count; first += TREE_MOST_PROBES) {
    carom_entry probes[TREE_MOST_PROBES];
    const int32_t batch = min_int(count - first, TREE_MOST_PROBES);
    for (int32_t i = first; i < first + batch; i++) {
      const carom_box box = box_grow(box_at(points[i]), vec_manhattan(points[i]) * CAROM_BOUNDS_MARGIN);
      probes[i - first] = probe_of(world->broad_phase, box, UINT32_MAX, i);
      out[i] = -1;
    }
    carom_probe(world, probes, batch, &a.sink);
  }
  return CAROM_OK;
}
