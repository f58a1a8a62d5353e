// A convex piece of a shape, placed in the frame of one query: world axes, with a nearby origin.
#ifndef CAROM_COLLISION_PIECE_H
#define CAROM_COLLISION_PIECE_H

#include "core/shapes/hull.h"

// Where a piece came from.
typedef struct carom_label {
  int32_t obstacle; // its shape's place in the list of obstacles
  carom_tile tile;
  bool one_way;
  // A feature id: the same for one piece in every query, and nearly always different for others of its shape.
  uint32_t key;
  const carom_material *material; // of its tile, or NULL
  int32_t part;                   // its place in the outermost compound, counting from 1, or 0
  int32_t own_part;               // in a cast, the same for the piece that hit it
} carom_label;

static inline uint32_t mix_key(uint32_t key, int32_t number) {
  return (key ^ key >> 15) * 0x9e3779b1U + (uint32_t)number + 1;
}

// The hull, grown by a radius or by an ellipse. The hull points into `storage`, so never copy a piece.
typedef struct carom_piece {
  carom_hull hull;
  double radius;
  bool is_ellipse;
  carom_vec axis, radii;   // of the ellipse: radii.x lies along the unit vector `axis`
  uint32_t internal_faces; // bit i: face i is known to lie inside its own shape
  carom_box bounds;
  carom_vec error; // how far rounding may have moved it along each axis
  carom_label label;
  carom_vec storage[2 * CAROM_PIECE_POINTS];
} carom_piece;

// A point or a segment, which has no area.
static inline bool piece_is_thin(const carom_piece *piece) {
  return piece->hull.count < 3 && piece->radius == 0 && !piece->is_ellipse;
}

// Places a hull, which must fit the piece's own. `position_error` is the rounding error in the transform's
// position.
void carom_place_hull(carom_piece *piece, const carom_hull *hull, double radius, const carom_transform *t,
                      carom_vec position_error);
// Places a shape of the convex or the ellipse form.
void carom_place_simple(carom_piece *piece, const carom_shape *shape, const carom_transform *t,
                        carom_vec position_error);

static inline void piece_use_storage(carom_piece *piece) {
  piece->hull.points = piece->storage;
  piece->hull.normals = piece->storage + CAROM_PIECE_POINTS;
}

// The support point of its radius or ellipse alone, in a unit direction.
carom_vec carom_piece_inflation(const carom_piece *piece, carom_vec direction);
// How far the piece goes in a unit direction: the largest dot product with any of its points.
double carom_piece_extent(const carom_piece *piece, carom_vec direction);
// The point of `b` that faces `a` across `normal`, with `a` moved by `offset`. Where two faces meet, it is
// the middle of what they share.
carom_vec carom_facing_point(const carom_piece *a, carom_vec offset, const carom_piece *b, carom_vec normal);

#endif
