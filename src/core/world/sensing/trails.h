// Where each body has been since the last step. Sensors are judged from these trails once all bodies have
// moved, since only then is their relative motion known.
#ifndef CAROM_WORLD_SENSING_TRAILS_H
#define CAROM_WORLD_SENSING_TRAILS_H

#include "core/base/memory.h"

// What moved a body. Legs of one cause follow each other, and those of different causes go on at once.
typedef enum carom_cause {
  CAUSE_CALL,       // a move or shove of its root
  CAUSE_CHILD_CALL, // of a body that has a parent
  CAUSE_CARRYING,   // another body carried or pushed it
  CAUSE_DYNAMICS,
  CAUSE_HOLDING_BACK, // no motion of its own: see catch_up.h
  CAUSE_COUNT,
} carom_cause;

// A part of a body's way, in world space: a pivot goes straight, while the body turns evenly about it.
typedef struct carom_leg {
  carom_vec from, to;  // of the body's origin
  double since, until; // fractions of its move or step
  double angle, turn;
  carom_vec arm; // from `from` to the pivot
  carom_cause cause;
} carom_leg;

// The numbers are stored in snapshots.
typedef enum carom_trail_kind {
  TRAIL_LEG,
  TRAIL_CHANGE,   // it was turned, reshaped or regrouped, or placed on its parent
  TRAIL_TELEPORT, // its root was
  TRAIL_START,    // all that came before has been judged, or it was not yet there
} carom_trail_kind;

// What a body was like before something happened to it. A change has a leg with no length.
typedef struct carom_trail_entry {
  carom_leg leg;
  carom_box box; // covers the trail so far
  double scale, mirror;
  uint64_t call;            // the one that made the leg, or the last before the change
  const carom_shape *shape; // with a reference; NULL for a start
  uint32_t collides_with;
  int32_t body, previous; // the place of the body's entry before, counting from 1, or 0
  uint8_t layer, kind;
  uint8_t causes; // one bit for each in the trail so far
} carom_trail_entry;

// All zero is an empty one.
typedef struct carom_trails {
  CAROM_ARRAY(carom_trail_entry) entries; // bodies are mixed in no lasting order
  int32_t taken;                          // how many were made, even if they are in no trail now
  bool has_changes;
} carom_trails;

// Notes that a body, and so its children, went along `leg`. Give a body's legs in order; it may be put at its
// new place before or after. False if there is no memory.
bool carom_note_travel(carom_world *world, int32_t body, const carom_leg *leg);
// Adds a leg of the latest call to one body's trail. False if there is no memory.
bool carom_extend_trail(carom_world *world, int32_t body, const carom_leg *leg);
// For snapshots: takes a reference to its shape. There must be room.
void carom_append_entry(carom_world *world, const carom_trail_entry *entry);

// Makes room for a change to each of these bodies and their children.
bool carom_reserve_changes(carom_world *world, const int32_t *bodies, int32_t count);
// Before a body and its children change, or after one is added.
void carom_note_change(carom_world *world, int32_t top, carom_trail_kind kind);

// The body as it is now.
carom_trail_entry carom_present_entry(const carom_world *world, int32_t body);
// NULL if it has no trail.
const carom_trail_entry *carom_last_entry(const carom_world *world, int32_t body);
// Covers its trail, and where it is now.
carom_box carom_trail_box(const carom_world *world, int32_t body);
// No point of the shape is further from its origin.
double carom_entry_radius(const carom_trail_entry *entry);

// Undoes all but the first `count` entries.
void carom_take_back_entries(carom_world *world, int32_t count);
void carom_clear_trails(carom_world *world);

#endif
