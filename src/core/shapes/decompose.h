// Convex decomposition.
#ifndef CAROM_SHAPES_DECOMPOSE_H
#define CAROM_SHAPES_DECOMPOSE_H

#include "core/shapes/mesh.h"

// Cuts a polygon into convex patches, with no new points. `crossing` names edges by their first points.
carom_status carom_decompose(const carom_rings *rings, carom_patches *out, carom_crossing *crossing);

#endif
