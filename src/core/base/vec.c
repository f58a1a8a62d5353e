#include "core/base/vec.h"

carom_vec carom_unit(carom_vec a) {
  if (a.x == 0) return vec(0, a.y > 0 ? 1 : -1);
  if (a.y == 0) return vec(a.x > 0 ? 1 : -1, 0);
  // An exact power of two, which keeps the squares from underflowing.
  if (vec_manhattan(a) < 0x1p-400) a = vec_scale(a, 0x1p600);
  const double length = vec_length(a);
  return vec(a.x / length, a.y / length);
}
