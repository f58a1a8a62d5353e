// Quick tests for circles, upright boxes and small convex polygons. They decide only what is clear by far
// more than rounding, and leave the rest to geometry, so the answers are always those of geometry.
#ifndef CAROM_WORLD_NARROW_H
#define CAROM_WORLD_NARROW_H

#include "world/world.h"

// Sets the extent and outline of a core, from its shape and the transform that it has apart from position.
void carom_measure_core(carom_core *core, carom_transform transform);

typedef enum carom_verdict { CLEARLY_NOT, CLEARLY_SO, UNCLEAR } carom_verdict;

carom_verdict carom_cores_overlap(const carom_core *a, const carom_core *b);
carom_verdict carom_core_contains(const carom_core *core, carom_vec point);

// The slow way, with the two in either order.
bool carom_posed_overlap(const carom_posed *a, const carom_posed *b);
// As carom_contains answers.
bool carom_body_contains(const carom_world *world, int32_t index, carom_vec point);

#endif
