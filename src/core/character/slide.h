// The four responses: how a mover goes on after each hit.
#ifndef CAROM_CHARACTER_SLIDE_H
#define CAROM_CHARACTER_SLIDE_H

#include "core/character/mover.h"

// As carom_mover_go, but it pushes what yields, for at most a stride.
bool carom_mover_advance(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact);
// A whole move from where it is, which is not freed first. A platformer body that slides keeps to its floor.
void carom_mover_walk(carom_mover *mover, carom_vec delta, carom_response response);
// Puts a body that something else has brought here back on its floor, on which it stood at `from`. It may
// have been lifted for a step.
void carom_mover_keep_to_floor(carom_mover *mover, const carom_vec *from);
// Adds it to the world's list. Its `label.obstacle` is the index of the body.
void carom_list_hit(carom_world *world, const carom_shape_cast *impact);

#endif
