#include "core/snapshot/restore_formers.h"

#include "core/base/check.h"
#include "core/snapshot/format.h"
#include "core/snapshot/restore_shapes.h"
#include "core/world/formers.h"

carom_status carom_read_formers(carom_loader *load) {
  carom_world *world = load->world;
  carom_placed former = {0};
  for (int32_t i = 0; i < world->index_count; i++) {
    if (!(world->cores[i].flags & BODY_RESHAPED)) continue;
    carom_read_record(&load->reader, &carom_placed_layout, &former);
    CAROM_TRY(carom_read_numbered_shape(load, true, &former.shape));
    REQUIRE(fabs(former.angle) <= MOST_ANGLE && !former.shape->obstacle_only &&
            !world->cores[i].shape->obstacle_only);
    CAROM_TRY(carom_collider_of(&(carom_placed){former.shape, former.x, former.y, .scale = former.scale},
                                &(carom_collider){0}));
    if (!carom_reserve_former(world, i)) return CAROM_OUT_OF_MEMORY;
    carom_shape_retain(former.shape);
    carom_keep_former(world, i, &former);
  }
  return CAROM_OK;
}
