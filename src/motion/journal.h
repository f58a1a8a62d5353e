// Moves change bodies at once and keep what they were like, so that a dry run, a push that jams and a failed
// allocation can all be taken back.
#ifndef CAROM_MOTION_JOURNAL_H
#define CAROM_MOTION_JOURNAL_H

#include "world/world.h"

// Call carom_events_prepare first, and end with one of the next three.
void carom_journal_open(carom_world *world);
void carom_journal_undo(carom_world *world);
// Wakes the sleepers that the changes affect.
void carom_journal_keep(carom_world *world);
// Keeps the changes if that is wanted and nothing has failed, and otherwise undoes them.
carom_status carom_journal_close(carom_world *world, bool keep);

// Call this before changing a body's position, flags or floor, and change nothing if it gives false.
bool carom_journal_record(carom_world *world, int32_t index);
// body_place, as a call.
void carom_put_body(carom_world *world, int32_t index, carom_vec position);
void carom_raise_flags(carom_world *world, int32_t index, uint32_t flags);
void carom_lower_flags(carom_world *world, int32_t index, uint32_t flags);
// Passes on the result of something that allocates, and remembers a failure.
bool carom_journal_check(carom_world *world, bool succeeded);

// Tells the sensors that a body went along a leg.
void carom_note_leg(carom_world *world, int32_t index, const carom_leg *leg);
// Notes a hit or a crush. False if there is no memory.
bool carom_note_event(carom_world *world, carom_event_type type, int32_t a, int32_t b, carom_vec point,
                      carom_vec normal, double time);

typedef struct carom_mark {
  int32_t changes, notes, hits;
} carom_mark;

carom_mark carom_journal_mark(const carom_world *world);
// Takes back the changes, notes and hits that came after the mark.
void carom_journal_rewind(carom_world *world, carom_mark mark);

#endif
