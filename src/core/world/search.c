// The broad phase names candidates, and an exact test follows, so that what a search finds depends on the
// bodies alone.
#include "core/world/search.h"

#include "core/world/candidates.h"

typedef struct finder {
  carom_caster caster;
  const carom_world *world;
  const carom_search *search;
  carom_box start, swept; // both grown for rounding
  carom_visitor *visit;   // if NULL, bodies go in the list that `context` points to
  void *context;
  bool failed;
} finder;

static inline bool reaches(const finder *f, carom_box bounds) {
  if (!box_meets(f->swept, bounds)) return false;
  // The line of the move must pass between the corners of the bounds, grown by the moving box.
  const carom_vec delta = f->search->delta;
  const carom_vec near = vec_sub(box_low(bounds), box_high(f->start)),
                  far = vec_sub(box_high(bounds), box_low(f->start));
  const carom_vec by_x = vec_scale(vec(near.x, far.x), delta.y),
                  by_y = vec_scale(vec(near.y, far.y), delta.x);
  return min_of(by_x.x, by_x.y) <= max_of(by_y.x, by_y.y) && min_of(by_y.x, by_y.y) <= max_of(by_x.x, by_x.y);
}

static void take(carom_sink *sink, const int32_t *probes, const int32_t *bodies, int32_t count) {
  (void)probes;
  finder *f = (finder *)sink;
  const carom_world *world = f->world;
  const carom_search *search = f->search;
  for (int32_t i = 0; i < count; i++) {
    const int32_t index = bodies[i];
    const carom_core *core = &world->cores[index];
    if (!reaches(f, core_bounds(core)) || !search_wants(search, core) ||
        (search->seeker >= 0 && !bodies_meet(world, search->seeker, index)))
      continue;
    if (f->visit)
      f->visit(f->context, index);
    else
      f->failed |= !CAROM_PUSH(*(carom_indices *)f->context, index);
  }
}

// False if there was no memory for the list.
static bool find(carom_world *world, const carom_search *search, carom_visitor *visit, void *context) {
  const carom_vec delta = search->delta, size = box_size(search->box);
  const carom_box swept = box_swept(search->box, delta);
  const double pad = rounding_of(swept);
  finder f = {{{take}, 1},          world, search,  box_grow(search->box, pad),
              box_grow(swept, pad), visit, context, false};

  // A box is quicker to search than a path, unless most of it is far from that path.
  if (!visit && min_of(fabs(delta.x), fabs(delta.y)) > 4 * (size.x + size.y) + 32) {
    carom_cast(world, &f.start, search->delta, search->layers, &f.caster);
  } else {
    carom_search_box(world, &f.swept, search->layers, &f.caster.sink);
  }
  return !f.failed;
}

void carom_each_near(carom_world *world, const carom_search *search, carom_visitor *visit, void *context) {
  find(world, search, visit, context);
}

static void sort_without_repeats(carom_indices *list) {
  int32_t *items = list->items, kept = 1;
  // Shell's sort, of which the last pass also drops the repeats.
  for (int32_t gap = list->count / 5 | 1; gap > 1; gap = gap * 3 / 8 | 1) {
    for (int32_t i = gap; i < list->count; i++) {
      const int32_t item = items[i];
      int32_t place = i;
      for (; place >= gap && items[place - gap] > item; place -= gap) items[place] = items[place - gap];
      items[place] = item;
    }
  }
  for (int32_t i = 1; i < list->count; i++) {
    const int32_t item = items[i];
    int32_t place = kept;
    while (place > 0 && items[place - 1] > item) place--;
    if (place > 0 && items[place - 1] == item) continue;
    for (int32_t j = kept++; j > place; j--) items[j] = items[j - 1];
    items[place] = item;
  }
  list->count = kept;
}

bool carom_gather(carom_world *world, const carom_search *search, carom_indices *out) {
  out->count = 0;
  if (!find(world, search, NULL, out)) return false;
  if (out->count > 1) sort_without_repeats(out);
  return true;
}

bool carom_obstacles_of(const carom_world *world, const carom_indices *bodies, carom_colliders *colliders,
                        carom_obstacles *out) {
  if (!CAROM_RESERVE(*colliders, bodies->count)) return false;
  colliders->count = bodies->count;
  for (int32_t i = 0; i < bodies->count; i++) colliders->items[i] = body_collider(world, bodies->items[i]);
  *out = (carom_obstacles){colliders->items, colliders->count, false};
  return true;
}
