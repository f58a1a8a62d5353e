// Where a shove would take a body that was fixed to its solids. As they see it, the body comes from there to
// where it really ends. For a small turn that arc is a straight leg, and the body's own turn the other way
// leaves only a shallow overlap.
#ifndef CAROM_CHARACTER_LEAD_H
#define CAROM_CHARACTER_LEAD_H

#include "core/character/group.h"

// How far a small turn about `pivot` may take any point of a body.
double carom_turning_reach(const carom_world *world, int32_t index, carom_vec pivot, double turn);
// A rider is fixed by its `foot`, and stays on the floor. Any other body, for which that is NULL, by its
// middle.
carom_vec carom_lead_of(const carom_group *group, int32_t index, const carom_vec *foot);

#endif
