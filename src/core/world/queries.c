// The bodies at a point or in a shape.
#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/collision/overlap.h"
#include "core/world/candidates.h"
#include "core/world/filter.h"
#include "core/world/handles.h"
#include "core/world/quick_overlap.h"

typedef struct overlap_query {
  carom_sink sink; // for bulk picks
  carom_world *world;
  carom_collider collider;
  carom_core core;
  bool is_pick, skips_one_way, failed;
  const carom_vec *points;
  int32_t *picked;
} overlap_query;

static void start_picking(overlap_query *a, carom_world *world, carom_vec point) {
  *a = (overlap_query){.world = world,
                       .collider = carom_point_collider(point),
                       .core = {.position = point, .solid = 255},
                       .is_pick = true};
}

static bool matches(overlap_query *a, int32_t index) {
  const carom_verdict verdict = carom_compare_cores(&a->core, &a->world->cores[index]);
  if (verdict != UNCLEAR) return verdict == CLEARLY_OVERLAPPING;
  a->collider.transform.position = a->core.position;
  return carom_overlaps_body(a->world, &a->collider, index, a->is_pick);
}

static bool matches_solid_tiles(const overlap_query *a, int32_t index) {
  const carom_collider collider = body_collider(a->world, index);
  const carom_obstacles solid = {&collider, 1, true};
  if (!collider.shape->has_one_way) return true;
  return a->is_pick ? carom_nearest_among(&a->collider, solid, 0, &(carom_shape_distance){0})
                    : carom_overlaps_among(&a->collider, solid, 0);
}

static void keep_if_matching(void *context, int32_t index) {
  overlap_query *a = context;
  if (matches(a, index) && (!a->skips_one_way || matches_solid_tiles(a, index)))
    a->failed |= !CAROM_PUSH(a->world->found, index);
}

static carom_status run_query(overlap_query *a, const carom_filter *filter, carom_body_list *out) {
  carom_world *world = a->world;
  carom_search search;
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_open_filter(world, filter, true, &search));
  search.box = core_bounds(&a->core);
  if (a->collider.shape->obstacle_only) search.skip |= BODY_OBSTACLE_ONLY;
  a->skips_one_way = filter_one_way(filter) == CAROM_SKIP_ONE_WAY;
  world->found.count = 0;
  carom_each_near(world, &search, keep_if_matching, a);
  carom_close_filter(world, filter);
  if (a->failed || !carom_sort_newest_first(world)) return CAROM_OUT_OF_MEMORY;
  return carom_list_handles(world, world->found.items, world->found.count, out);
}

carom_status carom_world_pick(carom_world *world, carom_vec point, const carom_filter *filter,
                              carom_body_list *out) {
  CAROM_TRY(carom_check_vec(point));
  overlap_query a;
  start_picking(&a, world, point);
  return run_query(&a, filter, out);
}

carom_status carom_world_query(carom_world *world, const carom_placed *a, const carom_filter *filter,
                               carom_body_list *out) {
  overlap_query shape = {.world = world};
  CAROM_TRY(carom_collider_of(a, &shape.collider));
  shape.core.position = shape.collider.transform.position;
  shape.core.shape = a->shape;
  carom_measure_core(&shape.core, &shape.collider.transform);
  return run_query(&shape, filter, out);
}

static void keep_newest(carom_sink *sink, const int32_t *points, const int32_t *bodies, int32_t count) {
  overlap_query *a = (overlap_query *)sink;
  for (int32_t i = 0; i < count; i++) {
    int32_t *best = &a->picked[points[i]];
    if (*best >= 0 && is_newer(a->world, *best, bodies[i])) continue;
    a->core.position = a->points[points[i]];
    *best = matches(a, bodies[i]) ? bodies[i] : *best;
  }
}

carom_status carom_bulk_pick(carom_world *world, const carom_vec *points, int32_t *out, int32_t count) {
  if (!world || count < 0 || (count > 0 && (!points || !out))) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_numbers((const double *)points, 2 * (size_t)count));
  carom_refresh(world, count);
  overlap_query a;
  start_picking(&a, world, vec(0, 0));
  a.sink.take = keep_newest;
  a.points = points;
  a.picked = out;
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
