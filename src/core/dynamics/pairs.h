// The pairs of bodies that may meet in a step. While it lasts, each moving body's extent in the world is a
// box round its path, so that the broad phase finds it wherever it may go.
//
// In a fast crowd, boxes round whole paths would pair each body with hundreds that it never reaches. There
// they cover only a window of time, which ends at `step->horizon`.
#ifndef CAROM_DYNAMICS_PAIRS_H
#define CAROM_DYNAMICS_PAIRS_H

#include "core/dynamics/state.h"

// For the first window, whose length it chooses.
void carom_find_pairs(carom_step *step);
// For a later one. The pairs get new indices.
void carom_renew_pairs(carom_step *step);
// Call it when a body's path has changed. If that leaves its box, it gets a larger one and the pairs in that.
void carom_cover_path(carom_step *step, int32_t slot);
// The same for all within `distance` of where it is.
void carom_cover_distance(carom_step *step, int32_t slot, double distance);
// Gives it a new box in any case.
void carom_renew_box(carom_step *step, int32_t slot);

// Whether their bounding circles are within `margin` of each other, with this offset between their centres.
static inline bool is_within_reach(const step_body *a, const step_body *b, carom_vec offset, double margin) {
  const double reach = a->radius + b->radius + margin;
  return vec_dot(offset, offset) <= reach * reach;
}

// False if their bounding circles stay more than `margin` apart from `step->now` until that time.
static inline bool may_meet(const carom_step *step, const step_body *a, const step_body *b, double until,
                            double margin) {
  const carom_vec from = centre_offset(a, b, step->now),
                  travel = vec_scale(vec_sub(a->path, b->path), until - step->now);
  // All is multiplied through by the square of the travel, which spares a division.
  const double square = vec_dot(travel, travel) + CAROM_TINY,
               reach = (a->radius + b->radius + margin) * square;
  const carom_vec nearest =
      vec_step(vec_scale(from, square), travel, clamp(-vec_dot(from, travel), 0, square));
  return vec_dot(nearest, nearest) <= reach * reach;
}

#endif
