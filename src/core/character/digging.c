// Editing a cell of a tile map or mask. That wakes sleepers, concerns sensors, and may take the floor from
// under a platformer body.
#include "core/base/check.h"
#include "core/character/floor.h"
#include "core/shapes/grid.h"
#include "core/world/handles.h"
#include "core/world/parts.h"
#include "core/world/sets.h"
#include "core/world/sleep.h"

typedef struct edit {
  carom_world *world;
  int32_t ground;
  bool was_filled;
} edit;

// For each body by the cell.
static void feel_edit(void *context, int32_t index) {
  const edit *self = context;
  carom_world *world = self->world;
  uint32_t *flags = &world->cores[index].flags;
  const uint32_t ground = world->cores[self->ground].flags;
  if (!(ground & BODY_SENSOR)) carom_wake(world, index);
  if ((*flags | ground) & BODY_WATCHES) set_add(world, SET_CHANGED_FOR_SENSORS, index);
  const uint32_t standing = BODY_PLATFORMER | BODY_ON_FLOOR;
  if (!self->was_filled || (*flags & (standing | BODY_OBSTACLE_ONLY)) != standing ||
      (int32_t)body_platformer(world, index)->floor != self->ground)
    return;
  carom_mover mover;
  carom_shape_cast foot;
  carom_mover_init(&mover, world, index);
  if (!carom_mover_stands_on(&mover, self->ground, &foot)) *flags &= ~(uint32_t)BODY_ON_FLOOR;
}

carom_status carom_body_set_cell(carom_world *world, carom_body body, int32_t column, int32_t row,
                                 uint32_t id) {
  uint32_t old;
  CAROM_TRY(carom_body_get_cell(world, body, column, row, &old));
  CAROM_TRY(carom_events_prepare(world));
  const int32_t index = body_index(world, body);
  if (id == old) return CAROM_OK;
  // Room for a mover with one obstacle, so that feel_edit cannot fail.
  if (!CAROM_RESERVE(world->found, 1) || !CAROM_RESERVE(world->colliders, 1)) return CAROM_OUT_OF_MEMORY;
  // The trail is cut, since one that kept a reference to the old cells would make each edit copy the grid.
  if (!carom_reserve_changes(world, &index, 1)) return CAROM_OUT_OF_MEMORY;
  const int32_t queued = world->events.queue.count;
  CAROM_TRY(carom_events_cut_trails(world, index, false));
  const carom_status status = carom_shape_set_cell(&world->cores[index].shape, column, row, id);
  if (status != CAROM_OK) {
    carom_take_back_events(world, queued);
    return status;
  }
  carom_events_commit(world);
  carom_note_change(world, index, TRAIL_START);

  const carom_grid *grid = world->cores[index].shape->grid;
  const carom_transform transform = body_collider(world, index).transform;
  const carom_box area = carom_transform_box(
      &transform, box_shift(grid->tile_reach, vec(column * grid->cell.x, row * grid->cell.y)));
  carom_wake(world, index);
  set_add(world, SET_CHANGED_FOR_PAIRS, index);
  const carom_search search = {box_grow(area, CAROM_SKIN), .layers = UINT32_MAX, .seeker = index};
  carom_each_near(world, &search, feel_edit, &(edit){world, index, old != 0});
  return CAROM_OK;
}
