// What a shape is made of. Every shape is one convex piece, or a source of convex pieces.
#ifndef CAROM_GEOMETRY_SHAPE_H
#define CAROM_GEOMETRY_SHAPE_H

#include "base/bytes.h"
#include "base/transform.h"

// The most corners in one piece. Larger polygons are cut up.
#define CAROM_PIECE_POINTS 16

// How a shape is stored, whichever constructor made it.
typedef enum carom_form {
  CAROM_FORM_CONVEX,  // `hull`, grown by `radius`: points, circles, segments, capsules, boxes, small polygons
  CAROM_FORM_ELLIPSE, // `radii`
  CAROM_FORM_OPEN,    // an unbounded region: one point and one normal in `hull` for each of its lines
  CAROM_FORM_MESH,    // `mesh`: a chain, or a polygon that is concave or large
  CAROM_FORM_GRID,    // `grid`: pixels or tiles
  CAROM_FORM_COMPOUND, // `compound`
} carom_form;

// Corners run clockwise on screen, and normals[i] is the outward unit normal of the face that leaves
// points[i]. A segment has two faces, and a single point has none.
typedef struct carom_hull {
  int32_t count;
  carom_vec *points, *normals;
} carom_hull;

struct carom_shape {
  carom_form form;
  bool upright_box;   // its `bounds`, which have an area, are the whole shape
  bool obstacle_only; // it is or holds a tile map or an unbounded shape
  bool has_thin;      // some piece has no area
  bool has_one_way;   // some tile is one-way
  carom_hull hull;    // a convex mesh has one too
  double radius;
  carom_box bounds; // tight, except that a grid counts all of its cells; CAROM_FAR on open sides
  union {
    carom_vec radii;
    struct carom_mesh *mesh;
    struct carom_grid *grid;
    struct carom_compound *compound;
  };

  // The constructor's arguments, which are what gets saved.
  carom_shape_kind kind;
  int32_t number_count;
  double *numbers;

  int32_t references, depth, part_count;
  size_t memory;
  uint64_t hash;
};

// A shape where it stands. Unlike carom_placed it is known to be valid, and its angle is worked out.
typedef struct carom_posed {
  const carom_shape *shape;
  carom_transform transform;
  bool one_way; // marks all of its pieces
} carom_posed;

// Checks `placed` on the way.
carom_status carom_pose(const carom_placed *placed, carom_posed *out);
// A point as a shape, for picks and rays.
carom_posed carom_posed_point(carom_vec at);

CAROM_INLINE bool shape_is_one_piece(const carom_shape *shape) { return shape->form <= CAROM_FORM_OPEN; }

// Tight for a convex shape, and quick but perhaps loose for the others.
carom_box carom_rough_bounds(const carom_posed *a);
carom_box carom_tight_bounds(const carom_posed *a);
// For the lines of an unbounded region, which are in clockwise order.
carom_box carom_open_bounds(const carom_hull *lines);

void carom_shape_write(const carom_shape *shape, carom_writer *writer);
carom_status carom_shape_read(carom_reader *reader, carom_shape **out);

#endif
