#include "core/snapshot/derive.h"

#include "core/base/check.h"
#include "core/world/family.h"
#include "core/world/handles.h"
#include "core/world/options.h"
#include "core/world/parts.h"

// Checks one body of a stored world, and links it to its parent.
static carom_status admit(carom_world *world, int32_t index) {
  carom_core *core = &world->cores[index];
  carom_frame *frame = world->records[index].frame;
  const int32_t parent = frame ? frame->parent : -1;
  if (parent != -1 && !body_exists(world, parent)) return CAROM_STALE_BODY;
  carom_body_def def;
  carom_read_options(world, index, &def);
  CAROM_TRY(carom_check_options(&def, core->shape));
  if (!carom_reserve_options(world, index, &def)) return CAROM_OUT_OF_MEMORY;
  if (parent >= 0) {
    if (!carom_own_frame(world, parent)) return CAROM_OUT_OF_MEMORY;
    frame->parent = -1;
    carom_set_parent(world, index, parent);
  }
  carom_count_body(world, index, 1);
  world->sleeper_count += (core->flags & BODY_ASLEEP) != 0;
  return CAROM_OK;
}

carom_status carom_derive_world(carom_world *world) {
  for (int32_t i = 0; i < world->index_count; i++) world->cores[i].flags &= ~(uint32_t)BODY_DERIVED;
  for (int32_t i = 0; i < world->index_count; i++) {
    if (world->cores[i].shape) CAROM_TRY(admit(world, i));
  }
  for (int32_t i = 0; i < world->index_count; i++) {
    if (!world->cores[i].shape || body_parent(world, i) >= 0) continue;
    if (world->cores[i].flags & BODY_IN_FAMILY)
      CAROM_TRY(carom_check_family(world, i, -1, world->records[i].frame->scale));
    carom_derive_family(world, i);
  }
  // A body that no root leads to is in a ring of parents.
  return world->stale.count == world->body_count ? CAROM_OK : CAROM_BAD_PARENT;
}
