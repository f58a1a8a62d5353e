#include "core/world/formers.h"

#include "core/shapes/bounds.h"
#include "core/world/parts.h"
#include "core/world/sets.h"

static bool needs_former(const carom_world *world, int32_t index) {
  const uint32_t flags = world->cores[index].flags;
  return flags & (BODY_CHARACTER | BODY_DYNAMIC) &&
         !(flags & (BODY_SENSOR | BODY_OBSTACLE_ONLY | BODY_RESHAPED));
}

bool carom_reserve_former(carom_world *world, int32_t index) {
  if (!(world->cores[index].flags & (BODY_CHARACTER | BODY_DYNAMIC | BODY_RESHAPED))) return true;
  if (!CAROM_RESERVE(world->formers, index + 1)) return false;
  while (world->formers.count <= index) world->formers.items[world->formers.count++] = (carom_placed){0};
  return true;
}

carom_placed carom_take_former(const carom_world *world, int32_t index) {
  if (!needs_former(world, index)) return (carom_placed){0};
  const carom_frame *frame = body_frame(world, index);
  carom_shape_retain(world->cores[index].shape);
  return (carom_placed){world->cores[index].shape, 0, 0, frame->global_angle, frame->global_scale,
                        frame->mirror < 0};
}

void carom_keep_former(carom_world *world, int32_t index, const carom_placed *former) {
  if (!former->shape) return;
  carom_forget_former(world, index);
  world->formers.items[index] = *former;
  world->cores[index].flags |= BODY_RESHAPED;
  set_add(world, SET_RESHAPED, index);
}

void carom_leave_former(carom_world *world, int32_t index, carom_vec jump) {
  carom_placed *former = &world->formers.items[index];
  former->x -= jump.x;
  former->y -= jump.y;
  const carom_collider left = carom_former_collider(world, index, vec(0, 0));
  const carom_vec middle = box_centre(carom_tight_bounds(&left));
  if (body_parent(world, index) >= 0 || !box_contains(world->cores[index].extent, box_at(middle)))
    carom_forget_former(world, index);
}

void carom_forget_former(carom_world *world, int32_t index) {
  if (index >= world->formers.count) return;
  carom_shape_release(world->formers.items[index].shape);
  world->formers.items[index].shape = NULL;
  world->cores[index].flags &= ~(uint32_t)BODY_RESHAPED;
  set_remove(world, SET_RESHAPED, index);
}

carom_collider carom_former_collider(const carom_world *world, int32_t index, carom_vec position) {
  CAROM_ASSERT(world->cores[index].flags & BODY_RESHAPED);
  const carom_placed *former = &world->formers.items[index];
  carom_collider collider = {former->shape, transform_of(former), false};
  collider.transform.position = vec_add(collider.transform.position, position);
  return collider;
}
