#include "core/snapshot/restore_joints.h"

#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/dynamics/calls/joint_settings.h"
#include "core/snapshot/format.h"
#include "core/snapshot/loader.h"
#include "core/world/handles.h"

static carom_status check_joint(const carom_world *world, carom_joint_record *joint) {
  const int32_t a = joint->bodies[0], b = joint->bodies[1];
  REQUIRE(body_exists(world, a) && a != b &&
          (b == -1 || (body_exists(world, b) && joint->type != CAROM_DRAG)));
  REQUIRE(carom_tidy_joint_settings(joint->type, &joint->settings) == CAROM_OK);
  REQUIRE(carom_check_vec(joint->anchors[0]) == CAROM_OK && carom_check_vec(joint->anchors[1]) == CAROM_OK);
  REQUIRE(fabs(vec_length(joint->axis) - 1) < CAROM_SAME_SIZE && fabs(joint->angle) <= MOST_ANGLE);
  REQUIRE(joint->force >= 0 && joint->force <= CAROM_FAR && joint->tension >= 0 &&
          joint->tension <= CAROM_FAR);
  for (int i = 0; i < JOINT_FORCES; i++) REQUIRE(fabs(joint->forces[i]) <= CAROM_FAR);
  return CAROM_OK;
}

carom_status carom_read_joints(carom_reader *reader, carom_world *world) {
  carom_joints *joints = &world->joints;
  READ_LIST(reader, carom_joint_record_layout, joints->records);
  READ_LIST(reader, carom_stored_index_layout, joints->free_indices);
  const int32_t count = joints->records.count;
  REQUIRE(count <= CAROM_MAX_JOINTS);
  if (!CAROM_RESERVE(joints->free_indices, count)) return CAROM_OUT_OF_MEMORY;
  // Each unused index must be listed once. `place` tells which have been.
  for (int32_t i = 0; i < joints->free_indices.count; i++) {
    const int32_t index = joints->free_indices.items[i];
    REQUIRE(index >= 0 && index < count && !joints->records.items[index].place++);
  }
  for (int32_t i = 0; i < count; i++) {
    carom_joint_record *joint = &joints->records.items[i];
    REQUIRE(joint->generation && joint->place == (joint->bodies[0] < 0));
    if (joint->place) continue;
    CAROM_TRY(check_joint(world, joint));
    carom_link_joint(world, i);
  }
  return CAROM_OK;
}
