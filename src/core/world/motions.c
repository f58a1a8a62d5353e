#include "core/world/motions.h"

#include "core/world/world.h"

void carom_note_motion(carom_world *world, const carom_change *change) {
  carom_motions *motions = &world->motions;
  int32_t *place = &world->records[change->index].motion;
  if (!*place) {
    CAROM_ASSERT(motions->list.count < motions->list.capacity);
    motions->list.items[motions->list.count++] =
        (carom_motion){change->position, change->angle, .body = change->index};
    *place = motions->list.count;
  }
  carom_motion *kept = &motions->list.items[*place - 1];
  kept->epoch = motions->epoch;
  kept->shoved |= change->in_shove;
  if (!change->strikes) return;
  kept->strikes = true;
  kept->denied = vec_within_limits(vec_add(kept->denied, change->denied));
}

void carom_note_placing(carom_world *world, int32_t index) {
  carom_motions *motions = &world->motions;
  carom_record *record = &world->records[index];
  if (record->motion) {
    const carom_motion last = motions->list.items[record->motion - 1] =
        motions->list.items[--motions->list.count];
    world->records[last.body].motion = record->motion;
    record->motion = 0;
  }
  if (world->cores[index].flags & BODY_DYNAMIC && motions->list.count)
    record->dynamics->epoch = ++motions->epoch;
}

static void keep_first(carom_world *world, int32_t count) {
  carom_motions *motions = &world->motions;
  while (motions->list.count > count)
    world->records[motions->list.items[--motions->list.count].body].motion = 0;
}

void carom_clear_motions(carom_world *world) {
  keep_first(world, 0);
  world->motions.epoch = 0;
}

bool carom_save_motions(carom_world *world) {
  carom_motions *motions = &world->motions;
  if (!CAROM_RESERVE(motions->saved, motions->list.count)) return false;
  for (motions->saved.count = 0; motions->saved.count < motions->list.count; motions->saved.count++)
    motions->saved.items[motions->saved.count] = motions->list.items[motions->saved.count];
  return true;
}

void carom_restore_motions(carom_world *world) {
  carom_motions *motions = &world->motions;
  keep_first(world, motions->saved.count);
  for (int32_t i = 0; i < motions->saved.count; i++) motions->list.items[i] = motions->saved.items[i];
}
