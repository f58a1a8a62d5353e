#include "core/character/lead.h"

#include "core/character/freeing.h"
#include "core/character/legs.h"

double carom_turning_reach(const carom_world *world, int32_t index, carom_vec pivot, double turn) {
  const carom_box box = box_shift(core_bounds(&world->cores[index]), vec_negate(pivot));
  return min_of(vec_manhattan(box_magnitude(box)) * fabs(turn), CAROM_FAR);
}

// Puts it down from above, which also works on a one-way floor and moves no rider sideways.
static bool put_on_floor(carom_mover *mover, double height, bool is_rider) {
  const carom_vec at = mover_position(mover);
  carom_shape_cast floor;
  bool hit;
  mover_set_position(mover, vec(at.x, at.y - height));
  if (!carom_mover_is_in(mover, &mover->solids)) {
    carom_mover_shift(mover, vec(0, is_rider ? 2 * height : height), &hit, &floor);
    if (hit && (is_rider || floor.label.one_way)) return true;
  }
  mover_set_position(mover, at);
  return false;
}

carom_vec carom_lead_of(const carom_group *group, int32_t index, const carom_vec *foot) {
  carom_world *world = group->world;
  const carom_sweep_motion *motion = &group->motion;
  const bool may_be_sunk = foot && motion->is_dynamic;
  if (motion->turn == 0 && !may_be_sunk) return motion->shift;
  const carom_vec start = world->cores[index].position,
                  point = foot ? *foot : box_centre(core_bounds(&world->cores[index]));
  const carom_vec arm = vec_sub(point, motion->pivot);
  const double depth = carom_turning_reach(world, index, point, motion->turn) + CAROM_RESTING;
  carom_mover mover;
  carom_mover_begin(&mover, world, group->rules, index);
  carom_mover_use_bodies(&mover, group->solids.items, group->solids.count);
  mover.dropping &= !foot;
  mover_set_position(&mover, vec_add(vec_add(start, motion->shift),
                                     vec_sub(vec_turn(arm, carom_rotation(motion->turn)), arm)));
  if (!put_on_floor(&mover, 2 * depth, foot))
    carom_mover_take_way_out(&mover, may_be_sunk ? CAROM_FAR : depth);
  return vec_sub(mover_position(&mover), start);
}
