// Pairs of bodies that never meet.
#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/world/handles.h"
#include "core/world/hooks.h"

carom_status carom_body_ignore(carom_world *world, carom_body body, carom_body other, bool ignored) {
  int32_t i, j;
  CAROM_TRY(carom_find_body(world, body, &i));
  CAROM_TRY(carom_find_body(world, other, &j));
  if (i == j) return CAROM_INVALID_ARGUMENT;
  if (carom_ignores(world, i, j) == ignored) return CAROM_OK;
  CAROM_TRY(carom_events_prepare(world));
  const carom_relation relation = {min_int(i, j), max_int(i, j), .kind = RELATION_IGNORES};
  CAROM_TRY(carom_events_cut_pair(world, i, j, &relation));
  body_changed(world, i);
  // Neither is woken from afar: a shot that ignores a sleeper leaves it alone.
  if (box_meets(box_grow(core_bounds(&world->cores[i]), CAROM_SKIN), core_bounds(&world->cores[j]))) {
    carom_wake(world, i);
    carom_wake(world, j);
  }
  return CAROM_OK;
}
