// Touches are found from the shapes alone, so they are the same for moved, stepped and sleeping bodies.
#include "core/world/sensing/touches.h"

#include "core/base/check.h"
#include "core/base/sort.h"
#include "core/base/tolerances.h"
#include "core/collision/overlap.h"
#include "core/world/filter.h"
#include "core/world/handles.h"
#include "core/world/sets.h"

typedef struct touch_search {
  carom_pair_search search;
  carom_world *world;
  carom_body other;
  double sink; // how deep a body may be in a one-way platform, and still be on top of it
} touch_search;

static bool is_touch_open(const carom_world *world, int32_t a, int32_t b) {
  return carom_find_relation(world, &(carom_relation){a, b, .kind = RELATION_TOUCHES});
}

static bool try_pieces(carom_pair_search *search, const carom_piece *a, const carom_piece *b) {
  const touch_search *self = (const touch_search *)search;
  carom_difference d;
  carom_subtract(a, vec(0, 0), b, &d);
  const carom_piece_distance gap = carom_difference_distance(&d);
  if (gap.distance > search->reach) return true;
  // Corners that only meet at their tips could slide past each other either way.
  const carom_vec across = vec_perp(gap.normal);
  const double shared =
      min_of(carom_difference_extent(&d, across), carom_difference_extent(&d, vec_negate(across)));
  if (shared <= CAROM_FLUSH && !piece_is_thin(a) && !piece_is_thin(b)) return true;
  const bool is_on_top = (b->label.one_way && gap.normal.y < -CAROM_SAME_ANGLE) ||
                         (a->label.one_way && gap.normal.y > CAROM_SAME_ANGLE);
  if ((a->label.one_way || b->label.one_way) && (!is_on_top || gap.distance < -self->sink)) return true;
  carom_shape_distance found;
  carom_describe_distance(search, a, b, gap, &found);
  return CAROM_PUSH(self->world->touches,
                    (carom_touch){found.point, found.normal, gap.distance, self->other,
                                  (a->label.tile.id ? a : b)->label.tile, b->label.part - 1});
}

// Adds the pairs of pieces that touch to `world->touches`. False if there is no memory.
static bool find_touches(carom_world *world, int32_t a, int32_t b) {
  const carom_collider own = body_collider(world, a), other = body_collider(world, b);
  const bool is_dynamic = (world->cores[a].flags | world->cores[b].flags) & BODY_DYNAMIC;
  touch_search self = {carom_pair_search_of(&own, one_obstacle(&other)), world, body_handle(world, b),
                       is_dynamic ? CAROM_GIVE : CAROM_RESTING};
  // It takes a wider gap to end a touch than to begin it, so that bodies in a heap do not flicker.
  self.search.reach = !is_dynamic ? CAROM_RESTING : is_touch_open(world, a, b) ? CAROM_SKIN : CAROM_TOUCH_GAP;
  self.search.visit = try_pieces;
  return carom_each_pair(&self.search);
}

bool carom_touch_at_hit(carom_world *world, const carom_event *hit) {
  const int32_t a = (int32_t)(uint32_t)hit->a, b = (int32_t)(uint32_t)hit->b;
  if (!(world->cores[a].flags & BODY_REPORT_TOUCHES) || !hit->b || is_touch_open(world, a, b)) return true;
  set_add(world, SET_CHANGED_FOR_SENSORS, a);
  carom_event event = *hit;
  event.impulse = 0;
  return carom_report_relation(world, (carom_relation){a, b, .kind = RELATION_TOUCHES}, event);
}

bool carom_settle_touch(carom_world *world, int32_t a, int32_t b, bool can_touch) {
  world->touches.count = 0;
  if (can_touch && world->cores[a].flags & BODY_REPORT_TOUCHES && !find_touches(world, a, b)) return false;
  if (is_touch_open(world, a, b) == (world->touches.count > 0)) return true;
  carom_event event = {.call = world->events.call, .time = 1};
  if (world->touches.count) {
    const carom_touch *nearest = world->touches.items;
    for (const carom_touch *touch = nearest; touch < world->touches.items + world->touches.count; touch++)
      if (touch->distance < nearest->distance) nearest = touch;
    event = (carom_event){nearest->point,        nearest->normal,       .time = 1,
                          .tile = nearest->tile, .part = nearest->part, .call = event.call + 1};
  }
  return carom_report_relation(world, (carom_relation){a, b, .kind = RELATION_TOUCHES}, event);
}

// A point that is behind the plane of a nearer touch is on a face or corner that a seam buries.
static bool buries(const carom_touch *p, const carom_touch *q) {
  return p->distance <= max_of(q->distance, 0) + CAROM_FLUSH &&
         vec_dot(p->normal, q->normal) < 1 - CAROM_FACE_MATCH &&
         vec_dot(vec_sub(q->point, p->point), p->normal) <= CAROM_FLUSH;
}

static bool is_listed_first(const void *context, int32_t i, int32_t j) {
  const carom_touch *p = (const carom_touch *)context + i, *q = (const carom_touch *)context + j;
  if (p->part != q->part) return p->part < q->part;
  if (p->tile.row != q->tile.row) return p->tile.row < q->tile.row;
  if (p->tile.column != q->tile.column) return p->tile.column < q->tile.column;
  return p->distance != q->distance ? p->distance < q->distance : i < j;
}

// Of the touches with one body, from `first` on, keeps the nearest exposed one of each tile and part.
static bool keep_distinct(carom_world *world, int32_t first) {
  int32_t count = world->touches.count - first;
  if (count < 2) return true;
  if (!CAROM_RESERVE(world->touches, first + 2 * count) || !CAROM_RESERVE(world->sensors.order, count))
    return false;
  carom_touch *kept = world->touches.items + first, *found = kept + count;
  int32_t *order = world->sensors.order.items;
  for (int32_t i = 0; i < count; i++) found[order[i] = i] = kept[i];
  for (int32_t i = count - 1; i >= 0; i--) {
    bool is_buried = false;
    for (int32_t j = 0; j < count && !is_buried && found[i].distance > -CAROM_GIVE; j++)
      is_buried = buries(&found[order[j]], &found[i]);
    if (is_buried) order[i] = order[--count];
  }
  carom_sort(order, count, is_listed_first, found);
  world->touches.count = first;
  for (int32_t i = 0; i < count; i++) {
    const carom_touch *touch = &found[order[i]], *before = &found[order[max_int(i - 1, 0)]];
    if (!i || touch->part != before->part || touch->tile.row != before->tile.row ||
        touch->tile.column != before->tile.column)
      world->touches.items[world->touches.count++] = *touch;
  }
  return true;
}

carom_status carom_body_contacts(carom_world *world, carom_body body, carom_touch_list *out) {
  int32_t index;
  CAROM_TRY(carom_find_body(world, body, &index));
  if (!out) return CAROM_INVALID_ARGUMENT;
  CAROM_TRY(carom_events_prepare(world));
  const uint32_t flags = world->cores[index].flags;
  carom_search search = search_around(world, index, vec(0, 0), CAROM_SKIN);
  search.skip = BODY_SENSOR | (flags & BODY_OBSTACLE_ONLY);
  if (flags & BODY_SENSOR) search.layers = 0;
  if (!carom_gather(world, &search, &world->found) || !carom_sort_newest_first(world))
    return CAROM_OUT_OF_MEMORY;
  world->touches.count = 0;
  for (int32_t i = 0; i < world->found.count; i++) {
    const int32_t first = world->touches.count;
    if (!find_touches(world, index, world->found.items[i]) || !keep_distinct(world, first))
      return CAROM_OUT_OF_MEMORY;
  }
  *out = (carom_touch_list){world->touches.items, world->touches.count};
  return CAROM_OK;
}
