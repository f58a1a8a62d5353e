#include "core/broadphase/tree_cast.h"

#include "core/base/tolerances.h"

// One axis of a moving box: it reaches a side at time (side - from) * rate.
typedef struct approach {
  carom_i32x4 from;
  carom_f32x4 rate;
  int32_t side;
} approach;

// Each time is put a little early or late, to cover the rounding of coordinates and of floats.
static void approach_of(const carom_entry *probe, int32_t axis, double speed, approach *enter,
                        approach *leave) {
  const bool is_back = speed < 0;
  const float rate = (float)((1 - 2 * is_back) / max_of(fabs(speed), CAROM_LEAST_CAST_SPEED));
  const int32_t *box = (const int32_t *)&probe->box,
                margin = is_back ? -CAROM_TREE_MARGIN : CAROM_TREE_MARGIN;
  const int32_t front = axis + 2 * !is_back, back = axis + 2 * is_back;
  const carom_f32x4 rates = {rate, rate, rate, rate};
  *enter = (approach){i32x4_of(box[front] + margin), rates * (1 - CAROM_FLOAT_TIME_MARGIN), back};
  *leave = (approach){i32x4_of(box[back] - margin), rates * (1 + CAROM_FLOAT_TIME_MARGIN), front};
}

// Times are handled as the bits of floats, which are in the same order wherever it matters: from 0 up.
static inline carom_i32x4 times_at(const carom_node *node, const approach *a) {
  return (carom_i32x4)(__builtin_convertvector(node->sides[a->side] - a->from, carom_f32x4) * a->rate);
}

// It is 4 more, since the two low bits of a time are given up to name its lane.
static inline int32_t time_left(const carom_caster *caster, double since) {
  const carom_f32x4 time = {(float)(caster->until - since)};
  return ((carom_i32x4)time)[0] + 4;
}

static inline carom_i32x4 sort_lanes(carom_i32x4 a) {
  carom_i32x4 b = SIMD_SHUFFLE(a, a, 1, 0, 3, 2);
  a = SIMD_SHUFFLE(i32x4_min(a, b), i32x4_max(a, b), 0, 5, 2, 7);
  b = SIMD_SHUFFLE(a, a, 2, 3, 0, 1);
  a = SIMD_SHUFFLE(i32x4_min(a, b), i32x4_max(a, b), 0, 1, 6, 7);
  b = SIMD_SHUFFLE(a, a, 0, 2, 1, 3);
  return SIMD_SHUFFLE(i32x4_min(a, b), i32x4_max(a, b), 0, 1, 6, 7);
}

typedef struct path {
  approach enter_x, enter_y, leave_x, leave_y;
  int32_t accepts;
  bool masked;
} path;

// When the probe enters each lane of a node, or -1 if it has not by `until`.
static inline carom_i32x4 entry_times(const carom_tree *tree, int32_t index, const path *p, int32_t until) {
  const carom_node *node = &tree->nodes[index];
  const carom_i32x4 enter =
      i32x4_max(i32x4_max(times_at(node, &p->enter_x), i32x4_of(0)), times_at(node, &p->enter_y));
  carom_i32x4 missed =
      enter > i32x4_min(i32x4_min(times_at(node, &p->leave_x), i32x4_of(until)), times_at(node, &p->leave_y));
  if (p->masked) missed |= (tree->masks[index].layers & p->accepts) == 0;
  return enter | missed;
}

// False if it gave up at a crowded cell, or after so many cells that the tree would be quicker.
static bool cast_through_grid(const carom_tree *tree, carom_traversal *traversal, const path *p, double since,
                              carom_caster *caster) {
  enum { MOST_CELLS = 32 };
  static const int32_t names[16 * CELLS_AT_A_TIME];
  for (int32_t cells = 0; traversal->time <= caster->until - since; cells += CELLS_AT_A_TIME) {
    int32_t leaves[4 * CELLS_AT_A_TIME], bodies[16 * CELLS_AT_A_TIME], found = 0;
    const int32_t count = carom_traverse(traversal, caster->until - since, leaves),
                  until = time_left(caster, since);
    if (count == CROWDED || cells == MOST_CELLS) return false;
    for (int32_t i = 0; i < count; i++) {
      const uint32_t met = ~i32x4_signs(entry_times(tree, leaves[i], p, until));
      for (int32_t lane = 0; lane < 4; lane++) {
        bodies[found] = tree->bodies[4 * leaves[i] + lane];
        found += (int32_t)(met >> lane & 1);
      }
    }
    if (found) caster->sink.take(&caster->sink, names, bodies, found);
  }
  return true;
}

static void cast_down_tree(const carom_tree *tree, const path *p, double since, carom_caster *caster) {
  // A stack that grows downward. A place is 16 times a node or slot, plus its height above the slots.
  enum { ROOM = 4 * TREE_MOST_LEVELS + 4 };
  int32_t places[ROOM + 4], times[ROOM + 4], next = ROOM - 1, until = time_left(caster, since);
  places[next] = tree->top + 1;
  times[next] = 0;
  while (next < ROOM) {
    const int32_t place = places[next], height = place & 15, at = place >> 4;
    if (times[next++] > until) continue;
    if (height == 0) {
      cast_at(caster, &tree->bodies[at]);
      until = time_left(caster, since);
      continue;
    }
    // Misses sort first, and fall off the top of the stack.
    const carom_i32x4 enter = entry_times(tree, tree->level_starts[height - 1] + at, p, until);
    const carom_i32x4 sorted = sort_lanes((enter & ~3) | (carom_i32x4){0, 1, 2, 3});
    *(carom_i32x4 *)&times[next - 4] = sorted;
    *(carom_i32x4 *)&places[next - 4] = ((sorted & 3) << 4) + (64 * at + height - 1);
    next += __builtin_popcount(i32x4_signs(enter)) - 4;
  }
}

void carom_tree_cast(const carom_tree *tree, const carom_entry *probe, carom_vec velocity, double since,
                     carom_caster *caster) {
  if (tree->body_count == 0 || !(tree->layers & probe->accepts)) return;
  carom_traversal traversal;
  const bool has_cells = carom_start_traversal(&tree->grid, probe, velocity, &traversal);
  path p;
  p.accepts = probe->accepts;
  p.masked = (tree->layers & ~probe->accepts) != 0;
  approach_of(probe, 0, velocity.x, &p.enter_x, &p.leave_x);
  approach_of(probe, 1, velocity.y, &p.enter_y, &p.leave_y);
  if (!has_cells || !cast_through_grid(tree, &traversal, &p, since, caster))
    cast_down_tree(tree, &p, since, caster);
}
