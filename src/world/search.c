#include "world/search.h"

#include "base/sort.h"
#include "world/broad_phase.h"
#include "world/sieve.h"

typedef struct finder {
  union {
    carom_sink sink;
    carom_caster caster;
  };
  carom_sieve sieve;
  const carom_box *group_boxes;
  carom_visitor *visit; // if NULL, bodies go in `out`
  void *context;
  carom_indices *out;
  bool failed;
} finder;

static CAROM_NOINLINE void take(carom_sink *sink, const int32_t *probes, const int32_t *bodies,
                                int32_t count) {
  (void)probes;
  finder *f = (finder *)sink;
  const carom_world *world = f->sieve.world;
  for (int32_t i = 0; i < count; i++) {
    const int32_t index = bodies[i];
    const int32_t member = f->group_boxes ? place_in_group(world->broad_phase, index) : -1;
    const carom_box bounds = member < 0 ? core_bounds(&world->cores[index]) : f->group_boxes[member];
    if (!sieve_reaches(&f->sieve, bounds) || !sieve_wants(&f->sieve, index)) continue;
    if (f->visit)
      f->visit(f->context, index);
    else
      f->failed |= !CAROM_PUSH(*f->out, index);
  }
}

static void take_one(carom_caster *caster, int32_t index) { take((carom_sink *)caster, NULL, &index, 1); }

// Gives true if the bodies came in rising order.
static bool find(carom_world *world, finder *f) {
  const carom_broad_phase *broad = world->broad_phase;
  const carom_search *search = f->sieve.search;
  const carom_vec size = box_size(search->box), travel = vec_abs(search->delta);
  // A box is quicker to search than a path, unless most of it is far from that path.
  const bool is_long = min_of(travel.x, travel.y) > 4 * (size.x + size.y) + 32;
  if (is_long && !f->visit && !f->group_boxes) {
    f->caster = (carom_caster){take_one, 1};
    carom_cast(world, &f->sieve.start, search->delta, search->layers, &f->caster);
    return false;
  }
  if (!f->group_boxes && (search->layers == broad->few_layers || carom_list_few(world, search->layers))) {
    take(&f->sink, NULL, broad->few, broad->few_count);
    return true;
  }
  const carom_entry probe = probe_of(broad, f->sieve.swept, search->layers, 0);
  f->sink.take = take;
  carom_probe(world, &probe, 1, &f->sink);
  return false;
}

void carom_each_near(carom_world *world, const carom_search *search, carom_visitor *visit, void *context) {
  find(world, &(finder){.sieve = sieve_of(world, search), .visit = visit, .context = context});
}

static void sort_without_repeats(carom_indices *list) {
  int32_t *items = list->items, kept = 1;
  if (list->count > 64) carom_sort(items, list->count, NULL, NULL);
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

CAROM_NOINLINE bool carom_gather_as_paired(carom_world *world, const carom_search *search,
                                           const carom_box *boxes, carom_indices *out) {
  finder f = {.sieve = sieve_of(world, search), .group_boxes = boxes, .out = out};
  out->count = 0;
  if (!find(world, &f) && out->count > 1) sort_without_repeats(out);
  return !f.failed;
}

bool carom_gather(carom_world *world, const carom_search *search, carom_indices *out) {
  return carom_gather_as_paired(world, search, NULL, out);
}

bool carom_obstacles_of(const carom_world *world, const carom_indices *bodies, carom_poses *poses,
                        carom_obstacles *out) {
  if (!CAROM_RESERVE(*poses, bodies->count)) return false;
  poses->count = bodies->count;
  for (int32_t i = 0; i < bodies->count; i++) poses->items[i] = carom_body_posed(world, bodies->items[i]);
  *out = (carom_obstacles){poses->items, poses->count, false};
  return true;
}
