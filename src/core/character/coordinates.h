// The arithmetic that keeps the results of moves exact, round and within the limits.
#ifndef CAROM_CHARACTER_COORDINATES_H
#define CAROM_CHARACTER_COORDINATES_H

#include "carom.h"

// What is left of `v` once the part along a unit normal is gone. Exact for upright faces.
carom_vec carom_along_face(carom_vec v, carom_vec normal);
// A coordinate that rounding has taken just off a multiple of CAROM_SNAP_SPACING is put back on it.
double carom_snap_coordinate(double value);
// If `normal` is upright, `place` with the snapped coordinate of `face` on that axis.
carom_vec carom_snap_across(carom_vec place, carom_vec face, carom_vec normal);
// How much of a step from `at` it can take within the limits. From beyond them it goes no further out.
carom_vec carom_limit_step(carom_vec at, carom_vec step);

#endif
