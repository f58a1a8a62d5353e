#include "core/world/candidates.h"

#include "core/base/sort.h"

void carom_probe(const carom_world *world, const carom_entry *probes, int32_t count, carom_sink *sink) {
  const carom_broad_phase *broad = world->broad_phase;
  for (int32_t tier = 0; tier < TIER_COUNT; tier++) {
    if (broad->trees[tier].body_count > 0) carom_tree_probe(&broad->trees[tier], probes, count, sink);
  }
  for (int32_t i = 0; i < world->stale.count; i++) {
    const int32_t *index = &world->stale.items[i];
    const carom_core *core = &world->cores[*index];
    if (!core->shape) continue;
    const carom_i32x4 box = carom_body_entry(world, *index).box;
    for (const carom_entry *probe = probes; probe < probes + count; probe++) {
      const carom_i32x4 lows = SIMD_SHUFFLE(box, probe->box, 0, 1, 4, 5);
      if (i32x4_signs(lows > SIMD_SHUFFLE(box, probe->box, 6, 7, 2, 3))) continue;
      if ((uint32_t)probe->accepts >> core->layer & 1) sink->take(sink, &probe->body, index, 1);
    }
  }
}

static void probe_box(const carom_world *world, const carom_box *box, uint32_t layers, carom_sink *sink) {
  const carom_entry probe = probe_of(world->broad_phase, *box, layers, 0);
  carom_probe(world, &probe, 1, sink);
}

double carom_typical_leaf_size(const carom_broad_phase *broad) {
  enum { SAMPLES = 15 };
  const carom_tree *largest = broad->trees;
  for (const carom_tree *tree = largest; tree < broad->trees + TIER_COUNT; tree++) {
    if (tree->body_count > largest->body_count) largest = tree;
  }
  if (largest->body_count < 4 * SAMPLES) return 0;
  int32_t sizes[SAMPLES];
  const int32_t spacing = largest->slot_count / 4 / SAMPLES;
  for (int32_t i = 0; i < SAMPLES; i++) sizes[i] = (int32_t)(largest->half_perimeters[spacing * i] / 2);
  carom_sort(sizes, SAMPLES, NULL, NULL);
  const int32_t median = sizes[SAMPLES / 2];
  return median / broad->scale;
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

// If those layers hold only a few bodies, lists them in `few` by rising index. Otherwise it refreshes.
static bool list_few(carom_world *world, uint32_t layers) {
  carom_broad_phase *broad = world->broad_phase;
  if (layers == broad->few_layers) return true;
  carom_refresh(world, 1);
  int32_t count = 0;
  for (uint32_t rest = layers; rest; rest &= rest - 1) {
    count += broad->layer_sizes[__builtin_ctz(rest)];
    if (count > FEW_BODIES) return false;
  }
  static const carom_box everywhere = {-CAROM_FAR, -CAROM_FAR, CAROM_FAR, CAROM_FAR};
  broad->few_layers = layers;
  broad->few_count = 0;
  probe_box(world, &everywhere, layers, &(few_sink){{take_few}, broad}.sink);
  carom_sort(broad->few, broad->few_count, NULL, NULL);
  return true;
}

void carom_search_box(carom_world *world, const carom_box *box, uint32_t layers, carom_sink *sink) {
  const carom_broad_phase *broad = world->broad_phase;
  if (list_few(world, layers))
    sink->take(sink, NULL, broad->few, broad->few_count);
  else
    probe_box(world, box, layers, sink);
}

// Names all that is in the box around one part of the path.
static void cast_roughly(const carom_world *world, const carom_box *box, carom_vec delta, carom_span times,
                         uint32_t layers, carom_caster *caster) {
  const carom_box covered =
      box_union(box_shift(*box, vec_scale(delta, times.low)), box_shift(*box, vec_scale(delta, times.high)));
  probe_box(world, &covered, layers, &caster->sink);
}

void carom_cast(carom_world *world, const carom_box *box, carom_vec delta, uint32_t layers,
                carom_caster *caster) {
  const carom_broad_phase *broad = world->broad_phase;
  if (list_few(world, layers)) {
    for (int32_t i = 0; i < broad->few_count; i++) cast_at(caster, &broad->few[i]);
    return;
  }
  // The trees clamp their coordinates, so times along the path are right only within this range.
  const double reach = TREE_LIMIT / broad->scale;
  const double path[] = {delta.x, delta.y}, low[] = {box->left, box->top}, high[] = {box->right, box->bottom};
  double enters = 0, leaves = 1;
  const carom_vec farthest = vec_add(box_magnitude(*box), vec_abs(delta));
  for (int32_t axis = 0; axis < 2 && max_of(farthest.x, farthest.y) > reach; axis++) {
    const double speed = max_of(fabs(path[axis]), CAROM_TINY);
    const double back = path[axis] < 0 ? -high[axis] : low[axis],
                 front = path[axis] < 0 ? -low[axis] : high[axis];
    if (back < -reach) enters = max_of(enters, (-reach - back) / speed);
    if (front + speed > reach) leaves = min_of(leaves, (reach - front) / speed);
  }
  if (enters > leaves) enters = leaves = 1;

  if (enters > 0) cast_roughly(world, box, delta, (carom_span){0, enters}, layers, caster);
  if (enters < 1) {
    const carom_entry probe = probe_of(broad, box_shift(*box, vec_scale(delta, enters)), layers, 0);
    for (int32_t tier = TIER_COUNT - 1; tier >= 0 && caster->until >= enters; tier--) {
      if (broad->trees[tier].body_count > 0)
        carom_tree_cast(&broad->trees[tier], &probe, vec_scale(delta, broad->scale), enters, caster);
    }
    for (int32_t i = 0; i < world->stale.count; i++) {
      if (world->cores[world->stale.items[i]].shape) cast_at(caster, &world->stale.items[i]);
    }
  }
  if (leaves < caster->until)
    cast_roughly(world, box, delta, (carom_span){leaves, caster->until}, layers, caster);
}
