// The border of a difference as straight faces and curves, for the questions that have no closed answer.
#ifndef CAROM_GEOMETRY_STRETCH_H
#define CAROM_GEOMETRY_STRETCH_H

#include "geometry/difference.h"

// A place on the border.
typedef struct carom_spot {
  carom_vec normal, point;
} carom_spot;

// A face, or a curve of about a quarter turn or less round one corner of the hull.
typedef struct carom_stretch {
  const carom_difference *difference;
  carom_spot from, to;
  carom_vec corner;
  int32_t face; // or -1 for a curve
  bool is_cut;
} carom_stretch;

void carom_each_stretch(const carom_difference *d, void (*visit)(void *context, const carom_stretch *stretch),
                        void *context);

// The spot on a curve with this unit normal, and the one a fraction of the way along it.
carom_spot carom_spot_facing(const carom_stretch *curve, carom_vec normal);
carom_spot carom_spot_along(const carom_stretch *curve, double fraction);

typedef double carom_spot_measure(const void *context, carom_spot spot);

// Narrows a curve down to where `measure` is 0, and gives the end of that where it is not negative. The
// measure is `at_from` (negative) at `from`, and `at_to` (not negative) at `to`, in either order.
carom_spot carom_solve_curve(const carom_stretch *curve, carom_spot_measure *measure, const void *context,
                             double at_from, double at_to);

// Positive where the border leads away from the origin. It needs no context.
double carom_spot_recedes(const void *context, carom_spot spot);

#endif
