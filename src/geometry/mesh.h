// Shapes made of many things, with a tree of boxes to find the ones that are near.
#ifndef CAROM_GEOMETRY_MESH_H
#define CAROM_GEOMETRY_MESH_H

#include "base/memory.h"
#include "geometry/shape.h"

// A branch is followed by its first child. A tree of n items has 2n - 1 nodes.
typedef struct carom_box_node {
  carom_box bounds;
  int32_t second_child; // 0 in a leaf
  int32_t item;
} carom_box_node;

// NULL if there is no memory. `count` is at least 1.
carom_box_node *carom_build_box_tree(const carom_box *boxes, int32_t count);

// A convex piece, as places in a list of points.
typedef struct carom_patch {
  int32_t count;
  uint32_t cuts; // bit i: the face that leaves corner i is inside the polygon
  uint16_t corners[CAROM_PIECE_POINTS];
} carom_patch;

typedef CAROM_ARRAY(carom_patch) carom_patches;

typedef struct carom_mesh_piece {
  carom_hull hull;
  uint32_t cuts;
} carom_mesh_piece;

typedef struct carom_mesh {
  carom_box_node *tree;
  carom_mesh_piece *pieces;
  carom_vec *points; // the outlines, and then the corners and normals of the hulls
  int32_t *ring_sizes;
  int32_t ring_count;
  bool closed;
} carom_mesh;

// Outlines with no repeated neighbours. For a polygon the first runs clockwise, and its holes the other way.
typedef struct carom_rings {
  carom_vec *points;
  int32_t *sizes;
  int32_t count, point_count;
  bool closed, convex;
} carom_rings;

// The order in which a polygon's points are swept.
CAROM_INLINE bool is_higher(carom_vec a, carom_vec b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

carom_status carom_set_mesh(carom_shape *shape, const carom_rings *rings, const carom_patches *patches);
void carom_mesh_free(carom_mesh *mesh);

// Cuts a polygon into convex patches, with no new points. `crossing` names edges by their first points.
carom_status carom_decompose(const carom_rings *rings, carom_patches *out, carom_crossing *crossing);

typedef struct carom_compound {
  carom_box_node *tree;
  int32_t count;
  carom_posed parts[];
} carom_compound;

void carom_compound_free(carom_compound *compound);

#endif
