// Visits the pieces of a shape that come near a moving box.
#ifndef CAROM_GEOMETRY_WALK_H
#define CAROM_GEOMETRY_WALK_H

#include "geometry/pairs.h"

// The box and its move are in the search's frame, and the search says what counts as near.
typedef struct carom_walk {
  const carom_pair_search *search;
  carom_box box;
  carom_vec delta;
  bool (*visit)(struct carom_walk *walk, const carom_piece *piece); // false ends the walk
} carom_walk;

// These all give false if the visitor ended the walk.
bool carom_each_piece(carom_walk *walk, carom_obstacles shapes);

// Where a shape, or a part of one, stands in the frame.
typedef struct carom_stand {
  carom_transform transform;
  carom_vec blur; // the rounding error in its position
  carom_label label;
  bool skip_one_way;
} carom_stand;

// Positions near the origin are only known to half of their last bit. Each side of a pair takes half of that.
CAROM_INLINE carom_vec frame_blur(carom_vec origin) { return vec_scale(vec_abs(origin), 0x1p-54); }

bool carom_walk_shape(carom_walk *walk, const carom_shape *shape, const carom_stand *stand);
bool carom_walk_grid(carom_walk *walk, const carom_shape *shape, const carom_stand *stand);
bool carom_walk_open(carom_walk *walk, const carom_shape *shape, const carom_stand *stand);
bool carom_walk_part(carom_walk *walk, const carom_posed *part, const carom_stand *stand);
bool carom_walk_hull(carom_walk *walk, const carom_hull *hull, uint32_t cuts, const carom_stand *stand);

// The walk's box and move, in a shape's own coordinates.
typedef struct carom_probe {
  const carom_pair_search *search;
  carom_box box;
  carom_vec delta;
  double scale;
} carom_probe;

carom_probe carom_probe_of(const carom_walk *walk, const carom_shape *shape, const carom_stand *stand);
// Lower for a box that the probe gets to sooner, and infinite for one that it does not come near.
double carom_probe_rank(const carom_probe *probe, const carom_box *box);

#endif
