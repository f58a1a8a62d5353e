// Arithmetic with no rounding error.
#ifndef CAROM_BASE_EXACT_H
#define CAROM_BASE_EXACT_H

#include "carom.h"

// What a * b loses when it is rounded.
double carom_product_error(double a, double b);

// 1 if a, b, c turn clockwise on screen, -1 if they turn the other way, and 0 if they are in line.
int carom_turn(carom_vec a, carom_vec b, carom_vec c);

#endif
