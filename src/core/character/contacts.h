// Sweeps the displacements that a group has found, and adds a plane wherever one goes wrong. A body that a
// member runs into, or that rests on one, joins the group if it gives way.
#ifndef CAROM_CHARACTER_CONTACTS_H
#define CAROM_CHARACTER_CONTACTS_H

#include "core/character/group.h"

// True if it has added a plane or a member.
bool carom_sweep_members(carom_group *group);

#endif
