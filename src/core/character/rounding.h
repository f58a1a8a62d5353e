// The places where the members of a group would end are rounded, which can undo what their sweeps found.
#ifndef CAROM_CHARACTER_ROUNDING_H
#define CAROM_CHARACTER_ROUNDING_H

#include "core/character/group.h"

carom_vec carom_member_end(const carom_group *group, int32_t slot);
// Adds a plane wherever a member would end in an overlap, or too near a line. True if it has added one.
bool carom_check_rounding(carom_group *group);

#endif
