// A body in the course of a move. It stays where it was in the world until carom_mover_place.
#ifndef CAROM_CHARACTER_MOVER_H
#define CAROM_CHARACTER_MOVER_H

#include "core/base/tolerances.h"
#include "core/collision/sweep.h"
#include "core/world/body.h"
#include "core/world/journal.h"

// What all of the bodies in one move or shove share.
typedef struct carom_movement {
  carom_world *world;
  double slack;    // overlaps up to this deep count as touching until a mover settles
  bool wedged;     // the slack let a mover into a gap that is too narrow for it
  uint32_t yields; // bodies with one of these flags are pushed
  uint32_t skips;  // bodies with one of these are no obstacles
  int32_t pushes;  // so far
  carom_vec shove;
} carom_movement;

// Rounding can wedge a body in a row. So the second try, which has no slack, leaves it this much room.
static inline double room_to_settle(const carom_movement *movement) {
  return (CAROM_FLUSH - movement->slack) / 4;
}

typedef struct carom_mover {
  carom_movement *movement;
  carom_world *world;
  const carom_platformer *platformer; // NULL for a body with no floor logic
  carom_vec steepest;                 // the cosine and sine of its steepest floor
  int32_t index;
  int32_t depth; // how many bodies are pushing it in a row
  bool lists_hits, dropping, dropped, crushed;
  carom_vec way_out; // of what crushed it

  carom_collider collider;
  carom_vec start, delta; // the way that it was asked to go
  double time;            // the fraction of that which is spent
  carom_vec heading;      // its last leg
  carom_vec blocker;      // the normal of the last thing that it hit

  carom_obstacles obstacles; // these are in the world's scratch memory, which another mover may take over
  carom_obstacles solids;    // the same, without their one-way pieces
  carom_box gathered;        // they are all that there is within this
  bool among_one_ways;
  bool among_lines; // both it and one of them have parts with no area
} carom_mover;

// A point in a move, to roll back to.
typedef struct carom_checkpoint {
  carom_mark mark;
  carom_vec position;
  double time;
} carom_checkpoint;

static inline carom_vec mover_position(const carom_mover *mover) {
  return mover->collider.transform.position;
}
static inline void mover_set_position(carom_mover *mover, carom_vec to) {
  mover->collider.transform.position = to;
}

// What is left of `v` once the part along a unit normal is gone. Exact for upright faces.
carom_vec carom_along_face(carom_vec v, carom_vec normal);
// A coordinate that rounding has taken just off a multiple of 1/256 is put back on it.
double carom_snap_coordinate(double value);
// If `normal` is upright, `place` with the snapped coordinate of `face` on that axis.
carom_vec carom_snap_across(carom_vec place, carom_vec face, carom_vec normal);
// How much of a step from `at` it can take within the limits. From beyond them it goes no further out.
carom_vec carom_limit_step(carom_vec at, carom_vec step);

// What shoves push and carry. To them, all else but dynamic bodies is a wall.
#define CHARACTER_FLAGS (BODY_PLATFORMER | BODY_PUSHABLE | BODY_WALKS)

carom_movement carom_movement_in(carom_world *world);
void carom_mover_begin(carom_mover *mover, carom_movement *movement, int32_t index);
// Makes sure that `obstacles` holds all that it comes within `radius` of on its way along `delta`.
void carom_mover_gather(carom_mover *mover, double radius, carom_vec delta);
// From now until carom_mover_drop_obstacles, the first `count` passengers from `first` are the only
// obstacles.
void carom_mover_use_passengers(carom_mover *mover, int32_t first, int32_t count);
void carom_mover_drop_obstacles(carom_mover *mover);

// Moved by `offset`, how far it is from a body.
double carom_mover_gap_to(const carom_mover *mover, carom_vec offset, int32_t other);

// In the impact, `label.obstacle` is the index of the body.
bool carom_mover_sweep(carom_mover *mover, carom_vec leg, carom_shape_cast *out);
// Goes along `leg` as far as it can, in no time and unseen by sensors. Gives the fraction that it went.
double carom_mover_shift(carom_mover *mover, carom_vec leg, bool *hit, carom_shape_cast *out);
// Where `velocity`, which is in pixels for a whole move, takes it by the time `until`.
carom_vec carom_mover_aim(const carom_mover *mover, carom_vec velocity, double until);
// Goes at `velocity` until that time or a hit. The impact's time is a fraction of the whole move.
bool carom_mover_go(carom_mover *mover, carom_vec velocity, double until, carom_shape_cast *out);
// Tells the sensors that it came here from `from`, where it was at the time `since`.
void carom_mover_record_leg(carom_mover *mover, carom_vec from, double since);
// The time by which `velocity` has taken it a short way: too short to skip over much.
double carom_mover_stride(const carom_mover *mover, carom_vec velocity);
carom_checkpoint carom_mover_checkpoint(const carom_mover *mover);
void carom_mover_roll_back(carom_mover *mover, const carom_checkpoint *moment);
// Puts the body where the mover is. False if there is no memory.
bool carom_mover_place(carom_mover *mover);

#endif
