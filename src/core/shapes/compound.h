// Shapes made of other shapes.
#ifndef CAROM_SHAPES_COMPOUND_H
#define CAROM_SHAPES_COMPOUND_H

#include "core/shapes/box_tree.h"
#include "core/shapes/collider.h"

typedef struct carom_compound {
  carom_box_node *tree;
  int32_t count;
  carom_collider parts[];
} carom_compound;

carom_status carom_set_compound(carom_shape *shape, const carom_placed *parts, int32_t count);
void carom_compound_free(carom_compound *compound);

#endif
