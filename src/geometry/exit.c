// The shortest way out of an overlap: at once between convex shapes, and by a search for the rest.
#include "base/memory.h"
#include "geometry/escape.h"
#include "geometry/quick_contact.h"
#include "geometry/walk.h"

typedef struct convex_search {
  carom_pair_search search;
  carom_touch *touch;
} convex_search;

static bool take_if_overlapping(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  carom_difference d;
  carom_subtract(a, search->offset, b, &d);
  const carom_gap gap = carom_difference_gap(&d);
  if (gap.distance < 0) carom_touch_of(search, a, b, gap, ((convex_search *)search)->touch);
  return gap.distance >= 0;
}

static bool is_large_convex(const carom_shape *shape) {
  return shape->form == CAROM_FORM_MESH && shape->hull.count > 0;
}

CAROM_COLD static carom_vec *place_large(carom_piece *piece, const carom_posed *posed, carom_vec origin,
                                         carom_vec *room) {
  const carom_shape *shape = posed->shape;
  carom_transform t = posed->transform;
  t.position = vec_sub(t.position, origin);
  piece->label = (carom_label){.one_way = posed->one_way};
  piece->hull = (carom_hull){0, room, room + shape->hull.count};
  carom_place_hull(piece, &shape->hull, 0, &t, frame_blur(origin));
  return room + 2 * (size_t)shape->hull.count;
}

// Two convex polygons of many corners are taken whole, which is exact where the search would run out.
CAROM_COLD static bool exit_large_convex(const carom_pair_search *search, carom_touch *out) {
  const carom_posed *a = search->a, *b = search->obstacles.items;
  if (search->obstacles.count != 1 || !is_large_convex(a->shape) || !is_large_convex(b->shape)) return false;
  const size_t count = (size_t)a->shape->hull.count + (size_t)b->shape->hull.count;
  carom_vec *memory = carom_alloc(4 * count, sizeof *memory);
  if (!memory) return false;
  carom_piece of_a, of_b;
  carom_vec *room = place_large(&of_b, b, search->origin, place_large(&of_a, a, search->origin, memory));
  carom_difference d;
  d.hull = (carom_hull){0, room, room + count};
  carom_subtract_into(&of_a, vec(0, 0), &of_b, &d);
  carom_touch_of(search, &of_a, &of_b, carom_difference_gap(&d), out);
  carom_free(memory);
  return out->distance < 0;
}

CAROM_NOINLINE bool carom_exit_among(const carom_posed *a, carom_obstacles obstacles, carom_touch *out) {
  carom_touch quick;
  if (obstacles.count == 1 && !(obstacles.skip_one_way && obstacles.items->one_way) &&
      carom_quick_contact(a, obstacles.items, &quick)) {
    if (quick.distance < 0) *out = quick;
    return quick.distance < 0;
  }
  convex_search convex = {carom_pair_search_of(a, obstacles), out};
  if (shape_is_one_piece(a->shape) && obstacles_are_one_piece(obstacles)) {
    convex.search.visit = take_if_overlapping;
    return !carom_each_pair(&convex.search);
  }
  if (!carom_overlaps_among(a, obstacles, 0)) return false;
  if (exit_large_convex(&convex.search, out) || carom_escape(&convex.search, out)) return true;
  // There is no way out, or the overlap is too slight to measure. The deepest pair is the best that is known.
  carom_nearest_among(a, obstacles, INFINITY, out);
  out->distance = min_of(out->distance, -0x1p-1000);
  return true;
}
