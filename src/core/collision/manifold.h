// The contact manifold of two convex pieces: a normal, and up to two points where they meet or would meet.
#ifndef CAROM_COLLISION_MANIFOLD_H
#define CAROM_COLLISION_MANIFOLD_H

#include "core/shapes/convex.h"

typedef enum carom_reference { CAROM_NO_FACE, CAROM_FACE_OF_A, CAROM_FACE_OF_B } carom_reference;

typedef struct carom_manifold_point {
  carom_vec point; // half way between the two surfaces
  double separation;
} carom_manifold_point;

typedef struct carom_manifold {
  carom_vec normal;  // out of `b`
  double separation; // of the whole pieces along the normal
  carom_manifold_point points[2];
  int32_t count;
  carom_reference reference; // whose face gives the normal
  int32_t face;              // its place in that hull
} carom_manifold;

// It answers at any distance. A face of `b` is taken unless one of `a` separates them by `bias` more.
void carom_collide(const carom_convex *a, const carom_convex *b, double bias, carom_manifold *out);

// A piece of a concave polygon may have faces in line with each other, which act as one. These are the ends
// of that.
void carom_face_ends(const carom_hull *hull, int32_t face, carom_vec ends[2]);

// How far the two overlap across a unit direction. If that is next to nothing, `a` only grazes `b` by going
// that way.
double carom_overlap_across(const carom_convex *a, const carom_convex *b, carom_vec direction);

#endif
