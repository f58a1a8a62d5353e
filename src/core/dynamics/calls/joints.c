// The public calls on joints.
#include "core/base/check.h"
#include "core/dynamics/calls/joint_settings.h"
#include "core/dynamics/joints/joint.h"
#include "core/world/handles.h"
#include "core/world/parts.h"

static carom_transform transform_or_world(const carom_world *world, int32_t body) {
  return body < 0 ? transform_at(vec(0, 0)) : body_transform(world, body);
}

static double angle_between(const carom_world *world, const int32_t bodies[2]) {
  return body_frame(world, bodies[0])->global_angle -
         (bodies[1] < 0 ? 0 : body_frame(world, bodies[1])->global_angle);
}

static carom_status make_record(const carom_world *world, const carom_joint_def *def,
                                carom_joint_record *out) {
  *out = (carom_joint_record){def->settings, .bodies = {-1, -1}, .generation = 1, .type = def->type};
  CAROM_TRY(carom_find_body(world, def->a, &out->bodies[0]));
  if (def->b) CAROM_TRY(carom_find_body(world, def->b, &out->bodies[1]));
  if (def->a == def->b || (uint32_t)def->type > CAROM_DRAG || (def->type == CAROM_DRAG && def->b))
    return CAROM_INVALID_ARGUMENT;
  const joint_type *type = joint_type_of(def->type);
  const carom_vec anchors[] = {def->anchor_a, type->has_length ? def->anchor_b : def->anchor_a},
                  axis = type->slides ? def->axis : vec(1, 0);
  CAROM_TRY(carom_check_vec(anchors[0]));
  CAROM_TRY(carom_check_vec(anchors[1]));
  CAROM_TRY(carom_check_vec(axis));
  if (vec_is_zero(axis)) return CAROM_INVALID_ARGUMENT;
  if (out->settings.length == CAROM_UNSET) out->settings.length = vec_length(vec_sub(anchors[0], anchors[1]));
  for (int side = 0; side < 2; side++) {
    const carom_transform t = transform_or_world(world, out->bodies[side]);
    out->anchors[side] = untransform_point(&t, anchors[side]);
    CAROM_TRY(carom_check_vec(out->anchors[side]));
    out->axis = carom_unit(untransform_vector(&t, carom_unit(axis)));
  }
  out->angle = angle_between(world, out->bodies);
  return carom_tidy_joint_settings(def->type, &out->settings);
}

// The last that can fail before a joint comes, goes or changes.
static carom_status prepare_change(carom_world *world, const carom_joint_record *record,
                                   bool changes_meeting) {
  CAROM_TRY(carom_events_prepare(world));
  return changes_meeting ? carom_events_cut_pair(world, record->bodies[0], record->bodies[1], NULL)
                         : CAROM_OK;
}

carom_status carom_world_join(carom_world *world, const carom_joint_def *def, carom_joint *out) {
  if (!world || !def || !out) return CAROM_INVALID_ARGUMENT;
  carom_joint_record record;
  CAROM_TRY(make_record(world, def, &record));
  carom_joints *joints = &world->joints;
  const bool is_new = joints->free_indices.count == 0;
  if (is_new && joints->records.count == CAROM_MAX_JOINTS) return CAROM_LIMIT;
  if (!CAROM_RESERVE(joints->records, joints->records.count + is_new) ||
      !CAROM_RESERVE(joints->free_indices, joints->records.count + is_new))
    return CAROM_OUT_OF_MEMORY;
  CAROM_TRY(prepare_change(world, &record, !record.settings.collide));
  const int32_t index =
      is_new ? joints->records.count++ : joints->free_indices.items[--joints->free_indices.count];
  if (!is_new) record.generation = joints->records.items[index].generation;
  joints->records.items[index] = record;
  carom_link_joint(world, index);
  carom_disturb_joint(world, index);
  *out = carom_joint_handle(world, index);
  return CAROM_OK;
}

static carom_status find_joint(const carom_world *world, carom_joint joint, const void *argument,
                               int32_t *index) {
  if (!world || !argument) return CAROM_INVALID_ARGUMENT;
  *index = carom_joint_index(world, joint);
  return *index < 0 ? CAROM_STALE_JOINT : CAROM_OK;
}

carom_status carom_joint_get(const carom_world *world, carom_joint joint, carom_joint_settings *out) {
  int32_t index;
  CAROM_TRY(find_joint(world, joint, out, &index));
  *out = world->joints.records.items[index].settings;
  return CAROM_OK;
}

static bool are_same(const carom_joint_settings *a, const carom_joint_settings *b) {
  return a->min == b->min && a->max == b->max && a->motor_speed == b->motor_speed &&
         a->max_force == b->max_force && a->frequency == b->frequency &&
         a->damping_ratio == b->damping_ratio && a->length == b->length && a->break_force == b->break_force &&
         vec_equal(a->target, b->target) && a->collide == b->collide;
}

carom_status carom_joint_set(carom_world *world, carom_joint joint, const carom_joint_settings *settings) {
  int32_t index;
  CAROM_TRY(find_joint(world, joint, settings, &index));
  carom_joint_record *record = &world->joints.records.items[index];
  carom_joint_settings tidied = *settings;
  CAROM_TRY(carom_tidy_joint_settings(record->type, &tidied));
  // A game that sets its motor in every frame must still let its bodies sleep.
  if (are_same(&tidied, &record->settings)) return CAROM_OK;
  CAROM_TRY(prepare_change(world, record, tidied.collide != record->settings.collide));
  record->settings = tidied;
  carom_disturb_joint(world, index);
  return CAROM_OK;
}

carom_status carom_joint_inspect(const carom_world *world, carom_joint joint, carom_joint_state *out) {
  int32_t index;
  CAROM_TRY(find_joint(world, joint, out, &index));
  const carom_joint_record *record = &world->joints.records.items[index];
  const carom_transform a = body_transform(world, record->bodies[0]),
                        b = transform_or_world(world, record->bodies[1]);
  out->anchor_a = transform_point(&a, record->anchors[0]);
  out->anchor_b =
      record->type == CAROM_DRAG ? record->settings.target : transform_point(&b, record->anchors[1]);
  const carom_vec offset = vec_sub(out->anchor_a, out->anchor_b);
  out->angle = angle_between(world, record->bodies) - record->angle;
  out->distance = joint_type_of(record->type)->slides ? vec_dot(offset, transform_direction(&b, record->axis))
                                                      : vec_length(offset);
  out->force = record->force;
  out->a = body_handle(world, record->bodies[0]);
  out->b = record->bodies[1] < 0 ? 0 : body_handle(world, record->bodies[1]);
  out->type = record->type;
  return CAROM_OK;
}

carom_status carom_joint_remove(carom_world *world, carom_joint joint) {
  int32_t index;
  CAROM_TRY(find_joint(world, joint, world, &index));
  const carom_joint_record *record = &world->joints.records.items[index];
  CAROM_TRY(prepare_change(world, record, !record->settings.collide));
  carom_remove_joint(world, index);
  return CAROM_OK;
}

carom_status carom_world_joints(carom_world *world, carom_joint_list *out) {
  if (!world || !out) return CAROM_INVALID_ARGUMENT;
  if (!CAROM_RESERVE(world->listed, world->joints.records.count)) return CAROM_OUT_OF_MEMORY;
  *out = (carom_joint_list){world->listed.items, 0};
  for (int32_t i = 0; i < world->joints.records.count; i++)
    if (carom_world_joint_at(world, i)) world->listed.items[out->count++] = carom_joint_handle(world, i);
  return CAROM_OK;
}

carom_status carom_body_joints(carom_world *world, carom_body body, carom_joint_list *out) {
  int32_t index, count = 0;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out) return CAROM_INVALID_ARGUMENT;
  for (int32_t i = carom_first_joint(world, index); i >= 0; i = carom_next_joint(world, i, index)) count++;
  if (!CAROM_RESERVE(world->listed, count)) return CAROM_OUT_OF_MEMORY;
  *out = (carom_joint_list){world->listed.items, count};
  for (int32_t i = carom_first_joint(world, index); i >= 0; i = carom_next_joint(world, i, index))
    world->listed.items[--count] = carom_joint_handle(world, i);
  return CAROM_OK;
}
