// The centre of mass and the inertia of a shape of even density. A shape with no area is taken as a wire, and
// one with no length either as equal weights at its points.
#ifndef CAROM_SHAPES_MASS_H
#define CAROM_SHAPES_MASS_H

#include "carom.h"

// Fills `shape->mass`, unless that is known already. False if there is no memory.
bool carom_measure_mass(const carom_shape *shape);

#endif
