#include "core/dynamics/continuous/queue.h"

// Of two at one time, the one that was predicted first, and then by pair.
static inline bool is_earlier(const step_impact *p, const step_impact *q) {
  if (p->time != q->time) return p->time < q->time;
  return p->predicted != q->predicted ? p->predicted < q->predicted : p->pair < q->pair;
}

static void sift_up(step_impact *heap, int32_t at, step_impact impact) {
  for (; at && is_earlier(&impact, &heap[(at - 1) / 2]); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
  heap[at] = impact;
}

void carom_queue_impact(carom_step *step, step_impact impact) {
  if (STEP_RESERVE(step, queue, step->queue.count + 1))
    sift_up(step->queue.items, step->queue.count++, impact);
}

step_impact carom_take_first_impact(carom_step *step) {
  CAROM_ASSERT(step->queue.count > 0);
  step_impact *heap = step->queue.items;
  const int32_t count = --step->queue.count;
  const step_impact first = heap[0];
  // The hole goes all the way down, and the last impact rises from there.
  int32_t at = 0;
  for (int32_t child = 1; child < count; at = child, child = 2 * at + 1) {
    child += child + 1 < count && is_earlier(&heap[child + 1], &heap[child]);
    heap[at] = heap[child];
  }
  sift_up(heap, at, heap[count]);
  return first;
}
