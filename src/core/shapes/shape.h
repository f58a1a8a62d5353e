// What a shape is made of. Every shape is one convex piece, or a source of convex pieces.
#ifndef CAROM_SHAPES_SHAPE_H
#define CAROM_SHAPES_SHAPE_H

#include "core/shapes/hull.h"

// How a shape is stored, whichever constructor made it.
typedef enum carom_form {
  CAROM_FORM_CONVEX,  // `hull`, grown by `radius`: points, circles, segments, capsules, boxes, small polygons
  CAROM_FORM_ELLIPSE, // `radii`
  CAROM_FORM_OPEN,    // an unbounded region: one point and one normal in `hull` for each of its lines
  CAROM_FORM_MESH,    // `mesh`: a chain, or a polygon that is concave or large
  CAROM_FORM_GRID,    // `grid`: pixels or tiles
  CAROM_FORM_COMPOUND, // `compound`
} carom_form;

// For a mass of 1, in the shape's own coordinates.
typedef struct carom_mass_data {
  carom_vec centre;
  double inertia; // about the centre
  double radius;  // no point is further from the centre
  bool is_known;
} carom_mass_data;

struct carom_shape {
  carom_form form;
  bool upright_box;   // its `bounds`, which have an area, are the whole shape
  bool obstacle_only; // it is or holds a tile map or an unbounded shape
  bool has_thin;      // some piece has no area
  bool has_one_way;   // some tile is one-way
  bool has_conveyor;  // some tile has a surface speed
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

  carom_mass_data mass; // worked out when it is first needed: see mass.h

  int32_t references;
  int32_t depth, part_count; // of all the parts and tile shapes that are nested in it
  size_t memory;
  uint64_t hash;
};

static inline bool shape_is_one_piece(const carom_shape *shape) { return shape->form <= CAROM_FORM_OPEN; }

#endif
