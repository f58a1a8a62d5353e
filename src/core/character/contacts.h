// Checks the displacements that a group has found, and adds a plane wherever one goes wrong. A body that a
// member runs into, or that rests on one, joins the group if it gives way.
#ifndef CAROM_CHARACTER_CONTACTS_H
#define CAROM_CHARACTER_CONTACTS_H

#include "core/character/group.h"

// These two give true if they have added something.
bool carom_sweep_members(carom_group *group);
// Looks at the places where the members would end, once those are rounded.
bool carom_check_rounding(carom_group *group);

carom_vec carom_member_end(const carom_group *group, int32_t slot);
// Keeps a member from going more than `gap` against the normal of a hit, relative to the member `other`.
void carom_add_plane(carom_group *group, int32_t slot, int32_t other, const carom_shape_cast *hit, double gap,
                     double drift);

#endif
