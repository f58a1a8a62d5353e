// The pairs of bodies that are near each other, for the step.
#ifndef CAROM_WORLD_PAIRS_H
#define CAROM_WORLD_PAIRS_H

#include "core/world/world.h"

// Sees up to CAROM_BATCH pairs at a time, in no lasting order: all whose bounds touch, and some more. It
// copies those that it wants listed to `rest`, and gives their count. If both bodies are in the group, each
// accepts the other's layer.
typedef int32_t carom_pair_filter(void *context, const int32_t *these, const int32_t *those, int32_t count,
                                  carom_pair *rest);

// The pairs with a body in `group` that the filter lets through, if they meet and neither is a sensor. In
// each a < b, and they are sorted by a and then b. It is fastest when the group is much the same from call to
// call. False if there is no memory.
bool carom_near_pairs(carom_world *world, const carom_indices *group, carom_pair_filter *filter,
                      void *context, carom_pairs *out);

#endif
