// Trigonometry that gives the same bits on every machine. The rest of it is public, in carom.h.
#ifndef CAROM_BASE_TRIG_H
#define CAROM_BASE_TRIG_H

#include "carom.h"

// Cosine and sine at once.
carom_vec carom_rotation(double angle);

#endif
