// One convex piece moving against another.
#ifndef CAROM_GEOMETRY_CAST_H
#define CAROM_GEOMETRY_CAST_H

#include "geometry/difference.h"

typedef struct carom_course {
  carom_vec delta, direction; // the delta is not zero
  double length, slack;
  bool is_ray;
} carom_course;

typedef enum carom_outcome { CAROM_MISSES, CAROM_GRAZES, CAROM_STRIKES, CAROM_STARTS_INSIDE } carom_outcome;

typedef struct carom_strike {
  double time, gap;
  carom_vec normal;
  bool on_curve, at_corner; // either way, the normal may belong to a buried face
  bool thin;
  bool is_head_on; // the tip of a ray or sliver meets a corner, and the normal is no face's
} carom_strike;

// A strike may come after the end of the move. A ray never just grazes.
carom_outcome carom_cast_piece(const carom_difference *d, const carom_course *course, carom_strike *out);
bool carom_strike_is_in_time(const carom_difference *d, const carom_course *course,
                             const carom_strike *strike);

#endif
