// Convex polygons, including those that have shrunk to a segment or a point.
#ifndef CAROM_SHAPES_HULL_H
#define CAROM_SHAPES_HULL_H

#include "core/base/box.h"
#include "core/base/transform.h"

// The most corners in one convex piece. Larger polygons are cut up.
#define CAROM_PIECE_POINTS 16

// Corners run clockwise on screen, and normals[i] is the outward unit normal of the face that leaves
// points[i]. A segment has two faces, and a single point has none.
typedef struct carom_hull {
  int32_t count;
  carom_vec *points, *normals;
} carom_hull;

static inline int32_t next_corner(const carom_hull *hull, int32_t i) {
  return i + 1 < hull->count ? i + 1 : 0;
}

static inline int32_t previous_corner(const carom_hull *hull, int32_t i) { return (i ? i : hull->count) - 1; }

// Works out the normals from the points, and gives the bounds.
carom_box carom_complete_hull(carom_hull *hull);
// `out` must have room for the points and normals. Gives its bounds.
carom_box carom_transform_hull(const carom_hull *hull, const carom_transform *t, carom_hull *out);

// The largest dot product of a corner with `direction`.
double carom_hull_extent(const carom_hull *hull, carom_vec direction);
// Where the corners that lie farthest in a unit direction begin and end, along vec_perp(direction).
carom_span carom_hull_span(const carom_hull *hull, carom_vec direction, double tolerance);
// False for a unit normal that comes from a corner.
bool carom_hull_has_face(const carom_hull *hull, carom_vec normal);

#endif
