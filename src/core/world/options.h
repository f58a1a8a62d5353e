// Between a body's public definition and the way it is stored.
#ifndef CAROM_WORLD_OPTIONS_H
#define CAROM_WORLD_OPTIONS_H

#include "carom.h"

// Checks each option alone, and against the shape. It leaves the parent to the caller.
carom_status carom_check_options(const carom_body_def *def, const carom_shape *shape);
void carom_read_options(const carom_world *world, int32_t index, carom_body_def *out);

// Those of BODY_OPTIONS that it sets.
uint32_t carom_option_flags(const carom_body_def *def);

// Gives the body the parts that these options need. False if there is no memory.
bool carom_reserve_options(carom_world *world, int32_t index, const carom_body_def *def);
// Stores all but the position and the parent.
void carom_write_options(carom_world *world, int32_t index, const carom_body_def *def);

// Enters a body in the counts and sets that follow from its options (with 1), or takes it out (with -1).
void carom_count_body(carom_world *world, int32_t index, int32_t change);

#endif
