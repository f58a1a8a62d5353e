// The body that is nearest to a shape.
#include "core/base/check.h"
#include "core/collision/penetration.h"
#include "core/shapes/bounds.h"
#include "core/world/casts.h"
#include "core/world/filter.h"
#include "core/world/handles.h"

// Of the bodies within `reach`. A tie goes to the newer.
static bool search_within(carom_world *world, const carom_collider *a, carom_search search, double reach,
                          bool skips_one_way, carom_nearest *best) {
  search.box = box_grow(search.box, reach);
  if (!carom_gather(world, &search, &world->found) || !carom_sort_newest_first(world)) return false;
  for (int32_t i = 0; i < world->found.count; i++) {
    const carom_collider collider = body_collider(world, world->found.items[i]);
    const carom_obstacles b = {&collider, 1, skips_one_way};
    carom_shape_distance found;
    if (!carom_nearest_among(a, b, clamp(best->distance, 0, reach), &found)) continue;
    if (found.distance <= 0 && !carom_penetration_among(a, b, &found)) found.distance = 0;
    if (found.distance < best->distance)
      *best = (carom_nearest){found.point, found.distance, body_handle(world, world->found.items[i])};
  }
  return true;
}

carom_status carom_world_nearest(carom_world *world, const carom_placed *a, double within,
                                 const carom_filter *filter, carom_nearest *out) {
  carom_collider collider;
  carom_search search;
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_collider_of(a, &collider));
  if (within != INFINITY) CAROM_TRY(carom_check_size(within));
  CAROM_TRY(carom_open_filter(world, filter, true, &search));
  search.box = carom_rough_bounds(&collider);
  if (a->shape->obstacle_only) search.skip |= BODY_OBSTACLE_ONLY;
  carom_nearest best = {.distance = INFINITY};
  bool has_memory = true;
  within = min_of(within, CAROM_FAR);
  for (double reach = -1; has_memory && !best.body && reach < within;) {
    reach = min_of(max_of(reach * LOOK_GROWTH, FIRST_LOOK), within);
    if (reach > CAROM_MAX_NUMBER) reach = within;
    has_memory =
        search_within(world, &collider, search, reach, filter_one_way(filter) == CAROM_SKIP_ONE_WAY, &best);
  }
  carom_close_filter(world, filter);
  if (!has_memory) return CAROM_OUT_OF_MEMORY;
  *out = best;
  return CAROM_OK;
}
