#include "core/dynamics/step_queue.h"

#include <string.h>

// Of two at one time, the one that was foreseen first, and then by their actors.
static bool is_earlier(const step_impact *p, const step_impact *q) {
  if (p->time != q->time) return p->time < q->time;
  if (p->turn != q->turn) return p->turn < q->turn;
  return p->a != q->a ? p->a < q->a : p->b < q->b;
}

static inline bool comes_first(const step_impact *impacts, uint64_t p, uint64_t q) {
  return (p ^ q) >> 32 ? p < q : is_earlier(&impacts[(uint32_t)p], &impacts[(uint32_t)q]);
}

static void sift_up(carom_step *step, uint32_t at, uint64_t key) {
  uint64_t *heap = step->queue.items;
  for (; at && comes_first(step->impacts.items, key, heap[(at - 1) / 2]); at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = key;
}

void carom_step_expect(carom_step *step, double time, int32_t a, int32_t b, int32_t link, carom_f64x2 normal,
                       carom_f64x2 place) {
  const int32_t count = step->queue.count;
  if (count == step->impacts.count) {
    if (!STEP_RESERVE(step, impacts, count + 1) || !STEP_RESERVE(step, queue, count + 1)) return;
    step->queue.items[count] = (uint32_t)step->impacts.count++;
  }
  const uint32_t index = (uint32_t)step->queue.items[count];
  step->impacts.items[index] = (step_impact){time, step->turn, a, b, link, normal, place};
  uint64_t bits; // no time is negative, so these are in the same order
  memcpy(&bits, &time, sizeof bits);
  sift_up(step, (uint32_t)step->queue.count++, bits >> 32 << 32 | index);
}

const step_impact *carom_step_take_first(carom_step *step) {
  const step_impact *impacts = step->impacts.items;
  uint64_t *heap = step->queue.items;
  const uint32_t count = (uint32_t)--step->queue.count;
  const uint64_t first = heap[0], last = heap[count];
  // The hole goes all the way down, which takes no branch that is hard to guess.
  uint32_t at = 0;
  for (uint32_t child = 1; child < count; at = child, child = 2 * at + 1) {
    child += comes_first(impacts, heap[child + 1], heap[child]) & (child + 1 < count);
    heap[at] = heap[child];
  }
  sift_up(step, at, last);
  heap[count] = first;
  return &impacts[(uint32_t)first];
}
