#include "core/character/yield.h"

#include "core/character/floor.h"
#include "core/character/passengers.h"
#include "core/collision/overlap.h"

void carom_push_character(carom_world *world, int32_t index, int32_t pusher, carom_vec normal, double most) {
  carom_movement movement = carom_movement_in(world);
  movement.yields = CHARACTER_FLAGS;
  movement.skips = BODY_DYNAMIC;
  carom_mover mover;
  carom_mover_begin(&mover, &movement, index);
  const carom_vec start = mover_position(&mover);
  const carom_collider obstacle = body_collider(world, pusher);
  carom_collider clear = mover.collider;
  const double distance = most + CAROM_SKIN;
  clear.transform.position = vec_step(start, normal, distance);
  carom_shape_cast touch;
  if (!carom_sweep_among(&clear, vec_scale(normal, -distance), one_obstacle(&obstacle),
                         &(carom_sweep_rules){.slack = CAROM_FLUSH}, &touch))
    return;

  const double needed = distance * (1 - touch.time);
  carom_mover_displace(&mover, vec_scale(normal, needed));
  const bool is_crushed = vec_dot(vec_sub(mover_position(&mover), start), normal) < needed - CAROM_SLOP &&
                          carom_overlaps_among(&mover.collider, one_obstacle(&obstacle), CAROM_SLOP);
  if (is_crushed)
    carom_note_event(world, CAROM_CRUSH, index, pusher, touch.inside ? start : touch.point, normal, 1);
  carom_mover_finish_among_all(&mover);
}
