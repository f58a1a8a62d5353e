#include "core/collision/allowances.h"

#include "core/base/tolerances.h"
#include "core/collision/distance.h"
#include "core/collision/walk.h"

carom_vec carom_allowed_offset(const carom_allowances *allowances, const carom_difference *d) {
  for (const carom_allowance *face = allowances->items; face < allowances->items + allowances->count; face++)
    if (carom_difference_extent(d, face->normal) <= face->depth + CAROM_FLUSH)
      return vec_scale(face->normal, face->depth);
  return vec(0, 0);
}

typedef struct face_search {
  carom_pair_search search;
  const carom_collider *former;
  const carom_allowances *known;
  double sunk;
  double distance; // from the former shape to the nearest piece that is overlapped, and not yet covered
  carom_allowance face;
} face_search;

typedef struct former_walk {
  carom_walk walk;
  const carom_piece *obstacle;
  carom_piece_distance nearest;
} former_walk;

static bool measure_former(carom_walk *walk, const carom_piece *piece) {
  former_walk *self = (former_walk *)walk;
  const carom_piece_distance gap = carom_pair_distance(walk->search, piece, self->obstacle);
  if (gap.distance < self->nearest.distance) self->nearest = gap;
  return true;
}

// The nearest piece cannot be buried, so its normal is that of a real face.
static bool try_pair(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  face_search *self = (face_search *)search;
  carom_difference d;
  carom_subtract(a, vec(0, 0), b, &d);
  if (carom_difference_distance(&d).distance >= -CAROM_FLUSH ||
      !vec_is_zero(carom_allowed_offset(self->known, &d)))
    return true;
  former_walk former = {
      {search, box_grow(box_at(vec(0, 0)), CAROM_FAR), {0, 0}, measure_former}, b, {INFINITY, {0, 0}}};
  carom_each_piece(&former.walk, one_obstacle(self->former));
  const carom_piece_distance gap = former.nearest;
  if (gap.distance >= self->distance ||
      (b->label.one_way && (gap.distance < -self->sunk || gap.normal.y > -CAROM_SIDEWAYS)))
    return true;
  self->distance = gap.distance;
  self->face =
      (carom_allowance){gap.normal, carom_difference_extent(&d, gap.normal), max_of(-gap.distance, 0)};
  return true;
}

void carom_find_allowances(const carom_collider *a, const carom_collider *former, carom_obstacles obstacles,
                           double sunk, carom_allowances *out) {
  const carom_vec size = vec_scale(box_size(former->shape->bounds), former->transform.scale);
  const double buried = max_of(min_of(size.x, size.y) / 2, CAROM_GIVE);
  for (out->count = 0;;) {
    face_search self = {carom_pair_search_of(a, obstacles), former, out, sunk, .distance = INFINITY};
    self.search.visit = try_pair;
    carom_each_pair(&self.search);
    if (self.distance == INFINITY || self.distance <= -buried) return;
    // Another piece of the shape may be deeper in the same face.
    int32_t place = 0;
    while (place < out->count && vec_dot(out->items[place].normal, self.face.normal) < 1 - CAROM_FACE_MATCH)
      place++;
    if (place == MOST_ALLOWANCES || (place < out->count && self.face.depth <= out->items[place].depth))
      return;
    out->items[place] = self.face;
    out->count = max_int(out->count, place + 1);
  }
}
