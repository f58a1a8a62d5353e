// Visits the pieces of a shape that come near a moving box.
#ifndef CAROM_COLLISION_WALK_H
#define CAROM_COLLISION_WALK_H

#include "core/base/tolerances.h"
#include "core/collision/piece_pairs.h"

// The box and its move are in the search's frame, and the search says what counts as near.
typedef struct carom_walk {
  const carom_pair_search *search;
  carom_box box;
  carom_vec delta;
  bool (*visit)(struct carom_walk *walk, const carom_piece *piece); // false ends the walk
} carom_walk;

// These all give false if the visitor ended the walk.
bool carom_each_piece(carom_walk *walk, carom_obstacles shapes);

// What the pieces of a shape, or of a part of one, inherit from all that it is nested in.
typedef struct carom_part_frame {
  carom_transform transform;
  carom_vec position_error; // the rounding error in its position
  carom_label label;
  bool skip_one_way;
} carom_part_frame;

// Positions near the origin are only known to half of their last bit. Each side of a pair takes half of that.
static inline carom_vec frame_error(carom_vec origin) {
  return vec_scale(vec_abs(origin), CAROM_EPSILON / 4);
}

bool carom_walk_grid(carom_walk *walk, const carom_shape *shape, const carom_part_frame *frame);
bool carom_walk_open(carom_walk *walk, const carom_shape *shape, const carom_part_frame *frame);
bool carom_walk_part(carom_walk *walk, const carom_collider *part, const carom_part_frame *frame);
bool carom_walk_hull(carom_walk *walk, const carom_hull *hull, uint32_t internal_faces,
                     const carom_part_frame *frame);

// The walk's box and move, in a shape's own coordinates.
typedef struct carom_local_box {
  const carom_pair_search *search;
  carom_box box;
  carom_vec delta;
  double scale;
} carom_local_box;

carom_local_box carom_local_box_of(const carom_walk *walk, const carom_shape *shape,
                                   const carom_part_frame *frame);
// Lower for a box that the probe gets to sooner, and infinite for one that it does not come near.
double carom_local_box_rank(const carom_local_box *probe, const carom_box *box);

#endif
