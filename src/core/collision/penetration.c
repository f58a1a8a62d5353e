#include "core/collision/penetration.h"

#include "core/base/memory.h"
#include "core/collision/penetration_search.h"
#include "core/collision/quick_contact.h"
#include "core/collision/walk.h"

typedef struct convex_search {
  carom_pair_search search;
  carom_shape_distance *closest;
} convex_search;

static bool take_if_overlapping(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  const carom_piece_distance gap = carom_pair_distance(search, a, b);
  if (gap.distance < 0) carom_describe_distance(search, a, b, gap, ((convex_search *)search)->closest);
  return gap.distance >= 0;
}

static bool is_large_convex(const carom_shape *shape) {
  return shape->form == CAROM_FORM_MESH && shape->hull.count > 0;
}

// Gives what is left of `room`.
static carom_vec *place_large(carom_piece *piece, const carom_collider *collider, carom_vec origin,
                              carom_vec *room) {
  const carom_shape *shape = collider->shape;
  carom_transform t = collider->transform;
  t.position = vec_sub(t.position, origin);
  piece->label = (carom_label){.one_way = collider->one_way};
  piece->hull = (carom_hull){0, room, room + shape->hull.count};
  carom_place_hull(piece, &shape->hull, 0, &t, frame_error(origin));
  return room + 2 * (size_t)shape->hull.count;
}

// Two convex polygons of many corners are taken whole, which is exact where the search would run out.
static bool penetration_of_large_convex(const carom_pair_search *search, carom_shape_distance *out) {
  const carom_collider *a = search->a, *b = search->obstacles.items;
  if (search->obstacles.count != 1 || !is_large_convex(a->shape) || !is_large_convex(b->shape)) return false;
  const size_t count = (size_t)a->shape->hull.count + (size_t)b->shape->hull.count;
  carom_vec *memory = carom_alloc(4 * count, sizeof *memory);
  if (!memory) return false;
  carom_piece of_a, of_b;
  carom_vec *room = place_large(&of_b, b, search->origin, place_large(&of_a, a, search->origin, memory));
  carom_difference d;
  d.hull = (carom_hull){0, room, room + count};
  carom_subtract_into(&of_a, vec(0, 0), &of_b, &d);
  carom_describe_distance(search, &of_a, &of_b, carom_difference_distance(&d), out);
  carom_free(memory);
  return out->distance < 0;
}

bool carom_penetration_among(const carom_collider *a, carom_obstacles obstacles, carom_shape_distance *out) {
  if (obstacles_are_one_shape(obstacles)) {
    const carom_verdict verdict = carom_quick_contact(a, obstacles.items, out);
    if (verdict != UNCLEAR) return verdict == CLEARLY_OVERLAPPING;
  }
  convex_search convex = {carom_pair_search_of(a, obstacles), out};
  if (shape_is_one_piece(a->shape) && obstacles_are_one_piece(obstacles)) {
    convex.search.visit = take_if_overlapping;
    return !carom_each_pair(&convex.search);
  }
  if (!carom_overlaps_among(a, obstacles, 0)) return false;
  if (penetration_of_large_convex(&convex.search, out) || carom_search_penetration(&convex.search, out))
    return true;
  // There is no way out, or the overlap is too slight to measure. The deepest pair is the best that is known.
  carom_nearest_among(a, obstacles, INFINITY, out);
  out->distance = min_of(out->distance, -CAROM_NEARLY_ZERO);
  return true;
}

bool carom_penetration_of(const carom_collider *a, const carom_collider *b, carom_shape_distance *out) {
  return carom_penetration_among(a, one_solid(b), out);
}
