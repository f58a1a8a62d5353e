#include "core/snapshot/restore_formers.h"

#include "core/base/check.h"
#include "core/snapshot/format.h"
#include "core/snapshot/restore_bodies.h"
#include "core/world/formers.h"

carom_status carom_read_formers(carom_loader *load) {
  carom_world *world = load->world;
  carom_placed former = {0};
  for (int32_t i = 0; i < world->index_count; i++) {
    if (!(world->cores[i].flags & BODY_RESHAPED)) continue;
    carom_read_record(&load->reader, &carom_placed_layout, &former);
    const uint64_t number = carom_read_varint(&load->reader, UINT32_MAX);
    CAROM_TRY(carom_read_shape(load, -1, number, true));
    former.shape = load->shapes.items[number - 1];
    // Through its parents, a body may have turned beyond the limits of its own angle.
    REQUIRE(fabs(former.angle) <= 64 * CAROM_MAX_NUMBER && !former.shape->obstacle_only &&
            !world->cores[i].shape->obstacle_only);
    CAROM_TRY(carom_collider_of(&(carom_placed){former.shape, former.x, former.y, .scale = former.scale},
                                &(carom_collider){0}));
    if (!carom_reserve_former(world, i)) return CAROM_OUT_OF_MEMORY;
    carom_shape_retain(former.shape);
    carom_keep_former(world, i, &former);
  }
  return CAROM_OK;
}
