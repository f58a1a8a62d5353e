// The event queue, and the notes from which it is filled.
//
// A call that changes the world only takes notes: cheap records of where bodies went and what they hit.
// They are read, and turned into events, when the next such call prepares. So all of the allocation that
// sensors need comes before a call has changed anything.
#ifndef CAROM_WORLD_EVENTS_H
#define CAROM_WORLD_EVENTS_H

#include "base/memory.h"

// A straight part of a body's way, in world space. `since` and `until` are fractions of its move or step.
typedef struct carom_leg {
  carom_vec from, to; // of the body's origin
  double since, until;
} carom_leg;

typedef struct carom_note {
  int32_t traveller; // a body's index, or -1 for an event
  union {
    carom_leg leg;
    carom_event event;
  };
} carom_note;

// All zero is an empty one.
typedef struct carom_events {
  CAROM_ARRAY(carom_note) notes;
  CAROM_ARRAY(carom_event) queue;
  int32_t notes_read;
  int32_t kept; // how many events the last thinning of the queue left
} carom_events;

// Every public call that changes the world starts with this, once its arguments are checked, and before it
// takes up any of the world's scratch memory. Failure changes nothing. It makes room for one more body.
carom_status carom_events_prepare(carom_world *world);

// After this, that many notes cannot fail. A leg, a hit and a crush are one note each.
bool carom_events_reserve(carom_world *world, int32_t notes);
// Notes a hit or a crush. False if there is no memory.
bool carom_events_note(carom_world *world, const carom_event *event);
// To take notes back, for a dry run or after a failure, put `world->events.notes.count` back as it was.

void carom_events_free(carom_events *events);

#endif
