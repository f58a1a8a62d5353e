#include "core/character/crowds.h"

#include "core/base/tolerances.h"
#include "core/world/sets.h"

void carom_note_pressing(carom_world *world, int32_t index) {
  uint32_t *flags = &world->cores[index].flags;
  *flags &= ~(uint32_t)(BODY_PRESSES | BODY_PRESSED);
  for (int32_t i = 0; i < world->hits.count; i++) {
    const carom_hit *hit = &world->hits.items[i];
    // To fall on another is not to press against it.
    const bool is_level = !(*flags & BODY_PLATFORMER) || fabs(hit->normal.y) < CAROM_SIDEWAYS;
    if (is_level && !(~world->cores[(int32_t)hit->body].flags & (BODY_PUSHABLE | BODY_WALKS)))
      *flags |= BODY_PRESSES;
  }
  if (*flags & BODY_PRESSES) set_add(world, SET_PRESSING, index);
}

void carom_age_pressing(carom_world *world) {
  for (int32_t i = -1; (i = carom_set_next(world, SET_PRESSING, i + 1)) >= 0;) {
    uint32_t *flags = &world->cores[i].flags;
    *flags = (*flags & ~(uint32_t)(BODY_PRESSES | BODY_PRESSED)) | (*flags & BODY_PRESSES ? BODY_PRESSED : 0);
    if (!(*flags & BODY_PRESSED)) set_remove(world, SET_PRESSING, i);
  }
}
