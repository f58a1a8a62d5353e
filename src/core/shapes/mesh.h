// Shapes of many convex pieces: chains, and polygons that are concave or large.
#ifndef CAROM_SHAPES_MESH_H
#define CAROM_SHAPES_MESH_H

#include "core/base/memory.h"
#include "core/shapes/box_tree.h"
#include "core/shapes/hull.h"

// A convex piece, as places in a list of points.
typedef struct carom_patch {
  int32_t count;
  uint32_t internal_faces; // bit i: the face that leaves corner i is inside the polygon
  uint16_t corners[CAROM_PIECE_POINTS];
} carom_patch;

typedef CAROM_ARRAY(carom_patch) carom_patches;

typedef struct carom_mesh_piece {
  carom_hull hull;
  uint32_t internal_faces;
} carom_mesh_piece;

typedef struct carom_mesh {
  carom_box_node *tree;
  carom_mesh_piece *pieces;
  carom_vec *points; // the outlines, and then the corners and normals of the hulls
  int32_t *ring_sizes;
  int32_t ring_count, piece_count;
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
static inline bool is_higher(carom_vec a, carom_vec b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

carom_status carom_set_mesh(carom_shape *shape, const carom_rings *rings, const carom_patches *patches);
void carom_mesh_free(carom_mesh *mesh);

#endif
