#include "core/combat/combat.h"

#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/character/move.h"
#include "core/shapes/shape.h"
#include "core/world/handles.h"
#include "core/world/parts.h"
#include "core/world/sets.h"

carom_status carom_reach_box(const carom_placed *a, carom_facing facing, double reach, double spread,
                             carom_box *out) {
  if (!out || (unsigned)facing > CAROM_RIGHT) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_size(reach));
  CAROM_TRY(carom_check_number(spread));
  carom_box own;
  CAROM_TRY(carom_bounds(a, &own));
  if (a->shape->obstacle_only) return CAROM_OBSTACLE_ONLY;
  carom_box box = box_grow(own, spread);
  switch (facing) {
  case CAROM_UP: box.top = own.top - reach, box.bottom = own.top; break;
  case CAROM_DOWN: box.top = own.bottom, box.bottom = own.bottom + reach; break;
  case CAROM_LEFT: box.left = own.left - reach, box.right = own.left; break;
  case CAROM_RIGHT: box.left = own.right, box.right = own.right + reach; break;
  }
  if (box.left > box.right || box.top > box.bottom) return CAROM_INVALID_ARGUMENT;
  *out = box;
  return CAROM_OK;
}

// Gives the part of a body that holds its timers. The next step drops it from the set if none is running.
static carom_status find_timers(carom_world *world, carom_body body, double duration, carom_combat **out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_size(duration));
  *out = carom_own_combat(world, index);
  if (!*out) return CAROM_OUT_OF_MEMORY;
  set_add(world, SET_TIMED, index);
  return CAROM_OK;
}

carom_status carom_body_hurt(carom_world *world, carom_body body, double damage, double invincible_for,
                             bool *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_size(damage));
  carom_combat *combat;
  CAROM_TRY(find_timers(world, body, invincible_for, &combat));
  *out = combat->invincible_for == 0;
  if (!*out) return CAROM_OK;
  if (combat->life > 0) combat->life = max_of(combat->life - damage, 0);
  combat->invincible_for = invincible_for + 0.0;
  return CAROM_OK;
}

carom_status carom_body_knock_back(carom_world *world, carom_body body, carom_vec velocity, double duration) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_vec(velocity));
  if (world->cores[index].flags & BODY_OBSTACLE_ONLY) return CAROM_OBSTACLE_ONLY;
  carom_combat *combat;
  CAROM_TRY(find_timers(world, body, duration, &combat));
  combat->knocked_back_for = duration + 0.0;
  combat->knock_back = duration > 0 ? velocity : vec(0, 0);
  return CAROM_OK;
}

static carom_vec knock_back_in(const carom_combat *combat, double dt) {
  const double time =
      combat->knocked_back_for >= dt * (1 - CAROM_TIMER_SLACK) ? dt : combat->knocked_back_for;
  const carom_vec delta = vec_scale(combat->knock_back, time);
  const double excess = max_of(max_of(fabs(delta.x), fabs(delta.y)) / CAROM_MAX_NUMBER, 1);
  return vec(delta.x / excess, delta.y / excess);
}

// The first body that the last slide hit, and that has yet to be knocked back itself; or -1.
static int32_t first_waiting(const carom_world *world) {
  for (int32_t i = 0; i < world->hits.count; i++)
    if (set_has(world, SET_WAITING, (int32_t)world->hits.items[i].body))
      return (int32_t)world->hits.items[i].body;
  return -1;
}

// Of a row, the one in front goes first.
void carom_slide_knocked_back(carom_world *world, double dt) {
  for (int32_t i = -1; dt > 0 && (i = carom_set_next(world, SET_TIMED, i + 1)) >= 0;)
    if (body_combat(world, i)->knocked_back_for > 0) set_add(world, SET_WAITING, i);
  carom_indices *behind = &world->waiting;
  behind->count = 0;
  for (int32_t next = 0, i = -1; i >= 0 || (i = next = carom_set_next(world, SET_WAITING, next)) >= 0;) {
    set_remove(world, SET_WAITING, i);
    const carom_mark mark = {world->journal.changes.count, world->events.notes.count, 0};
    if (!world->journal.failed) carom_slide(world, i, knock_back_in(body_combat(world, i), dt));
    const int32_t ahead = world->journal.failed ? -1 : first_waiting(world);
    if (ahead >= 0 && carom_journal_check(world, CAROM_PUSH(*behind, i))) {
      carom_journal_rewind(world, mark);
      i = ahead;
    } else {
      i = behind->count ? behind->items[--behind->count] : -1;
    }
  }
}

static double count_down(double left, double dt) {
  return left - dt > dt * CAROM_TIMER_SLACK ? left - dt : 0;
}

void carom_run_timers(carom_world *world, double dt) {
  for (int32_t i = -1; (i = carom_set_next(world, SET_TIMED, i + 1)) >= 0;) {
    carom_combat *combat = world->records[i].combat;
    combat->invincible_for = count_down(combat->invincible_for, dt);
    combat->knocked_back_for = count_down(combat->knocked_back_for, dt);
    if (combat->knocked_back_for > 0) continue;
    combat->knock_back = vec(0, 0);
    if (combat->invincible_for == 0) set_remove(world, SET_TIMED, i);
  }
}
