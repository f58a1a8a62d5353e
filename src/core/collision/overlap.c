#include "core/collision/overlap.h"

#include "core/collision/pixel_overlap.h"
#include "core/collision/seams.h"

typedef struct overlap_search {
  carom_pair_search search;
  double slack;
  // The ends of the last thin piece of `a` that was tried. It touches several pieces in a row, and one look
  // is enough.
  carom_vec tried_from, tried_to;
} overlap_search;

static bool lies_in_seam(overlap_search *overlap, const carom_piece *piece, const carom_piece *touched,
                         bool belongs_to_a) {
  const carom_pair_search *search = &overlap->search;
  if (!carom_fits_in_seams(search, piece, belongs_to_a)) return false;
  const carom_vec from = piece->hull.points[0], to = piece->hull.points[piece->hull.count - 1];
  if (belongs_to_a) {
    if (vec_equal(from, overlap->tried_from) && vec_equal(to, overlap->tried_to)) return false;
    overlap->tried_from = from;
    overlap->tried_to = to;
  }
  return carom_is_buried(&(carom_thin_piece){search, piece, touched, belongs_to_a, overlap->slack});
}

bool carom_may_lie_in_seam(const carom_pair_search *search) {
  const carom_shape *shape = search->a->shape;
  if (shape->has_thin && !obstacles_are_one_piece(search->obstacles)) return true;
  for (int32_t i = 0; i < search->obstacles.count && !shape_is_one_piece(shape); i++)
    if (search->obstacles.items[i].shape->has_thin) return true;
  return false;
}

static bool stays_apart(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  overlap_search *overlap = (overlap_search *)search;
  const double distance = carom_pair_distance(search, a, b).distance;
  if (fabs(distance) > overlap->slack) return distance > 0;
  return !lies_in_seam(overlap, a, b, true) && !lies_in_seam(overlap, b, a, false);
}

bool carom_search_overlaps(const carom_pair_search *search, double slack) {
  overlap_search overlap = {*search, slack, {NAN, NAN}, {NAN, NAN}};
  overlap.search.delta = vec(0, 0);
  overlap.search.reach = 0;
  overlap.search.visit = stays_apart;
  return !carom_each_pair(&overlap.search);
}

bool carom_overlaps_among(const carom_collider *a, carom_obstacles obstacles, double slack) {
  if (obstacles.count == 1 && carom_can_compare_pixels(a, obstacles.items))
    return obstacles_are_one_shape(obstacles) && carom_pixels_overlap(a, obstacles.items, slack);
  const carom_pair_search search = carom_pair_search_of(a, obstacles);
  return carom_search_overlaps(&search, slack);
}

static bool does_not_touch(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  return carom_pair_distance(search, a, b).distance > 0;
}

bool carom_contains(const carom_collider *a, carom_vec point) {
  const carom_collider probe = carom_point_collider(point);
  carom_pair_search search = carom_pair_search_of(&probe, one_obstacle(a));
  search.visit = does_not_touch;
  return !carom_each_pair(&search);
}

void carom_describe_distance(const carom_pair_search *search, const carom_piece *a, const carom_piece *b,
                             carom_piece_distance gap, carom_shape_distance *out) {
  const carom_vec point = carom_facing_point(a, search->offset, b, gap.normal);
  *out = (carom_shape_distance){gap.distance, vec_canonical(gap.normal),
                                vec_canonical(vec_add(search->origin, point)), b->label};
}

typedef struct nearest_search {
  carom_pair_search search;
  carom_shape_distance *closest;
} nearest_search;

static bool keep_nearer(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  carom_shape_distance *closest = ((nearest_search *)search)->closest;
  const carom_piece_distance gap = carom_pair_distance(search, a, b);
  if (gap.distance < closest->distance && gap.distance <= search->reach) {
    carom_describe_distance(search, a, b, gap, closest);
    search->reach = max_of(gap.distance, 0);
  }
  return true;
}

bool carom_nearest_among(const carom_collider *a, carom_obstacles obstacles, double reach,
                         carom_shape_distance *out) {
  nearest_search nearest = {carom_pair_search_of(a, obstacles), out};
  nearest.search.reach = reach;
  nearest.search.visit = keep_nearer;
  out->distance = INFINITY;
  carom_each_pair(&nearest.search);
  return out->distance < INFINITY;
}
