#include "core/world/sleep.h"

#include "core/base/tolerances.h"
#include "core/world/family.h"
#include "core/world/handles.h"
#include "core/world/search.h"
#include "core/world/sets.h"

void carom_wake(carom_world *world, int32_t index) {
  uint32_t *flags = &world->cores[index].flags;
  if (!(*flags & BODY_ASLEEP)) return;
  CAROM_ASSERT(world->sleeper_count > 0);
  *flags ^= BODY_ASLEEP;
  world->sleeper_count--;
  if (*flags & BODY_DYNAMIC) set_add(world, SET_AWAKE, index);
}

static void wake_visited(void *world, int32_t index) { carom_wake(world, index); }

void carom_wake_around(carom_world *world, int32_t index) {
  carom_wake(world, index);
  for (int32_t i = index; i >= 0 && world->sleeper_count; i = carom_next_in_family(world, index, i)) {
    for (int32_t joint = carom_first_joint(world, i); joint >= 0; joint = carom_next_joint(world, joint, i)) {
      const carom_joint_record *record = &world->joints.records.items[joint];
      if (record->bodies[1] >= 0) carom_wake(world, record->bodies[!joint_side(record, i)]);
    }
    if (world->cores[i].flags & BODY_SENSOR) continue;
    const carom_search search = search_around(world, i, vec(0, 0), CAROM_SKIN);
    carom_each_near(world, &search, wake_visited, world);
  }
}

void carom_wake_all(carom_world *world) {
  for (int32_t i = 0; i < world->index_count && world->sleeper_count; i++) {
    if (body_exists(world, i)) carom_wake(world, i);
  }
}
