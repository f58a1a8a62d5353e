#include "core/world/family.h"

#include "core/base/check.h"
#include "core/world/parts.h"
#include "core/world/quick_overlap.h"

int32_t carom_next_in_family(const carom_world *world, int32_t top, int32_t index) {
  if (!(world->cores[index].flags & BODY_IN_FAMILY)) return -1;
  const carom_frame *frame = world->records[index].frame;
  if (frame->first_child >= 0) return frame->first_child;
  while (index != top && frame->next_sibling < 0) {
    index = frame->parent;
    frame = world->records[index].frame;
  }
  return index == top ? -1 : frame->next_sibling;
}

bool carom_list_family(const carom_world *world, int32_t top, carom_indices *out) {
  out->count = 0;
  for (int32_t i = top; i >= 0; i = carom_next_in_family(world, top, i))
    if (!CAROM_PUSH(*out, i)) return false;
  return true;
}

static void follow_parent(carom_world *world, int32_t index) {
  const carom_frame *frame = world->records[index].frame;
  const carom_transform parent = body_collider(world, frame->parent).transform;
  world->cores[index].position = transform_point(&parent, frame->local);
}

void carom_place_family(carom_world *world, int32_t index, carom_vec position) {
  if (body_parent(world, index) < 0)
    world->cores[index].position = position;
  else
    world->records[index].frame->local = position;
  for (int32_t i = index; i >= 0; i = carom_next_in_family(world, index, i)) {
    if (body_parent(world, i) >= 0) follow_parent(world, i);
    body_changed(world, i);
  }
}

void carom_derive_family(carom_world *world, int32_t top) {
  for (int32_t i = top; i >= 0; i = carom_next_in_family(world, top, i)) {
    carom_core *core = &world->cores[i];
    carom_frame *frame = world->records[i].frame;
    core->flags &= ~(uint32_t)(BODY_TRANSFORMED | BODY_OBSTACLE_ONLY);
    if (core->shape->obstacle_only) core->flags |= BODY_OBSTACLE_ONLY;
    world->records[i].root = frame && frame->parent >= 0 ? world->records[frame->parent].root : i;
    if (frame) {
      // Angles are added, not rotations multiplied, so that carom_body_placed gives the very same pose.
      const carom_frame *above =
          frame->parent < 0 ? &carom_default_frame : world->records[frame->parent].frame;
      frame->global_angle = above->global_angle + above->mirror * frame->angle;
      frame->global_scale = above->global_scale * frame->scale;
      frame->mirror = core->flags & BODY_FLIP_X ? -above->mirror : above->mirror;
      frame->rotation = frame->global_angle == 0 ? vec(1, 0) : carom_rotation(frame->global_angle);
      if (!transform_is_shift(
              &(carom_transform){{0, 0}, frame->rotation, frame->global_scale, frame->mirror}))
        core->flags |= BODY_TRANSFORMED;
      if (frame->parent >= 0) follow_parent(world, i);
    }
    const carom_collider collider = body_collider(world, i);
    carom_measure_core(core, &collider.transform);
    body_changed(world, i);
  }
}

void carom_set_pose(carom_world *world, int32_t index, carom_vec position, double angle) {
  body_place(world, index, position);
  if (angle == body_frame(world, index)->angle) return;
  world->records[index].frame->angle = angle;
  carom_derive_family(world, index);
}

carom_status carom_check_family(const carom_world *world, int32_t index, int32_t parent, double scale) {
  for (int32_t i = index; i >= 0; i = carom_next_in_family(world, index, i)) {
    double global_scale = 1;
    for (int32_t above = i, depth = 0; above >= 0; depth++) {
      if (depth > CAROM_MAX_DEPTH) return CAROM_LIMIT;
      const carom_frame *frame = body_frame(world, above);
      global_scale *= above == index ? scale : frame->scale;
      const int32_t next = above == index ? parent : frame->parent;
      if (i == index && next == index) return CAROM_BAD_PARENT;
      above = next;
    }
    carom_collider collider;
    CAROM_TRY(
        carom_collider_of(&(carom_placed){.shape = world->cores[i].shape, .scale = global_scale}, &collider));
  }
  return CAROM_OK;
}

static void update_family_flag(carom_world *world, int32_t index) {
  const carom_frame *frame = world->records[index].frame;
  world->cores[index].flags &= ~(uint32_t)BODY_IN_FAMILY;
  if (frame->parent >= 0 || frame->first_child >= 0) world->cores[index].flags |= BODY_IN_FAMILY;
}

void carom_set_parent(carom_world *world, int32_t index, int32_t parent) {
  CAROM_ASSERT(world->records[index].frame && (parent < 0 || world->records[parent].frame));
  const carom_record *records = world->records;
  carom_frame *frame = records[index].frame;
  if (frame->parent >= 0) {
    if (frame->next_sibling >= 0)
      records[frame->next_sibling].frame->previous_sibling = frame->previous_sibling;
    if (frame->previous_sibling >= 0)
      records[frame->previous_sibling].frame->next_sibling = frame->next_sibling;
    else
      records[frame->parent].frame->first_child = frame->next_sibling;
    update_family_flag(world, frame->parent);
  }
  frame->parent = parent;
  frame->previous_sibling = frame->next_sibling = -1;
  if (parent >= 0) {
    frame->next_sibling = records[parent].frame->first_child;
    if (frame->next_sibling >= 0) records[frame->next_sibling].frame->previous_sibling = index;
    records[parent].frame->first_child = index;
    update_family_flag(world, parent);
  }
  update_family_flag(world, index);
}
