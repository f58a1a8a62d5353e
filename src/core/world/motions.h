// The bodies that have been moved or shoved since the last step, and where they were before. The next step
// replays that motion for the dynamic bodies, which gives it a velocity.
//
// A dynamic body that was put in its place after such a motion must not feel it. So each such placing starts
// a new epoch, and a dynamic body feels only the motions that went on into its own epoch or a later one.
#ifndef CAROM_WORLD_MOTIONS_H
#define CAROM_WORLD_MOTIONS_H

#include "core/world/journal.h"

typedef struct carom_motion {
  carom_vec from; // relative to the parent, as the angle is
  double from_angle;
  carom_vec denied; // the part of its moves that dynamic bodies stopped
  int32_t body;     // never a dynamic one
  uint32_t epoch;
  bool shoved;  // a shove had a part in it, so it may have gone through dynamic bodies
  bool strikes; // it has run into a dynamic body
} carom_motion;

// All zero is an empty one.
typedef struct carom_motions {
  CAROM_ARRAY(carom_motion) list; // in no lasting order
  uint32_t epoch;
  CAROM_ARRAY(carom_motion) saved;
} carom_motions;

// The earliest `from` of a body is kept. The list must have room for one more.
void carom_note_motion(carom_world *world, const carom_change *change);
// After a body is added, teleported or removed, or a dynamic one is moved by anything but a step.
void carom_note_placing(carom_world *world, int32_t index);
void carom_clear_motions(carom_world *world);

// For taking back calls of carom_note_motion. False if there is no memory.
bool carom_save_motions(carom_world *world);
void carom_restore_motions(carom_world *world);

#endif
