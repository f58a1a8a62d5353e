// A move stops at a dynamic body, or pushes it ahead, so its replay never runs into that body. The blow that
// it would have dealt is given at the start of the step instead, and contacts and joints then have their say.
#ifndef CAROM_DYNAMICS_CHARACTERS_STRIKES_H
#define CAROM_DYNAMICS_CHARACTERS_STRIKES_H

#include "core/dynamics/state.h"

// Call it once the pairs are known, and before any rider is mounted.
void carom_strike_bodies(carom_step *step);

#endif
