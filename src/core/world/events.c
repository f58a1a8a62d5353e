#include "core/world/events.h"

#include "core/base/check.h"
#include "core/base/sort.h"
#include "core/world/sensor_pairs.h"
#include "core/world/sets.h"

// A game that never steps keeps this many events, and four for each body, before the older half is thinned.
#define QUEUE_ROOM 16384

// ---- Order ---------------------------------------------------------------------------------------

// What events are sorted by, in this order. Ties keep the order that they had.
enum { BY_TIME = 1, LEAVES_FIRST = 2, BY_BODIES = 4 };

typedef struct ordering {
  const carom_event *events;
  int keys;
} ordering;

static bool comes_before(const void *context, int32_t i, int32_t j) {
  const ordering *by = context;
  const carom_event *p = &by->events[i], *q = &by->events[j];
  if (by->keys & BY_TIME && p->time != q->time) return p->time < q->time;
  if (by->keys & LEAVES_FIRST && p->type != q->type) return p->type == CAROM_LEAVE;
  if (by->keys & BY_BODIES && p->a != q->a) return p->a < q->a;
  if (by->keys & BY_BODIES && p->b != q->b) return p->b < q->b;
  return i < j;
}

// Adds to `order` the places, counted from `first`, of the events up to `end` that it does not list yet,
// sorted. The events stay where they are, since they can only be taken back in the order in which they were
// made.
static bool extend_order(carom_events *events, int32_t first, int32_t end, int keys) {
  const int32_t listed = events->order.count, count = end - first;
  if (count == listed) return true;
  if (!CAROM_RESERVE(events->order, count)) return false;
  for (int32_t i = listed; i < count; i++) events->order.items[i] = i;
  events->order.count = count;
  carom_sort(events->order.items + listed, count - listed, comes_before,
             &(ordering){events->queue.items + first, keys});
  return true;
}

// Follows each cycle of the permutation.
static void apply_order(carom_events *events, int32_t first) {
  int32_t *order = events->order.items;
  for (int32_t start = 0; start < events->order.count; start++) {
    carom_event *items = events->queue.items + first;
    const carom_event lifted = items[start];
    for (int32_t at = start, next; (next = order[at]) != at; at = next) {
      order[at] = at;
      items[at] = next == start ? lifted : items[next];
    }
  }
}

// ---- Thinning ------------------------------------------------------------------------------------

// From the older half, drops hits, crushes, and each enter together with the leave that follows it.
static bool thin(carom_events *events) {
  const int32_t old = events->queue.count / 2;
  events->order.count = 0;
  if (!extend_order(events, 0, old, BY_BODIES)) return false;
  carom_event *items = events->queue.items, *open = NULL;
  for (int32_t i = 0; i < old; i++) {
    carom_event *event = &items[events->order.items[i]];
    if (event->type == CAROM_ENTER) open = event;
    if (event->type == CAROM_LEAVE && open && open->a == event->a && open->b == event->b)
      open->type = event->type = CAROM_HIT;
  }
  events->kept = 0;
  for (int32_t i = 0; i < events->queue.count; i++)
    if (i >= old || items[i].type <= CAROM_LEAVE) items[events->kept++] = items[i];
  events->queue.count = events->kept;
  return true;
}

// ---- Notes ---------------------------------------------------------------------------------------

bool carom_events_note(carom_world *world, const carom_event *event) {
  return CAROM_PUSH(world->events.notes, (carom_note){.traveller = -1, .event = *event});
}

// Queues the events of all notes, and at the end of a step those of final overlaps too.
static bool queue_events(carom_world *world, int32_t first, int32_t timed_from, bool ends_step) {
  carom_events *events = &world->events;
  carom_sensors_expect(world, ends_step ? world->index_count : events->notes.count);
  for (int32_t i = 0; i < events->notes.count; i++) {
    const carom_note *note = &events->notes.items[i];
    const bool read = note->traveller < 0 ? CAROM_PUSH(events->queue, note->event)
                                          : carom_sensors_read_leg(world, note->traveller, &note->leg);
    const bool ends_batch = i < timed_from || i + 1 == events->notes.count;
    if (!read || (ends_batch && !extend_order(events, first, events->queue.count, BY_TIME | BY_BODIES)))
      return false;
  }
  return !ends_step || (carom_sensors_settle(world) &&
                        extend_order(events, first, events->queue.count, LEAVES_FIRST | BY_BODIES));
}

static carom_status read_notes(carom_world *world, int32_t timed_from, bool ends_step) {
  const int32_t first = world->events.queue.count;
  world->events.order.count = 0;
  if (!queue_events(world, first, timed_from, ends_step)) {
    carom_take_back_events(world, first);
    return CAROM_OUT_OF_MEMORY;
  }
  apply_order(&world->events, first);
  world->events.notes.count = 0;
  return CAROM_OK;
}

carom_status carom_events_prepare(carom_world *world) {
  carom_events *events = &world->events;
  if (!events->notes.count) return CAROM_OK;
  // Only here, once for each call's notes, so that reading them early to save or hash changes nothing.
  const int32_t room = max_int(QUEUE_ROOM + 4 * world->index_count, events->kept + events->kept / 2);
  if (events->queue.count > room && !thin(events)) return CAROM_OUT_OF_MEMORY;
  return read_notes(world, events->notes.count, false);
}

carom_status carom_events_finish(carom_world *world, int32_t timed_from, carom_event_list *out) {
  carom_events *events = &world->events;
  CAROM_TRY(read_notes(world, timed_from, true));
  carom_set_clear(world, SET_CHANGED_FOR_SENSORS);
  *out = (carom_event_list){events->queue.items, events->queue.count};
  events->queue.count = events->kept = 0;
  return CAROM_OK;
}

void carom_events_each_body(const carom_world *world, void (*visit)(void *context, carom_body body),
                            void *context) {
  for (int32_t i = 0; i < world->events.queue.count; i++) {
    visit(context, world->events.queue.items[i].a);
    visit(context, world->events.queue.items[i].b);
  }
}

void carom_events_free(carom_events *events) {
  carom_free(events->notes.items);
  carom_free(events->queue.items);
  carom_free(events->order.items);
}
