#include "core/world/joints.h"

#include "core/world/changes.h"
#include "core/world/sleep.h"

int32_t carom_first_joint(const carom_world *world, int32_t body) { return world->records[body].joints - 1; }

int32_t carom_next_joint(const carom_world *world, int32_t joint, int32_t body) {
  const carom_joint_record *record = &world->joints.records.items[joint];
  return record->next[joint_side(record, body)];
}

carom_joint carom_joint_handle(const carom_world *world, int32_t index) {
  return (uint64_t)world->joints.records.items[index].generation << 32 | (uint32_t)index;
}

carom_joint carom_world_joint_at(const carom_world *world, int32_t index) {
  const bool exists = world && (uint32_t)index < (uint32_t)world->joints.records.count &&
                      world->joints.records.items[index].bodies[0] >= 0;
  return exists ? carom_joint_handle(world, index) : 0;
}

int32_t carom_joint_index(const carom_world *world, carom_joint joint) {
  const int32_t index = (int32_t)(uint32_t)joint;
  return joint && carom_world_joint_at(world, index) == joint ? index : -1;
}

// Makes `after` follow `before` among the joints of a body.
static void connect(carom_world *world, int32_t body, int32_t before, int32_t after) {
  carom_joint_record *records = world->joints.records.items;
  if (before < 0)
    world->records[body].joints = after + 1;
  else
    records[before].next[joint_side(&records[before], body)] = after;
  if (after >= 0) records[after].previous[joint_side(&records[after], body)] = before;
  uint32_t *flags = &world->cores[body].flags;
  *flags = world->records[body].joints ? *flags | BODY_JOINTED : *flags & ~(uint32_t)BODY_JOINTED;
}

void carom_link_joint(carom_world *world, int32_t index) {
  for (int side = 0; side < 2; side++) {
    const int32_t body = world->joints.records.items[index].bodies[side];
    if (body < 0) continue;
    int32_t before = -1, after = carom_first_joint(world, body);
    while (after > index) after = carom_next_joint(world, before = after, body);
    connect(world, body, before, index);
    connect(world, body, index, after);
  }
}

void carom_disturb_joint(carom_world *world, int32_t index) {
  for (int side = 0; side < 2; side++) {
    const int32_t body = world->joints.records.items[index].bodies[side];
    if (body < 0) continue;
    carom_wake(world, body);
    if (world->cores[body].flags & BODY_DYNAMIC) world->records[body].dynamics->still_steps = 0;
    body_changed(world, body);
  }
}

void carom_remove_joint(carom_world *world, int32_t index) {
  carom_joints *joints = &world->joints;
  carom_joint_record *record = &joints->records.items[index];
  carom_disturb_joint(world, index);
  for (int side = 0; side < 2; side++)
    if (record->bodies[side] >= 0)
      connect(world, record->bodies[side], record->previous[side], record->next[side]);
  *record = (carom_joint_record){.bodies = {-1, -1},
                                 .generation = record->generation == UINT32_MAX ? 1 : record->generation + 1};
  CAROM_ASSERT(joints->free_indices.count < joints->free_indices.capacity);
  joints->free_indices.items[joints->free_indices.count++] = index;
}

// Both lists are walked at once, so that a body with many joints costs no more than its partner.
bool carom_are_joined_apart(const carom_world *world, int32_t a, int32_t b) {
  const int32_t bodies[] = {a, b};
  for (int32_t at[] = {carom_first_joint(world, a), carom_first_joint(world, b)}, side = 0; at[side] >= 0;
       side = !side) {
    const carom_joint_record *joint = &world->joints.records.items[at[side]];
    const int own = joint_side(joint, bodies[side]);
    if (joint->bodies[!own] == bodies[!side] && !joint->settings.collide) return true;
    at[side] = joint->next[own];
  }
  return false;
}
