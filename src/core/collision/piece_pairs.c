#include "core/collision/piece_pairs.h"

#include "core/collision/walk.h"
#include "core/shapes/bounds.h"

static double half_perimeter(const carom_collider *a) {
  return vec_manhattan(box_size(a->shape->bounds)) * a->transform.scale;
}

// A tie goes to the one further to the left or the top.
static bool is_smaller(const carom_collider *a, const carom_collider *b) {
  const double of_a = half_perimeter(a), of_b = half_perimeter(b);
  const carom_vec p = a->transform.position, q = b->transform.position;
  return of_a != of_b ? of_a < of_b : p.x != q.x ? p.x < q.x : p.y < q.y;
}

// The origin is by the smaller shape, so that coordinates are small where the two meet, in either order.
carom_pair_search carom_pair_search_of(const carom_collider *a, carom_obstacles obstacles) {
  const carom_collider *anchor = obstacles.count == 1 && is_smaller(obstacles.items, a) ? obstacles.items : a;
  const carom_transform *t = &anchor->transform;
  const carom_vec centre = vec_scale(transform_direction(t, box_centre(anchor->shape->bounds)), t->scale);
  // A whole-number shift keeps whole numbers exact, and leaves a centred shape at the origin.
  const carom_vec shift =
      vec(copysign(floor(fabs(centre.x)), centre.x), copysign(floor(fabs(centre.y)), centre.y));
  return (carom_pair_search){a, obstacles, vec_add(t->position, shift), .until = 1};
}

typedef struct pair_walk {
  carom_walk walk;
  carom_pair_search *search;
  const carom_piece *a;
  int32_t first, count; // the obstacles in hand
} pair_walk;

static bool visit_pair(carom_walk *walk, const carom_piece *b) {
  const pair_walk *pair = (const pair_walk *)walk;
  // The walk numbered a part of the list.
  ((carom_piece *)b)->label.obstacle += pair->first;
  return pair->search->visit(pair->search, pair->a, b);
}

static bool visit_piece_of_a(carom_walk *walk, const carom_piece *a) {
  pair_walk inner = *(const pair_walk *)walk;
  carom_pair_search *search = inner.search;
  search->walks += search->walks < INT32_MAX;
  const carom_box box =
      box_grow(box_shift(a->bounds, search->offset), vec_manhattan(a->error) + search->spread);
  inner.walk = (carom_walk){search, box, search->delta, visit_pair};
  inner.a = a;
  return carom_each_piece(&inner.walk, (carom_obstacles){search->obstacles.items + inner.first, inner.count,
                                                         search->obstacles.skip_one_way});
}

static carom_collider in_frame(const carom_collider *collider, carom_vec origin) {
  carom_collider moved = *collider;
  moved.transform.position = vec_sub(collider->transform.position, origin);
  return moved;
}

static void place_whole(carom_piece *piece, const carom_collider *collider, carom_vec origin) {
  const carom_collider moved = in_frame(collider, origin);
  carom_place_simple(piece, collider->shape, &moved.transform, frame_error(origin));
  piece->label = (carom_label){.one_way = collider->one_way};
}

bool carom_each_pair(carom_pair_search *search) {
  const carom_obstacles obstacles = search->obstacles;
  pair_walk outer = {.search = search, .count = obstacles.count};
  if (search->a->shape->form <= CAROM_FORM_ELLIPSE) {
    carom_piece a, b;
    place_whole(&a, search->a, search->origin);
    if (obstacles.count != 1 || obstacles.items->shape->form > CAROM_FORM_ELLIPSE)
      return visit_piece_of_a(&outer.walk, &a);
    if (obstacles.skip_one_way && obstacles.items->one_way) return true;
    place_whole(&b, obstacles.items, search->origin);
    const carom_box covered =
        box_swept(box_shift(a.bounds, search->offset), vec_scale(search->delta, search->until));
    const double margin = 4 * vec_manhattan(vec_add(a.error, b.error)) +
                          4 * CAROM_ROUNDING * (vec_manhattan(search->offset) + vec_manhattan(search->delta));
    return !box_meets(box_grow(covered, search->reach + search->spread + margin), b.bounds) ||
           search->visit(search, &a, &b);
  }
  // Only the pieces of `a` that come near an obstacle are searched for in it.
  for (outer.count = 1; outer.first < obstacles.count; outer.first++) {
    const carom_collider b = in_frame(&obstacles.items[outer.first], search->origin);
    const carom_box box =
        box_grow(box_shift(carom_rough_bounds(&b), vec_negate(search->offset)), search->spread);
    outer.walk = (carom_walk){search, box, vec_negate(search->delta), visit_piece_of_a};
    if (!carom_each_piece(&outer.walk, one_obstacle(search->a))) return false;
  }
  return true;
}
