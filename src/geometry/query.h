// Queries between a shape and any number of obstacles. None of them can fail, and points are in world space.
#ifndef CAROM_GEOMETRY_QUERY_H
#define CAROM_GEOMETRY_QUERY_H

#include "geometry/difference.h"
#include "geometry/pairs.h"

CAROM_INLINE carom_obstacles one_obstacle(const carom_posed *b) { return (carom_obstacles){b, 1, false}; }

// Such obstacles have no seams.
CAROM_INLINE bool obstacles_are_one_piece(carom_obstacles obstacles) {
  return obstacles.count == 1 && shape_is_one_piece(obstacles.items->shape);
}

// True if it is more than `slack` deep in some piece, or has no area and lies in a seam between pieces.
bool carom_overlaps_among(const carom_posed *a, carom_obstacles obstacles, double slack);
// The same for a search that is already set up, at its offset.
bool carom_search_overlaps(const carom_pair_search *search, double slack);
// True if one side has a thin piece and the other has several pieces.
bool carom_may_lie_in_seam(const carom_pair_search *search);
bool carom_contains(const carom_posed *a, carom_vec point);

typedef struct carom_touch {
  double distance; // signed
  carom_vec normal;
  carom_vec point; // on the obstacle
  carom_label label;
} carom_touch;

// Fills in a touch from a pair of pieces, with `a` at the search's offset.
void carom_touch_of(const carom_pair_search *search, const carom_piece *a, const carom_piece *b,
                    carom_gap gap, carom_touch *out);

// If it overlaps: the shortest move, normal * -distance, that frees it from all of the obstacles at once.
bool carom_exit_among(const carom_posed *a, carom_obstacles obstacles, carom_touch *out);
// The nearest pair of pieces, if one is within `reach`. Only carom_exit_among knows the depth of an overlap.
bool carom_nearest_among(const carom_posed *a, carom_obstacles obstacles, double reach, carom_touch *out);

typedef struct carom_impact {
  double time;
  double gap; // how far it moved against `normal` to get there: exact where time * delta is not
  carom_vec normal, point;
  carom_label label;
  bool inside; // it overlapped at the start, and all but `label` is zero
  bool thin;   // neither side has a thickness there, so a mover must stop short or lose track of its side
} carom_impact;

typedef struct carom_sweep_rules {
  bool is_ray;  // grazing, and arriving at time 1, are hits too
  double slack; // overlaps up to this deep count as touching, and corners this near a face as part of it
  // If set, one-way pieces are ignored while overlapped, and otherwise block only if this says so. The
  // pieces are as at the start of the move, and they and `impact->point` are in the search's frame.
  bool (*one_way_blocks)(void *context, const carom_piece *a, const carom_piece *b,
                         const carom_impact *impact);
  void *context;
} carom_sweep_rules;

// The first hit. Its normal is never that of a buried face, and of two that tie it is the more vertical.
bool carom_sweep_among(const carom_posed *a, carom_vec delta, carom_obstacles obstacles,
                       const carom_sweep_rules *rules, carom_impact *out);
// A ray against obstacles, as carom_sweep_among would answer it, with a fast path for one simple shape.
bool carom_ray_among(carom_vec from, carom_vec delta, carom_obstacles obstacles, carom_impact *out);

// The public form of an impact.
void carom_hit_of(const carom_impact *impact, carom_hit *out);
// The same, but for one that starts inside it finds the way out, which costs more.
void carom_report_hit(const carom_posed *a, carom_obstacles obstacles, const carom_impact *impact,
                      carom_hit *out);

#endif
