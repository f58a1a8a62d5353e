#include "core/snapshot/restore_trails.h"

#include "core/base/check.h"
#include "core/snapshot/format.h"
#include "core/snapshot/restore_shapes.h"
#include "core/world/handles.h"

// Through its parents, a body may be far beyond the limits of its own numbers.
#define FARTHEST (CAROM_MAX_NUMBER * CAROM_MAX_NUMBER * 1000)

static bool is_sound(const carom_trail_entry *entry) {
  const carom_leg *leg = &entry->leg;
  const double size = vec_manhattan(leg->from) + vec_manhattan(leg->to) + vec_manhattan(leg->arm);
  const double box_size = vec_manhattan(box_low(entry->box)) + vec_manhattan(box_high(entry->box));
  return size <= FARTHEST && isfinite(box_size) && fabs(leg->angle) + fabs(leg->turn) <= MOST_ANGLE &&
         leg->since >= 0 && leg->since <= leg->until && leg->until <= 1 &&
         (uint32_t)leg->cause < CAUSE_COUNT && fabs(entry->mirror) == 1 && entry->layer < CAROM_MAX_LAYERS &&
         entry->kind <= TRAIL_START;
}

carom_status carom_read_trails(carom_loader *load) {
  carom_world *world = load->world;
  carom_reader *reader = &load->reader;
  world->events.call = carom_read_varint(reader, INT64_MAX);
  const int32_t taken = (int32_t)carom_read_varint(reader, INT32_MAX / 2);
  const int32_t count = (int32_t)carom_read_varint(reader, (uint64_t)taken);
  REQUIRE((size_t)count <= reader->left);
  if (!CAROM_RESERVE(world->trails.entries, count)) return CAROM_OUT_OF_MEMORY;
  carom_trail_entry entry = {0};
  for (int32_t i = 0; i < count; i++) {
    carom_read_record(reader, &carom_trail_entry_layout, &entry);
    REQUIRE(!reader->failed && body_exists(world, entry.body) && is_sound(&entry) &&
            entry.call <= world->events.call);
    entry.shape = NULL;
    if (entry.kind != TRAIL_START) {
      CAROM_TRY(carom_read_numbered_shape(load, true, &entry.shape));
      CAROM_TRY(carom_collider_of(&(carom_placed){entry.shape, .scale = entry.scale}, &(carom_collider){0}));
    }
    const carom_trail_entry *last = carom_last_entry(world, entry.body);
    entry.causes = (uint8_t)((last ? last->causes : 0) | (entry.kind == TRAIL_LEG) << entry.leg.cause);
    carom_append_entry(world, &entry);
  }
  world->trails.taken = taken;
  return CAROM_OK;
}
