// The shapes that are one convex piece.
#ifndef CAROM_SHAPES_PRIMITIVES_H
#define CAROM_SHAPES_PRIMITIVES_H

#include "carom.h"

// Makes it one convex piece. Neighbouring points must differ.
void carom_set_convex(carom_shape *shape, const carom_vec *points, int32_t count, double radius);

#endif
