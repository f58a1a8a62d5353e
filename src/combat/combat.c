#include "combat/combat.h"

#include "motion/move.h"

// A timer this near a whole number of steps lasts that number: 80 / 60.0 is not quite 80 times 1 / 60.0.
#define TIMER_SLACK 1e-5

CAROM_COLD carom_status carom_reach_box(const carom_placed *a, carom_facing facing, double reach,
                                        double spread, carom_box *out) {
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
static CAROM_COLD carom_status find_timers(carom_world *world, carom_body body, double duration,
                                           carom_character **out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_size(duration));
  *out = carom_own_character(world, index);
  if (!*out) return CAROM_OUT_OF_MEMORY;
  set_add(world, SET_TIMED, index);
  return CAROM_OK;
}

CAROM_COLD carom_status carom_body_hurt(carom_world *world, carom_body body, double damage,
                                        double invincible_for, bool *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_check_size(damage));
  carom_character *character;
  CAROM_TRY(find_timers(world, body, invincible_for, &character));
  *out = character->invincible_for == 0;
  if (!*out) return CAROM_OK;
  if (character->life > 0) character->life = max_of(character->life - damage, 0);
  character->invincible_for = invincible_for + 0.0;
  return CAROM_OK;
}

CAROM_COLD carom_status carom_body_knock_back(carom_world *world, carom_body body, carom_vec velocity,
                                              double duration) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  CAROM_TRY(carom_check_vec(velocity));
  if (world->cores[index].flags & BODY_OBSTACLE_ONLY) return CAROM_OBSTACLE_ONLY;
  carom_character *character;
  CAROM_TRY(find_timers(world, body, duration, &character));
  character->knocked_back_for = duration + 0.0;
  character->knock_back = duration > 0 ? velocity : vec(0, 0);
  return CAROM_OK;
}

carom_status carom_slide_knocked_back(carom_world *world, double dt) {
  for (int32_t i = -1; (i = carom_set_next(world, SET_TIMED, i + 1)) >= 0;) {
    const carom_character *character = body_character(world, i);
    const double time =
        character->knocked_back_for >= dt * (1 - TIMER_SLACK) ? dt : character->knocked_back_for;
    if (time == 0) continue;
    const carom_vec delta = vec_scale(character->knock_back, time);
    const double excess = max_of(max_of(fabs(delta.x), fabs(delta.y)) / CAROM_MAX_NUMBER, 1);
    CAROM_TRY(carom_slide(world, i, vec(delta.x / excess, delta.y / excess)));
  }
  return CAROM_OK;
}

static double count_down(double left, double dt) { return left - dt > dt * TIMER_SLACK ? left - dt : 0; }

void carom_run_timers(carom_world *world, double dt) {
  for (int32_t i = -1; (i = carom_set_next(world, SET_TIMED, i + 1)) >= 0;) {
    carom_character *character = world->records[i].character;
    character->invincible_for = count_down(character->invincible_for, dt);
    character->knocked_back_for = count_down(character->knocked_back_for, dt);
    if (character->knocked_back_for > 0) continue;
    character->knock_back = vec(0, 0);
    if (character->invincible_for == 0) set_remove(world, SET_TIMED, i);
  }
}
