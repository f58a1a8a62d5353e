// Platformer bodies that are taken along by what they stand on.
#ifndef CAROM_CHARACTER_RIDING_H
#define CAROM_CHARACTER_RIDING_H

#include "core/character/group.h"

// Has those that stand on the group's solids join it, before the solids move. Each has its foot in its
// `wish`.
void carom_board_riders(carom_group *group);
// Moves them by their `wish`, with all that stands on them, and takes what they have gone off their `lead`.
// The `rules` say what is in their way.
void carom_carry_riders(carom_group *group, carom_push_rules rules);
// Moves the bodies that stand on conveyors. The journal must be open.
void carom_run_conveyors(carom_world *world, double dt);

#endif
