// A hull that is grown by a radius or an ellipse, and moved to a position. It borrows its corners, so it is
// cheap to make and to move.
#ifndef CAROM_SHAPES_CONVEX_H
#define CAROM_SHAPES_CONVEX_H

#include "core/shapes/hull.h"

typedef struct carom_convex {
  carom_hull hull; // about `position`
  carom_vec position;
  double radius;
  carom_vec radii, axis; // of an ellipse, as in ellipse.h
  bool is_ellipse;
} carom_convex;

// Room for the points and normals of any one hull.
typedef struct carom_hull_room {
  carom_vec points[CAROM_PIECE_POINTS], normals[CAROM_PIECE_POINTS];
} carom_hull_room;

// Unless `t` only translates, the corners are written to `room`.
carom_convex carom_convex_of_hull(const carom_hull *hull, const carom_transform *t, carom_hull_room *room);
// The same for a shape of the convex or the ellipse form.
carom_convex carom_convex_of(const carom_shape *shape, const carom_transform *t, carom_hull_room *room);

// The largest dot product of any of its points with a unit direction.
double carom_convex_extent(const carom_convex *convex, carom_vec direction);
// Between half of its least width and all of it.
double carom_convex_thickness(const carom_convex *convex);
// The x of its points at this y. It is empty, with `low` above `high`, unless the line goes through its
// inside.
carom_span carom_convex_chord(const carom_convex *convex, double y);

#endif
