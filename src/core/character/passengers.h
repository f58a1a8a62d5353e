// The bodies that take part in a shove: the shoved one and its children, then the riders, then the others.
#ifndef CAROM_CHARACTER_PASSENGERS_H
#define CAROM_CHARACTER_PASSENGERS_H

#include "core/character/mover.h"
#include "core/world/world.h"

// A body that takes part in a shove.
typedef struct carom_passenger {
  carom_vec start; // once it has been pushed ahead: where that left it, less the shove
  carom_vec swing; // where the turn of the shove would take it, if it were fixed to the shoved body
  carom_vec pivot; // the point by which it would be fixed: that of its floor, or its middle
  int32_t index;
  int32_t support; // for a rider, the place in the list of what it rests on; otherwise -1
} carom_passenger;

typedef CAROM_ARRAY(carom_passenger) carom_passengers;

// False if there is no memory for the list.
bool carom_reserve_passengers(carom_world *world);
static inline carom_passengers *world_passengers(const carom_world *world) { return world->shove.data; }

// Lists one body, and gives it the flag.
void carom_board(carom_world *world, int32_t index, int32_t support, uint32_t flag);
// Lists a body and its solid children, which do the shoving.
void carom_board_family(carom_world *world, int32_t top);
// Lists those that rest on a passenger. Riders carry their own riders.
void carom_board_riders(carom_movement *movement);
// Lists the bodies with one of `kinds` that a passenger comes near, unless they are aboard already.
void carom_board_near(const carom_movement *movement, int32_t passenger, carom_vec delta, double margin,
                      uint32_t kinds, int32_t support);
// Slides a body among all but the shoving ones.
void carom_mover_displace(carom_mover *mover, carom_vec delta);
// Takes a rider along with the shove.
void carom_carry(carom_movement *movement, int32_t index, int32_t depth);

#endif
