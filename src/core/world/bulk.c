// The poses and velocities of many bodies at once.
#include "core/base/check.h"
#include "core/world/handles.h"
#include "core/world/hooks.h"
#include "core/world/parts.h"

carom_status carom_bulk_set_positions(carom_world *world, const int32_t *indices, const carom_vec *positions,
                                      int32_t count) {
  CAROM_TRY(carom_check_bulk_input(world, indices, positions, count));
  CAROM_TRY(carom_events_prepare(world));
  if (!carom_reserve_changes(world, indices, count)) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i < count; i++) body_teleport(world, indices[i], positions[i]);
  return CAROM_OK;
}

carom_status carom_bulk_get_positions(const carom_world *world, const int32_t *indices, carom_vec *out,
                                      int32_t count) {
  CAROM_TRY(carom_check_indices(world, indices, out, count));
  for (int32_t i = 0; i < count; i++) out[i] = body_local_position(world, indices[i]);
  return CAROM_OK;
}

carom_status carom_bulk_get_poses(const carom_world *world, const int32_t *indices, double *out,
                                  int32_t count) {
  CAROM_TRY(carom_check_indices(world, indices, out, count));
  for (int32_t i = 0; i < count; i++) {
    const carom_vec position = body_local_position(world, indices[i]);
    *out++ = position.x;
    *out++ = position.y;
    *out++ = body_frame(world, indices[i])->angle;
  }
  return CAROM_OK;
}

carom_status carom_bulk_set_velocities(carom_world *world, const int32_t *indices,
                                       const carom_vec *velocities, int32_t count) {
  CAROM_TRY(carom_check_bulk_input(world, indices, velocities, count));
  for (int32_t i = 0; i < count; i++)
    if (!carom_own_dynamics(world, indices[i])) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i < count; i++) {
    world->records[indices[i]].dynamics->velocity = velocities[i];
    carom_wake(world, indices[i]);
  }
  return CAROM_OK;
}

carom_status carom_bulk_get_velocities(const carom_world *world, const int32_t *indices, carom_vec *out,
                                       int32_t count) {
  CAROM_TRY(carom_check_indices(world, indices, out, count));
  for (int32_t i = 0; i < count; i++) out[i] = body_dynamics(world, indices[i])->velocity;
  return CAROM_OK;
}
