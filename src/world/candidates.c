// Searching all of the broad phase: its trees and its loose bodies.
#include "world/broad_phase.h"

#include "base/sort.h"

void carom_probe(const carom_world *world, const carom_entry *probes, int32_t count, carom_sink *sink) {
  const carom_broad_phase *broad = world->broad_phase;
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) {
    if (broad->trees[tier].body_count > 0) carom_tree_probe(&broad->trees[tier], probes, count, sink);
  }
  for (int32_t i = 0; i < world->stale.count; i++) {
    const int32_t *index = &world->stale.items[i];
    const carom_core *core = &world->cores[*index];
    if (!core->shape) continue;
    const carom_lanes box = carom_body_entry(world, *index).box;
    for (const carom_entry *probe = probes; probe < probes + count; probe++) {
      const carom_lanes lows = LANES_SHUFFLE(box, probe->box, 0, 1, 4, 5);
      if (lanes_signs(lows > LANES_SHUFFLE(box, probe->box, 6, 7, 2, 3))) continue;
      if ((uint32_t)probe->accepts >> core->layer & 1) sink->take(sink, &probe->body, index, 1);
    }
  }
}

CAROM_COLD double carom_typical_reach(const carom_broad_phase *broad) {
  enum { SAMPLES = 15 };
  const carom_tree *largest = broad->trees;
  for (const carom_tree *tree = largest; tree < broad->trees + TIER_COUNT; tree++) {
    if (tree->body_count > largest->body_count) largest = tree;
  }
  if (largest->body_count < 4 * SAMPLES) return 0;
  int32_t sizes[SAMPLES];
  for (int32_t i = 0; i < SAMPLES; i++)
    sizes[i] = (int32_t)(largest->girths[largest->slot_count / 4 / SAMPLES * i] / 2);
  carom_sort(sizes, SAMPLES, NULL, NULL);
  return sizes[SAMPLES / 2] / broad->scale;
}

typedef struct few_sink {
  carom_sink sink;
  carom_broad_phase *broad;
} few_sink;

static void take_few(carom_sink *sink, const int32_t *probes, const int32_t *bodies, int32_t count) {
  (void)probes;
  carom_broad_phase *broad = ((few_sink *)sink)->broad;
  for (int32_t i = 0; i < count; i++) broad->few[broad->few_count++] = bodies[i];
}

bool carom_list_few(carom_world *world, uint32_t layers) {
  carom_broad_phase *broad = world->broad_phase;
  if (layers == broad->few_layers) return true;
  carom_refresh(world, 1);
  int32_t count = 0;
  for (uint32_t rest = layers; rest; rest &= rest - 1) {
    count += broad->layer_sizes[__builtin_ctz(rest)];
    if (count > FEW_BODIES) return false;
  }
  const carom_entry all =
      probe_of(broad, (carom_box){-CAROM_FAR, -CAROM_FAR, CAROM_FAR, CAROM_FAR}, layers, 0);
  broad->few_layers = layers;
  broad->few_count = 0;
  carom_probe(world, &all, 1, &(few_sink){{take_few}, broad}.sink);
  carom_sort(broad->few, broad->few_count, NULL, NULL);
  return true;
}

typedef struct cast_sink {
  carom_sink sink;
  carom_caster *caster;
} cast_sink;

static void take_for_caster(carom_sink *sink, const int32_t *probes, const int32_t *bodies, int32_t count) {
  (void)probes;
  carom_caster *caster = ((cast_sink *)sink)->caster;
  for (int32_t i = 0; i < count; i++) caster->visit(caster, bodies[i]);
}

// Names all that is in the box around one part of the path.
static CAROM_COLD void cast_roughly(const carom_world *world, const carom_box *box, carom_vec delta,
                                    uint32_t layers, double since, double until, carom_caster *caster) {
  const carom_box covered =
      box_union(box_shift(*box, vec_scale(delta, since)), box_shift(*box, vec_scale(delta, until)));
  const carom_entry probe = probe_of(world->broad_phase, covered, layers, 0);
  carom_probe(world, &probe, 1, &(cast_sink){{take_for_caster}, caster}.sink);
}

// Narrows the times to those at which `low` to `high`, moving by `delta`, is within `reach` of 0.
static CAROM_COLD void clip_times(double low, double high, double delta, double reach, carom_vec *times) {
  if (delta == 0) {
    if (low < -reach || high > reach) times->y = -1;
    return;
  }
  const double at_low = (-reach - low) / delta, at_high = (reach - high) / delta;
  *times =
      vec(max_of(times->x, delta > 0 ? at_low : at_high), min_of(times->y, delta > 0 ? at_high : at_low));
}

void carom_cast(carom_world *world, const carom_box *box, carom_vec delta, uint32_t layers,
                carom_caster *caster) {
  const carom_broad_phase *broad = world->broad_phase;
  if (carom_list_few(world, layers)) {
    for (int32_t i = 0; i < broad->few_count; i++) caster->visit(caster, broad->few[i]);
    return;
  }
  // The trees flatten all that is out of their reach against its edge, so times hold only within it.
  const double reach = TREE_LIMIT / broad->scale;
  const carom_vec magnitude = box_magnitude(box_swept(*box, delta));
  carom_vec times = vec(0, 1);
  if (max_of(magnitude.x, magnitude.y) > reach) {
    clip_times(box->left, box->right, delta.x, reach, &times);
    clip_times(box->top, box->bottom, delta.y, reach, &times);
    if (times.x > times.y) times = vec(1, 1);
  }
  if (times.x > 0) cast_roughly(world, box, delta, layers, 0, times.x, caster);
  if (times.x < 1) {
    const carom_entry probe = probe_of(broad, box_shift(*box, vec_scale(delta, times.x)), layers, 0);
    for (int32_t tier = TIER_COUNT - 1; tier >= 0 && caster->until >= times.x; tier--) {
      if (broad->trees[tier].body_count > 0)
        carom_tree_cast(&broad->trees[tier], &probe, vec_scale(delta, broad->scale), times.x, caster);
    }
    for (int32_t i = 0; i < world->stale.count; i++) {
      if (world->cores[world->stale.items[i]].shape) caster->visit(caster, world->stale.items[i]);
    }
  }
  if (times.y < caster->until) cast_roughly(world, box, delta, layers, times.y, caster->until, caster);
}
