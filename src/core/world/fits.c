// Whether a body would be free of solids in another pose.
#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/collision/overlap.h"
#include "core/shapes/bounds.h"
#include "core/world/handles.h"
#include "core/world/parts.h"
#include "core/world/search.h"

static bool overlaps_found(carom_world *world, const carom_collider *collider, const carom_search *search,
                           double slack, bool *out) {
  carom_obstacles obstacles;
  if (!carom_gather(world, search, &world->found) ||
      !carom_obstacles_of(world, &world->found, &world->colliders, &obstacles))
    return false;
  obstacles.skip_one_way = true;
  *out = obstacles.count && carom_overlaps_among(collider, obstacles, slack);
  return true;
}

carom_status carom_body_fits(carom_world *world, carom_body body, const carom_placed *pose, bool *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_collider collider = body_collider(world, index);
  if (pose) CAROM_TRY(carom_collider_of(pose, &collider));
  if (collider.shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
  if (pose && body_parent(world, index) >= 0) {
    const carom_transform parent = body_transform(world, body_parent(world, index));
    collider.transform = carom_compose(&parent, &collider.transform);
  }
  const carom_core *core = &world->cores[index];
  carom_search search = {box_grow(carom_tight_bounds(&collider), CAROM_FLUSH),
                         {0, 0},
                         core->collides_with,
                         BODY_SENSOR | obstacles_passed_by(core),
                         index};
  // Where a dynamic body presses on another, the two may overlap by their give.
  bool is_deep, overlaps = false;
  if (!overlaps_found(world, &collider, &search, CAROM_GIVE, &is_deep)) return CAROM_OUT_OF_MEMORY;
  search.skip |= BODY_DYNAMIC;
  if (!is_deep && !(core->flags & BODY_DYNAMIC) &&
      !overlaps_found(world, &collider, &search, CAROM_FLUSH, &overlaps))
    return CAROM_OUT_OF_MEMORY;
  *out = !is_deep && !overlaps;
  return CAROM_OK;
}
