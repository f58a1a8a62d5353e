// Moves change bodies at once and keep what they were like, so that a dry run, a push that jams and a failed
// allocation can all be taken back.
#ifndef CAROM_WORLD_JOURNAL_H
#define CAROM_WORLD_JOURNAL_H

#include "core/world/events.h"

// What a body was like before a move changed it.
typedef struct carom_change {
  carom_vec position, floor_normal, wall_normal;
  carom_vec denied; // for its motion, and set only if it `strikes`; see motions.h
  double angle;
  carom_body floor;
  int32_t index;
  uint32_t flags;
  bool in_shove, strikes;
} carom_change;

typedef struct carom_journal {
  CAROM_ARRAY(carom_change) changes;
  int32_t first_note;
  bool in_shove; // the changes that come now are part of one
  bool failed;   // memory ran out, so that all of it must be taken back
} carom_journal;

// Call carom_events_prepare first, and end by undoing or closing it.
void carom_journal_open(carom_world *world);
void carom_journal_undo(carom_world *world);
// Notes the motions of the changes so far, which closing does too.
void carom_journal_note_motions(carom_world *world);
// Keeps the changes if that is wanted and nothing has failed, and otherwise undoes them.
carom_status carom_journal_close(carom_world *world, bool keep);

// Call this before changing a body's pose, flags or floor, and change nothing if it gives false.
bool carom_journal_record(carom_world *world, int32_t index);
// Passes on the result of something that allocates, and remembers a failure.
bool carom_journal_check(carom_world *world, bool succeeded);

// Tells the sensors that a body went along a leg, which ends at the angle that it has now.
void carom_note_leg(carom_world *world, int32_t index, const carom_leg *leg);
// Has the next step strike the dynamic body that this one has run into. `rest` is what it had left to go, of
// which the part into `normal` is taken out.
void carom_note_strike(carom_world *world, int32_t index, carom_vec normal, carom_vec *rest);
// Notes a hit, a touch or a crush. False if there is no memory.
bool carom_note_event(carom_world *world, carom_event_type type, int32_t a, int32_t b, carom_vec point,
                      carom_vec normal, double time);
// Notes a hit or a touch for each of the two bodies that reports them.
void carom_note_hit(carom_world *world, carom_event_type type, int32_t index, const carom_hit *hit);

typedef struct carom_mark {
  int32_t changes, notes, hits;
} carom_mark;

carom_mark carom_journal_mark(const carom_world *world);
// Takes back the changes, notes and hits that came after the mark.
void carom_journal_rewind(carom_world *world, carom_mark mark);

#endif
