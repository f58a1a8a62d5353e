// An unbounded region as one piece.
#include "core/collision/walk.h"
#include "core/shapes/clip.h"

bool carom_walk_open(carom_walk *walk, const carom_shape *shape, const carom_part_frame *frame) {
  const carom_pair_search *search = walk->search;
  const carom_box covered = box_swept(walk->box, vec_scale(walk->delta, search->until));
  // Most searches need only the nearest face. One for a way out looks at all within its reach, and must
  // get across the square in strides that grow with its offset.
  const double room = vec_manhattan(search->offset) +
                      (search->wants_internal_faces ? min_of(search->reach, 10 * CAROM_MAX_NUMBER) : 0);
  carom_piece piece;
  piece_use_storage(&piece);
  carom_clipped region = {.hull = piece.hull};
  if (!carom_clip_region(&shape->hull, &frame->transform, covered, search->reach, room, &region)) return true;
  piece.hull = region.hull;
  piece.internal_faces = region.internal_faces;
  piece.bounds = region.bounds;
  piece.radius = 0;
  piece.is_ellipse = false;
  piece.label = frame->label;
  piece.error =
      vec_step(frame->position_error, vec_add(box_magnitude(piece.bounds), vec(region.lever, region.lever)),
               CAROM_ROUNDING);
  return walk->visit(walk, &piece);
}
