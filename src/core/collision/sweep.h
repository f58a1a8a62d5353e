// A shape moving in a straight line against any number of obstacles. None of this can fail.
#ifndef CAROM_COLLISION_SWEEP_H
#define CAROM_COLLISION_SWEEP_H

#include "core/collision/allowances.h"

// A carom_piece_cast whose normal is not that of a face buried in the solid, with where it was found.
typedef struct carom_shape_cast {
  double time;
  double gap;              // how far it moved against `normal` to get there: exact where time * delta is not
  carom_vec normal, point; // the point is in world space
  carom_label label;
  bool inside; // it overlapped at the start, and all but `label` is zero
  bool thin;   // neither side has a thickness there, so a mover must stop short or lose track of its side
} carom_shape_cast;

typedef struct carom_sweep_rules {
  bool is_ray;  // grazing, and arriving at time 1, are hits too
  double slack; // overlaps up to this deep count as touching, and corners this near a face as part of it
  // If set, one-way pieces are ignored while overlapped, and otherwise block only if this says so. The
  // pieces are as at the start of the move, and they and `impact->point` are in the search's frame.
  bool (*one_way_blocks)(void *context, const carom_piece *a, const carom_piece *b,
                         const carom_shape_cast *impact);
  void *context;
  const carom_allowances *allowances; // or NULL
  bool *scraped;                      // if not NULL, this is set when only the slack lets it past a piece
} carom_sweep_rules;

// The first hit. Its normal is never that of a buried face, and of two that tie it is the more vertical.
bool carom_sweep_among(const carom_collider *a, carom_vec delta, carom_obstacles obstacles,
                       const carom_sweep_rules *rules, carom_shape_cast *out);

// The public form of a cast.
void carom_hit_of(const carom_shape_cast *impact, carom_hit *out);
// The same, but for one that starts inside it finds the way out, which costs more.
void carom_report_hit(const carom_collider *a, carom_obstacles obstacles, const carom_shape_cast *impact,
                      carom_hit *out);

#endif
