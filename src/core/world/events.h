// The event queue, and the notes from which it is filled.
//
// A call that moves bodies only takes notes: cheap records of where they went and what they hit. These are
// read, into events and trails, when the next call prepares. So all of the allocation that sensors need comes
// before a call has changed anything.
#ifndef CAROM_WORLD_EVENTS_H
#define CAROM_WORLD_EVENTS_H

#include "core/world/sensing/relations.h"
#include "core/world/sensing/trails.h"

typedef struct carom_note {
  int32_t traveller; // a body's index, or -1 for an event
  int32_t obstacle;  // for a leg with CAUSE_HOLDING_BACK, the body that was hit
  union {
    carom_leg leg;
    carom_event event;
  };
} carom_note;

// All zero is an empty one. Only `queue`, `kept` and `call` are saved, after the notes are read.
typedef struct carom_events {
  CAROM_ARRAY(carom_note) notes;
  CAROM_ARRAY(carom_event) queue;
  int32_t kept;  // how many events the last thinning of the queue left
  uint64_t call; // counts the calls since the last step that moved or ended something

  // The new order of the events from `first_ordered` on, until it is committed.
  CAROM_ARRAY(int32_t) order;
  int32_t first_ordered;
} carom_events;

static inline bool is_event_later(const carom_event *p, const carom_event *q) {
  return p->call != q->call ? p->call > q->call : p->time > q->time;
}

// Every public call that changes bodies starts with this, once its arguments are checked. Failure changes
// nothing.
carom_status carom_events_prepare(carom_world *world);

// Notes a hit, a touch or a crush. False if there is no memory. To take notes back, for a dry run or after a
// failure, put `world->events.notes.count` back as it was.
bool carom_events_note(carom_world *world, const carom_event *event);

// Judges the trails of a body and its children early, since they are about to change in a way that a trail
// cannot hold. With `ends_all`, their overlaps and touches end too. Failure changes nothing; after success,
// either commit or take the events back.
carom_status carom_events_cut_trails(carom_world *world, int32_t top, bool ends_all);
void carom_events_commit(carom_world *world);
// Comes last before a call changes whether two bodies meet, which no trail holds either. Toggles the
// relation, if there is one. `j` may be -1. Failure changes nothing.
carom_status carom_events_cut_pair(carom_world *world, int32_t i, int32_t j, const carom_relation *toggled);

// Ends a step and empties the queue into `out`. The notes from `timed_from` on share the step's clock, so
// their events are put in order of time. Failure changes nothing.
carom_status carom_events_finish(carom_world *world, int32_t timed_from, carom_event_list *out);

void carom_events_free(carom_events *events);

#endif
