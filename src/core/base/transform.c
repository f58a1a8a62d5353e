#include "core/base/transform.h"

#include "core/base/box.h"

carom_transform carom_compose(const carom_transform *outer, const carom_transform *inner) {
  // Seen through a mirror, a turn goes the other way.
  const carom_vec turn = vec(inner->rotation.x, inner->rotation.y * outer->mirror);
  return (carom_transform){transform_point(outer, inner->position), vec_turn(turn, outer->rotation),
                           outer->scale * inner->scale, outer->mirror * inner->mirror};
}

carom_transform carom_invert(const carom_transform *t) {
  return (carom_transform){untransform_vector(t, vec_negate(t->position)),
                           vec(t->rotation.x, -t->rotation.y * t->mirror), 1 / t->scale, t->mirror};
}

// How far the box goes along `row`, one row of the rotation.
static double farthest(carom_box box, carom_vec row, double scale, double shift) {
  const carom_vec corner = vec(row.x > 0 ? box.right : box.left, row.y > 0 ? box.bottom : box.top);
  if ((row.x != 0 && fabs(corner.x) >= CAROM_FAR) || (row.y != 0 && fabs(corner.y) >= CAROM_FAR))
    return CAROM_FAR;
  return min_of(shift + vec_dot(row, corner) * scale, CAROM_FAR);
}

carom_box carom_transform_box(const carom_transform *t, carom_box box) {
  if (transform_is_shift(t)) return box_shift(box, t->position);
  const carom_vec across = vec(t->rotation.x * t->mirror, -t->rotation.y);
  const carom_vec down = vec(t->rotation.y * t->mirror, t->rotation.x);
  return (carom_box){-farthest(box, vec_negate(across), t->scale, -t->position.x),
                     -farthest(box, vec_negate(down), t->scale, -t->position.y),
                     farthest(box, across, t->scale, t->position.x),
                     farthest(box, down, t->scale, t->position.y)};
}
