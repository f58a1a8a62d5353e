// Floors, walls, ceilings and steps, for platformer bodies.
#ifndef CAROM_CHARACTER_FLOOR_H
#define CAROM_CHARACTER_FLOOR_H

#include "core/character/mover.h"

// True if it can stand on what it hit. `normal` is then that of the floor.
bool carom_mover_can_stand(carom_mover *mover, const carom_shape_cast *impact, carom_vec *normal);
// The floor that it rests on, if any.
bool carom_mover_find_floor(carom_mover *mover, carom_shape_cast *out);
// Goes down on to a floor, if there is one within `most`. Above `highest`, only a low step will do.
bool carom_mover_descend(carom_mover *mover, double most, double highest);
// Call it after a descent. It rewrites the legs since the checkpoint so that they rise no higher than was
// needed, or sensors above a step would report a trial rise.
void carom_mover_cut_overshoot(carom_mover *mover, const carom_checkpoint *moment);
// Tries to get past a wall by going up, on for a stride, and down.
bool carom_mover_step_up(carom_mover *mover);
// Places the body, and stores what a platformer body touches.
void carom_mover_finish(carom_mover *mover);
// The same, but the bodies that its movement skips count too.
void carom_mover_finish_among_all(carom_mover *mover);

#endif
