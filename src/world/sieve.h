// The exact test that follows the broad phase, so that what a search finds depends on the bodies alone.
#ifndef CAROM_WORLD_SIEVE_H
#define CAROM_WORLD_SIEVE_H

#include "world/search.h"

// Bounds are grown by this much of their coordinates, which is more than geometry puts down to rounding.
#define BOUNDS_ROUNDING 0x1p-44

typedef struct carom_sieve {
  const carom_world *world;
  const carom_search *search;
  carom_box start, swept; // both grown for rounding
} carom_sieve;

CAROM_INLINE carom_sieve sieve_of(const carom_world *world, const carom_search *search) {
  const carom_box box = search->box, swept = box_swept(box, search->delta);
  const carom_vec size = box_magnitude(swept);
  // The open side of a box has no rounding to cover.
  const double pad = min_of(size.x + size.y, 8 * CAROM_MAX_NUMBER) * BOUNDS_ROUNDING;
  return (carom_sieve){world, search, box_grow(box, pad), box_grow(swept, pad)};
}

// Whether it is a body that the search asks for, wherever it is.
CAROM_INLINE bool sieve_wants(const carom_sieve *sieve, int32_t index) {
  const carom_search *search = sieve->search;
  const carom_core *core = &sieve->world->cores[index];
  if (!(search->layers >> core->layer & 1) || core->flags & search->skip) return false;
  return search->seeker < 0 || bodies_meet(sieve->world, search->seeker, index);
}

CAROM_INLINE bool sieve_reaches(const carom_sieve *sieve, carom_box bounds) {
  if (!box_meets(sieve->swept, bounds)) return false;
  const carom_vec d = sieve->search->delta;
  if (d.x == 0 || d.y == 0) return true;
  // The line of the move must pass between the corners of the bounds, grown by the moving box.
  const double left = (bounds.left - sieve->start.right) * d.y,
               right = (bounds.right - sieve->start.left) * d.y;
  const double top = (bounds.top - sieve->start.bottom) * d.x,
               bottom = (bounds.bottom - sieve->start.top) * d.x;
  return min_of(left, right) <= max_of(top, bottom) && min_of(top, bottom) <= max_of(left, right);
}

CAROM_INLINE bool sieve_passes(const carom_sieve *sieve, int32_t index) {
  return sieve_reaches(sieve, core_bounds(&sieve->world->cores[index])) && sieve_wants(sieve, index);
}

#endif
