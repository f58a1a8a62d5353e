// Pairs and probes go down a level at a time, in batches, so that no branch depends on
// what a test finds and the processor can overlap many tests.
#include "core/broadphase/tree_search.h"

#include "core/base/assertions.h"
#include "core/base/constants.h"

// A batch is handed on at this count, since one more pair of nodes can add 16.
#define NEARLY_FULL (CAROM_BATCH - 16)

// The numbers of the bits that are set in each number below 16.
static const carom_i32x4 lanes_set_in[16] = {
    {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
    {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
};

typedef struct batch {
  int32_t a[CAROM_BATCH], b[CAROM_BATCH];
} batch;

// Adds `a` with each child of `node` whose bit is set, and gives the new count.
static inline int32_t add_children(batch *out, int32_t count, int32_t a, int32_t node, uint32_t bits) {
  *(carom_i32x4 *)&out->a[count] = i32x4_of(a);
  *(carom_i32x4 *)&out->b[count] = i32x4_of(4 * node) + lanes_set_in[bits];
  return count + __builtin_popcount(bits);
}

// The box is box[0], box[stride] and so on.
static inline carom_i32x4 apart_from(const carom_node *node, const int32_t *box, int32_t stride) {
  return (node->sides[LEFT] > i32x4_of(box[RIGHT * stride])) |
         (node->sides[TOP] > i32x4_of(box[BOTTOM * stride])) |
         (i32x4_of(box[LEFT * stride]) > node->sides[RIGHT]) |
         (i32x4_of(box[TOP * stride]) > node->sides[BOTTOM]);
}

typedef struct walk {
  const carom_tree *tree;
  const carom_entry *probes; // NULL for pairs
  carom_sink *sink;
  bool masked; // layers rule out something
} walk;

static void descend(const walk *w, int32_t level, batch *in, int32_t count);

// Four bits for each lane of `a`: the lanes of `b` whose layers agree with it.
static inline uint32_t agreeing(const carom_node_masks *a, const carom_node_masks *b) {
  uint32_t refused = 0;
  for (int32_t lane = 0; lane < 4; lane++) {
    const int32_t *own = (const int32_t *)a + lane;
    refused |= i32x4_signs(((b->accepts & own[0]) == 0) | ((b->layers & own[4]) == 0)) << 4 * lane;
  }
  return ~refused;
}

// Each pair of nodes gives the pairs of their children that touch. A node is also paired with itself.
static void split_pairs(const walk *w, int32_t level, const batch *in, int32_t count) {
  const carom_node *nodes = w->tree->nodes + w->tree->level_starts[level];
  const carom_node_masks *masks = w->tree->masks + w->tree->level_starts[level];
  const uint32_t within_one = level ? 0x8cef : 0x08ce; // four bits for each lane: those that come after it
  const bool masked = w->masked;
  batch out;
  int32_t found = 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t a = in->a[i], b = in->b[i];
    const carom_node other = nodes[b];
    uint32_t wanted = a == b ? within_one : 0xffff;
    if (masked) wanted &= agreeing(&masks[a], &masks[b]);
    const int32_t *own = (const int32_t *)&nodes[a];
    found = add_children(&out, found, 4 * a, b, ~i32x4_signs(apart_from(&other, own, 4)) & wanted & 15);
    found = add_children(&out, found, 4 * a + 1, b,
                         ~i32x4_signs(apart_from(&other, own + 1, 4)) & wanted >> 4 & 15);
    found = add_children(&out, found, 4 * a + 2, b,
                         ~i32x4_signs(apart_from(&other, own + 2, 4)) & wanted >> 8 & 15);
    found =
        add_children(&out, found, 4 * a + 3, b, ~i32x4_signs(apart_from(&other, own + 3, 4)) & wanted >> 12);
    if (found < NEARLY_FULL && i + 1 < count) continue;
    descend(w, level - 1, &out, found);
    found = 0;
  }
}

// Each probe and node give that probe with the children that it touches.
static void split_probes(const walk *w, int32_t level, const batch *in, int32_t count) {
  const carom_node *nodes = w->tree->nodes + w->tree->level_starts[level];
  const carom_node_masks *masks = w->tree->masks + w->tree->level_starts[level];
  const carom_entry *probes = w->probes;
  const bool masked = w->masked;
  batch out;
  int32_t found = 0;
  for (int32_t i = 0; i < count; i++) {
    const int32_t a = in->a[i], b = in->b[i];
    carom_i32x4 apart = apart_from(&nodes[b], (const int32_t *)&probes[a].box, 1);
    if (masked) apart |= (masks[b].layers & probes[a].accepts) == 0;
    found = add_children(&out, found, a, b, i32x4_signs(apart) ^ 15);
    if (found < NEARLY_FULL && i + 1 < count) continue;
    descend(w, level - 1, &out, found);
    found = 0;
  }
}

static void descend(const walk *w, int32_t level, batch *in, int32_t count) {
  CAROM_ASSERT(count <= CAROM_BATCH);
  if (count == 0) return;
  if (level >= 0) {
    if (w->probes)
      split_probes(w, level, in, count);
    else
      split_pairs(w, level, in, count);
    return;
  }
  const int32_t *bodies = w->tree->bodies;
  const carom_entry *probes = w->probes;
  for (int32_t i = 0; i < count; i++) {
    in->a[i] = probes ? probes[in->a[i]].body : bodies[in->a[i]];
    in->b[i] = bodies[in->b[i]];
  }
  w->sink->take(w->sink, in->a, in->b, count);
}

void carom_tree_pairs(const carom_tree *tree, carom_sink *sink) {
  const walk w = {tree, NULL, sink, (tree->layers & ~tree->accepted_by_all) != 0};
  batch roots;
  roots.a[0] = roots.b[0] = 0;
  descend(&w, tree->top, &roots, tree->body_count > 1);
}

void carom_tree_probe(const carom_tree *tree, const carom_entry *probes, int32_t count, carom_sink *sink) {
  CAROM_ASSERT(count <= TREE_MOST_PROBES);
  if (tree->body_count == 0) return;
  walk w = {tree, probes, sink, false};
  batch roots, leaves;
  int32_t root_count = 0, leaf_count = 0;
  for (int32_t i = 0; i < count; i++) {
    if (!(tree->layers & probes[i].accepts)) continue;
    w.masked |= (tree->layers & ~probes[i].accepts) != 0;
    if (tree->grid.cells.count && leaf_count < NEARLY_FULL) {
      const carom_i32x4 block = cells_under(&tree->grid, probes[i].box);
      const carom_i32x4 *cell = leaves_in(&tree->grid, block[LEFT], block[TOP]);
      if (block[LEFT] == block[RIGHT] && block[TOP] == block[BOTTOM] && (*cell)[3] != CROWDED) {
        *(carom_i32x4 *)&leaves.a[leaf_count] = i32x4_of(i);
        *(carom_i32x4 *)&leaves.b[leaf_count] = *cell;
        leaf_count += 4 - __builtin_popcount(i32x4_signs(*cell));
        continue;
      }
    }
    roots.a[root_count] = i;
    roots.b[root_count++] = 0;
  }
  if (leaf_count) descend(&w, 0, &leaves, leaf_count);
  if (root_count) descend(&w, tree->top, &roots, root_count);
}
