#include "core/character/turning.h"

#include "core/character/passengers.h"
#include "core/character/settle.h"

double carom_turning_reach(const carom_world *world, int32_t index, carom_vec pivot, double turn) {
  const carom_box box = box_shift(core_bounds(&world->cores[index]), vec_negate(pivot));
  return min_of(vec_manhattan(vec_max(box_high(box), vec_negate(box_low(box)))) * fabs(turn), CAROM_FAR);
}

// Puts it down from above, which also works on a one-way floor and moves no rider sideways.
static bool put_on_floor(carom_mover *mover, double height, bool is_rider) {
  const carom_vec at = mover_position(mover);
  carom_shape_cast floor;
  bool hit;
  mover_set_position(mover, vec(at.x, at.y - height));
  carom_mover_shift(mover, vec(0, is_rider ? 2 * height : height), &hit, &floor);
  if (hit && !floor.inside && (is_rider || floor.label.one_way)) return true;
  mover_set_position(mover, at);
  return false;
}

void carom_swing_passengers(carom_movement *movement, int32_t solids, carom_vec pivot, double turn) {
  carom_world *world = movement->world;
  const carom_vec rotation = carom_rotation(turn);
  for (int32_t i = solids; i < world_passengers(world)->count; i++) {
    carom_passenger *passenger = &world_passengers(world)->items[i];
    const carom_vec arm = vec_sub(passenger->pivot, pivot);
    const double depth = carom_turning_reach(world, passenger->index, passenger->pivot, turn) + CAROM_RESTING;
    carom_mover mover;
    carom_mover_begin(&mover, movement, passenger->index);
    carom_mover_use_passengers(&mover, 0, solids);
    mover.dropping &= passenger->support < 0;
    mover_set_position(&mover, vec_add(passenger->start, vec_sub(vec_turn(arm, rotation), arm)));
    const bool is_rider = passenger->support >= 0 && passenger->support < solids;
    if (!put_on_floor(&mover, 2 * depth, is_rider)) carom_mover_free(&mover, depth);
    passenger->swing = vec_sub(mover_position(&mover), passenger->start);
  }
}
