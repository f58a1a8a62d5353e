// Axis-aligned bounding boxes.
#ifndef CAROM_BASE_BOX_H
#define CAROM_BASE_BOX_H

#include "core/base/constants.h"
#include "core/base/vec.h"

static inline carom_vec box_low(carom_box a) { return vec(a.left, a.top); }
static inline carom_vec box_high(carom_box a) { return vec(a.right, a.bottom); }
static inline carom_box box_between(carom_vec low, carom_vec high) {
  return (carom_box){low.x, low.y, high.x, high.y};
}
static inline carom_box box_at(carom_vec p) { return box_between(p, p); }
static inline carom_box box_empty(void) { return (carom_box){CAROM_FAR, CAROM_FAR, -CAROM_FAR, -CAROM_FAR}; }
static inline bool box_is_empty(carom_box a) { return a.left > a.right; }
static inline carom_vec box_centre(carom_box a) { return vec_scale(vec_add(box_low(a), box_high(a)), 0.5); }
static inline carom_vec box_size(carom_box a) { return vec_sub(box_high(a), box_low(a)); }

static inline carom_box box_union(carom_box a, carom_box b) {
  return box_between(vec_min(box_low(a), box_low(b)), vec_max(box_high(a), box_high(b)));
}

static inline carom_box box_shift(carom_box a, carom_vec by) {
  return box_between(vec_add(box_low(a), by), vec_add(box_high(a), by));
}

static inline carom_box box_grow(carom_box a, double by) {
  return (carom_box){a.left - by, a.top - by, a.right + by, a.bottom + by};
}

// All that the box covers while it moves by `delta`.
static inline carom_box box_swept(carom_box a, carom_vec delta) { return box_union(a, box_shift(a, delta)); }

// True also for boxes that only touch. The tests are joined with & since their outcome is hard to predict.
static inline bool box_meets(carom_box a, carom_box b) {
  return (a.left <= b.right) & (a.top <= b.bottom) & (b.left <= a.right) & (b.top <= a.bottom);
}

static inline bool box_equal(carom_box a, carom_box b) {
  return vec_equal(box_low(a), box_low(b)) && vec_equal(box_high(a), box_high(b));
}

static inline bool box_contains(carom_box outer, carom_box inner) {
  return outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right &&
         inner.bottom <= outer.bottom;
}

// The size of the largest coordinate on each axis.
static inline carom_vec box_magnitude(carom_box a) { return vec_max(vec_negate(box_low(a)), box_high(a)); }

// An interval on one axis.
typedef struct carom_span {
  double low, high;
} carom_span;

#endif
