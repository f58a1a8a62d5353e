// A push, in strides that are short enough for planes to stand for the shapes.
#ifndef CAROM_CHARACTER_PUSH_H
#define CAROM_CHARACTER_PUSH_H

#include "core/character/group.h"

// Takes a group through what is left of its push. False if it jams.
bool carom_push_group(carom_group *group);
// Has each member that moved find out what it touches.
void carom_finish_group(carom_group *group);

// Goes on as carom_mover_go does, pushing the body that it has just hit and any others that yield.
bool carom_mover_push(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *impact);

#endif
