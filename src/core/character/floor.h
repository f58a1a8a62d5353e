// Floors, walls and ceilings, for platformer bodies.
#ifndef CAROM_CHARACTER_FLOOR_H
#define CAROM_CHARACTER_FLOOR_H

#include "core/character/mover.h"

// The highest step that it climbs from a floor with these flags. Dynamic floors are never quite level with
// what is beside them.
static inline double carom_step_height(const carom_platformer *platformer, uint32_t floor) {
  return max_of(platformer->step_height, floor & BODY_DYNAMIC ? CAROM_GIVE_TURNING * CAROM_GIVE : 0);
}

// The highest step in `other` that it climbs from any floor.
double carom_mover_step_height(const carom_mover *mover, int32_t other);

// True if it can stand on what it hit. `normal` is then that of the floor.
bool carom_mover_can_stand(carom_mover *mover, const carom_shape_cast *impact, carom_vec *normal);
// The floor that it rests on, if any.
bool carom_mover_find_floor(carom_mover *mover, carom_shape_cast *out);
// The same, as if there were no other body than `floor`.
bool carom_mover_stands_on(carom_mover *mover, int32_t floor, carom_shape_cast *out);
// True if what it has hit is a floor to it, which feels its weight and not its fall.
bool carom_mover_bears_on(const carom_mover *mover, int32_t other, carom_vec normal);
// Goes down on to a floor, if there is one within `most`. Above `highest`, only a low step will do.
bool carom_mover_descend(carom_mover *mover, double most, double highest);
// Places the body, and stores what a platformer body touches.
void carom_mover_finish(carom_mover *mover);
// The same where it is. The journal must be open.
void carom_update_floor(carom_world *world, int32_t index);

// True for a platformer body that stands on `floor`, and follows no other.
bool carom_rides_on(carom_world *world, int32_t index, int32_t floor, carom_shape_cast *out);
// True if `floor` would soon stop it going in the unit direction `down`. For a platformer body, it must be a
// floor.
bool carom_lies_on(carom_world *world, int32_t index, int32_t floor, carom_vec down);
// How far a platformer body can rise, with all that is loose on its head, if that is less than `most`; or
// else infinity.
double carom_headroom(carom_world *world, int32_t index, double most);
// True for a rider, or for a loose dynamic body that lies on it.
bool carom_is_load_of(carom_world *world, int32_t index, int32_t support);

#endif
