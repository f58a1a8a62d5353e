// The boundary of a difference as faces and curves, for the questions that have no closed-form answer.
#ifndef CAROM_COLLISION_FEATURES_H
#define CAROM_COLLISION_FEATURES_H

#include "core/collision/difference.h"

// The point of the boundary that has this normal.
typedef struct carom_support {
  carom_vec normal, point;
} carom_support;

// A face, or a curve of about a quarter turn or less round one corner of the hull.
typedef struct carom_feature {
  const carom_difference *difference;
  carom_support from, to;
  carom_vec corner;
  int32_t face; // or -1 for a curve
  bool is_internal;
} carom_feature;

void carom_each_feature(const carom_difference *d, void (*visit)(void *context, const carom_feature *feature),
                        void *context);

// The point of a curve with this unit normal, and the one a fraction of the way along it.
carom_support carom_support_at(const carom_feature *curve, carom_vec normal);
carom_support carom_support_along(const carom_feature *curve, double fraction);

typedef double carom_support_measure(const void *context, carom_support support);

// Narrows a curve down to where `measure` is 0, and gives the end of that where it is not negative. The
// measure is `at_from` (negative) at `from`, and `at_to` (not negative) at `to`, in either order.
carom_support carom_solve_curve(const carom_feature *curve, carom_support_measure *measure,
                                const void *context, double at_from, double at_to);

// Positive where the boundary leads away from the origin. It needs no context.
double carom_support_recedes(const void *context, carom_support support);

#endif
