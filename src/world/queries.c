// The bodies at a point or in a shape.
#include "geometry/query.h"
#include "world/broad_phase.h"
#include "world/filter.h"
#include "world/narrow.h"

typedef struct asker {
  carom_sink sink; // for bulk picks
  carom_world *world;
  carom_posed posed;
  carom_core core;
  bool is_pick, failed;
  const carom_vec *points;
  int32_t *picked;
} asker;

static CAROM_COLD void start_picking(asker *a, carom_world *world, carom_vec point) {
  *a = (asker){.world = world,
               .posed = carom_posed_point(point),
               .core = {.position = point, .solid = 255},
               .is_pick = true};
}

static bool answers(asker *a, int32_t index) {
  const carom_verdict verdict = carom_glance(&a->core, &a->world->cores[index]);
  if (verdict != UNCLEAR) return verdict == CLEARLY_OVERLAPPING;
  a->posed.transform.position = a->core.position;
  return carom_meets_closely(a->world, &a->posed, index, a->is_pick);
}

static void keep_if_it_answers(void *context, int32_t index) {
  asker *a = context;
  if (answers(a, index)) a->failed |= !CAROM_PUSH(a->world->found, index);
}

static carom_status ask(asker *a, const carom_filter *filter, carom_body_list *out) {
  carom_world *world = a->world;
  carom_search search;
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_open_filter(world, filter, true, &search));
  search.box = core_bounds(&a->core);
  if (a->posed.shape->obstacle_only) search.skip |= BODY_OBSTACLE_ONLY;
  world->found.count = 0;
  carom_each_near(world, &search, keep_if_it_answers, a);
  carom_close_filter(world, filter);
  if (a->failed || !carom_sort_newest_first(world)) return CAROM_OUT_OF_MEMORY;
  return carom_list_handles(world, world->found.items, world->found.count, out);
}

carom_status carom_world_pick(carom_world *world, carom_vec point, const carom_filter *filter,
                              carom_body_list *out) {
  CAROM_TRY(carom_check_vec(point));
  asker a;
  start_picking(&a, world, point);
  return ask(&a, filter, out);
}

CAROM_COLD carom_status carom_world_query(carom_world *world, const carom_placed *a,
                                          const carom_filter *filter, carom_body_list *out) {
  asker shape = {.world = world};
  CAROM_TRY(carom_pose(a, &shape.posed));
  shape.core.position = shape.posed.transform.position;
  shape.core.shape = a->shape;
  carom_measure_core(&shape.core, &shape.posed.transform);
  return ask(&shape, filter, out);
}

static void keep_newest(carom_sink *sink, const int32_t *points, const int32_t *bodies, int32_t count) {
  asker *a = (asker *)sink;
  for (int32_t i = 0; i < count; i++) {
    int32_t *best = &a->picked[points[i]];
    if (*best >= 0 && is_newer(a->world, *best, bodies[i])) continue;
    a->core.position = a->points[points[i]];
    *best = answers(a, bodies[i]) ? bodies[i] : *best;
  }
}

carom_status carom_bulk_pick(carom_world *world, const carom_vec *points, int32_t *out, int32_t count) {
  if (!world || count < 0 || (count > 0 && (!points || !out))) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_numbers((const double *)points, 2 * (size_t)count));
  carom_refresh(world, count);
  asker a;
  start_picking(&a, world, vec(0, 0));
  a.sink.take = keep_newest;
  a.points = points;
  a.picked = out;
  for (int32_t first = 0; first < count; first += TREE_MOST_PROBES) {
    carom_entry probes[TREE_MOST_PROBES];
    const int32_t batch = min_int(count - first, TREE_MOST_PROBES);
    for (int32_t i = first; i < first + batch; i++) {
      const carom_box box = box_grow(box_at(points[i]), vec_manhattan(points[i]) * BOUNDS_ROUNDING);
      probes[i - first] = probe_of(world->broad_phase, box, UINT32_MAX, i);
      out[i] = -1;
    }
    carom_probe(world, probes, batch, &a.sink);
  }
  return CAROM_OK;
}
