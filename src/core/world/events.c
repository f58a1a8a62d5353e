#include "core/world/events.h"

#include "core/base/check.h"
#include "core/base/sort.h"
#include "core/world/family.h"
#include "core/world/sensing/catch_up.h"
#include "core/world/sensing/touches.h"

// A game that never steps keeps this many events, and four for each body, before the older half is thinned.
#define QUEUE_ROOM 16384
// Its trails are judged once they have this many entries, and 16 for each body.
#define TRAIL_ROOM 1024

// ---- Order ---------------------------------------------------------------------------------------

typedef struct ordering {
  const carom_event *events;
  bool by_time; // otherwise those of each relation come together
} ordering;

// Ties keep the order that they had.
static bool comes_before(const void *context, int32_t i, int32_t j) {
  const ordering *by = context;
  const carom_event *p = &by->events[i], *q = &by->events[j];
  if (by->by_time && (p->call != q->call || p->time != q->time)) return is_event_later(q, p);
  if (p->a != q->a) return p->a < q->a;
  if (p->b != q->b) return p->b < q->b;
  if (!by->by_time && carom_event_key(p) != carom_event_key(q))
    return carom_event_key(p) < carom_event_key(q);
  return i < j;
}

// The events stay where they are, since they can only be taken back in the order in which they were made.
static bool find_order(carom_events *events, int32_t first, int32_t end, bool by_time) {
  if (!CAROM_RESERVE(events->order, end - first)) return false;
  events->first_ordered = first;
  for (events->order.count = 0; events->order.count < end - first; events->order.count++)
    events->order.items[events->order.count] = events->order.count;
  if (end - first > 1)
    carom_sort(events->order.items, end - first, comes_before,
               &(ordering){events->queue.items + first, by_time});
  return true;
}

// Follows each cycle of the permutation.
void carom_events_commit(carom_world *world) {
  carom_events *events = &world->events;
  int32_t *order = events->order.items;
  for (int32_t start = 0; start < events->order.count; start++) {
    carom_event *items = events->queue.items + events->first_ordered;
    const carom_event lifted = items[start];
    for (int32_t at = start, next; (next = order[at]) != at; at = next) {
      order[at] = at;
      items[at] = next == start ? lifted : items[next];
    }
  }
}

// ---- Thinning ------------------------------------------------------------------------------------

// From the older half, drops hits, crushes, and each enter or touch together with the event that ends it.
static bool thin_queue(carom_events *events) {
  const int32_t old = events->queue.count / 2;
  if (!find_order(events, 0, old, false)) return false;
  carom_event *items = events->queue.items, *open = NULL;
  for (int32_t i = 0; i < old; i++) {
    carom_event *event = &items[events->order.items[i]];
    const bool ends = event->type == CAROM_LEAVE || event->type == CAROM_UNTOUCH;
    // The two are marked as hits, which are dropped below.
    if (ends && open && open->a == event->a && open->b == event->b &&
        carom_event_key(open) == carom_event_key(event))
      open->type = event->type = CAROM_HIT;
    open = ends ? NULL : event;
  }
  events->kept = 0;
  for (int32_t i = 0; i < events->queue.count; i++)
    if (i >= old || carom_event_key(&items[i]) >= 0) items[events->kept++] = items[i];
  events->queue.count = events->kept;
  return true;
}

// ---- Notes ---------------------------------------------------------------------------------------

bool carom_events_note(carom_world *world, const carom_event *event) {
  return CAROM_PUSH(world->events.notes, (carom_note){.traveller = -1, .event = *event});
}

static bool read_note(carom_world *world, const carom_note *note) {
  if (note->traveller >= 0)
    return note->leg.cause == CAUSE_HOLDING_BACK ? carom_hold_back(world, note)
                                                 : carom_extend_trail(world, note->traveller, &note->leg);
  carom_event event = note->event;
  event.call = world->events.call;
  if (event.type == CAROM_TOUCH) return carom_touch_at_hit(world, &event);
  if (event.type != CAROM_HIT) return CAROM_PUSH(world->events.queue, event);
  return (!(world->cores[(uint32_t)event.a].flags & BODY_REPORT_HITS) ||
          CAROM_PUSH(world->events.queue, event)) &&
         carom_touch_at_hit(world, &event);
}

// The notes from `timed_from` on count as a call of their own. At the end of a step all is judged.
static carom_status read_notes(carom_world *world, int32_t timed_from, bool ends_step) {
  carom_events *events = &world->events;
  const int32_t first = events->queue.count, entries = world->trails.entries.count;
  const uint64_t call = events->call++;
  bool has_memory = true;
  for (int32_t i = 0; i < events->notes.count && has_memory; i++) {
    events->call += i == timed_from;
    has_memory = read_note(world, &events->notes.items[i]);
  }
  const bool judges = ends_step || world->trails.taken > TRAIL_ROOM + 16 * world->index_count;
  events->call += ends_step;
  if (!has_memory || (judges && !carom_sensors_judge_all(world)) ||
      (ends_step && !carom_sensors_settle(world)) ||
      !find_order(events, ends_step ? 0 : first, events->queue.count, true)) {
    carom_take_back_events(world, first);
    carom_take_back_entries(world, entries);
    events->call = call;
    return CAROM_OUT_OF_MEMORY;
  }
  carom_events_commit(world);
  if (judges) carom_clear_trails(world);
  events->notes.count = 0;
  return CAROM_OK;
}

carom_status carom_events_prepare(carom_world *world) {
  carom_events *events = &world->events;
  if (!events->notes.count) return CAROM_OK;
  // Only here, once for each call's notes, so that reading them early to save or hash changes nothing.
  const int32_t room = max_int(QUEUE_ROOM + 4 * world->index_count, events->kept + events->kept / 2);
  if (events->queue.count > room && !thin_queue(events)) return CAROM_OUT_OF_MEMORY;
  return read_notes(world, events->notes.count, false);
}

static bool end_relations(carom_world *world, int32_t body) {
  const carom_event event = {.call = world->events.call + 1, .time = 1};
  for (carom_relation_cursor open = carom_relations_of(body, -1); carom_next_relation(world, &open);)
    if (open.at.kind != RELATION_IGNORES && !carom_report_relation(world, open.at, event)) return false;
  return true;
}

carom_status carom_events_cut_trails(carom_world *world, int32_t top, bool ends_all) {
  carom_events *events = &world->events;
  const int32_t first = events->queue.count;
  bool has_memory = true;
  for (int32_t member = top; member >= 0 && has_memory; member = carom_next_in_family(world, top, member))
    has_memory = carom_sensors_judge_body(world, member) && (!ends_all || end_relations(world, member));
  if (!has_memory || !find_order(events, first, events->queue.count, true)) {
    carom_take_back_events(world, first);
    return CAROM_OUT_OF_MEMORY;
  }
  events->call += ends_all && events->queue.count > first;
  return CAROM_OK;
}

// The newer body is cut, since that is most often a shot which has gone nowhere yet.
carom_status carom_events_cut_pair(carom_world *world, int32_t i, int32_t j, const carom_relation *toggled) {
  const bool cuts = j >= 0 && world->trails.taken && carom_trails_may_cross(world, i, j);
  const int32_t cut = cuts && world->records[j].order > world->records[i].order ? j : i,
                queued = world->events.queue.count;
  if (cuts && !carom_reserve_changes(world, &cut, 1)) return CAROM_OUT_OF_MEMORY;
  if (cuts) CAROM_TRY(carom_events_cut_trails(world, cut, false));
  if (toggled && !carom_toggle_relation(world, toggled)) {
    carom_take_back_events(world, queued);
    return CAROM_OUT_OF_MEMORY;
  }
  if (!cuts) return CAROM_OK;
  carom_events_commit(world);
  carom_note_change(world, cut, TRAIL_START);
  return CAROM_OK;
}

carom_status carom_events_finish(carom_world *world, int32_t timed_from, carom_event_list *out) {
  carom_events *events = &world->events;
  CAROM_TRY(read_notes(world, timed_from, true));
  carom_set_clear(world, SET_CHANGED_FOR_SENSORS);
  *out = (carom_event_list){events->queue.items, events->queue.count};
  events->queue.count = events->kept = 0;
  events->call = 0;
  return CAROM_OK;
}

void carom_events_free(carom_events *events) {
  carom_free(events->notes.items);
  carom_free(events->queue.items);
  carom_free(events->order.items);
}
