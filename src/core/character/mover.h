// A body in the course of a move. It stays where it was in the world until carom_mover_place.
#ifndef CAROM_CHARACTER_MOVER_H
#define CAROM_CHARACTER_MOVER_H

#include "core/base/tolerances.h"
#include "core/character/coordinates.h"
#include "core/collision/allowances.h"
#include "core/collision/sweep.h"
#include "core/world/search.h"

// A stride is a part of a move that is too short to skip over much. A long move is taken in at most this many
// strides.
#define MOST_STRIDES_IN_MOVE 64

typedef struct carom_push_rules {
  uint32_t yields;  // bodies with one of these flags are pushed
  uint32_t skips;   // bodies with one of these are no obstacles
  uint32_t resists; // and those with one of these are not pushed after all
} carom_push_rules;

typedef struct carom_mover {
  carom_push_rules rules;
  carom_world *world;
  const carom_platformer *platformer; // NULL for a body with no floor logic
  carom_vec steepest;                 // the cosine and sine of its steepest floor
  int32_t index;
  uint32_t states; // its BODY_CRUSHED and BODY_RESHAPED, until it has been freed
  bool lists_hits;
  bool dropping, dropped;   // as in carom_one_way_rules
  bool is_carried;          // it is not moving by its own call
  bool is_jammed;           // its last push came to a stop
  bool is_trial;            // sensors do not hear of its legs
  double corner_correction; // what is left of it

  carom_collider collider;
  carom_vec start, delta; // the way that it was asked to go
  double time;            // the fraction of that which is spent
  carom_vec heading;      // its last leg that was more than rounding

  carom_obstacles obstacles; // these are in the world's scratch memory, which another mover may take over
  carom_obstacles solids;    // the same, without their one-way pieces
  carom_box gathered;        // they are all that there is within this
  bool among_one_ways;
  bool among_lines; // both it and one of them have parts with no area
  bool is_by_lines; // the same goes for some body nearby that is not among them
  carom_allowances allowances;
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

// True if a box touches the bounds of a body, or all but does.
bool carom_is_near(carom_box box, const carom_core *core);

// The fraction of `delta` that is one stride for a body.
double carom_stride_share(const carom_world *world, int32_t index, carom_vec delta);
// Puts a body at a place in the world, by way of the journal. False if there is no memory.
bool carom_place_body(carom_world *world, int32_t index, carom_vec position);
bool carom_gives_way(const carom_world *world, int32_t index, carom_push_rules rules);

void carom_mover_begin(carom_mover *mover, carom_world *world, carom_push_rules rules, int32_t index);
// The same for one that pushes nothing.
void carom_mover_begin_alone(carom_mover *mover, carom_world *world, int32_t index);
// The same with no search, so that it allows nothing for a former shape.
void carom_mover_init(carom_mover *mover, carom_world *world, int32_t index);
// For its obstacles in a box.
carom_search carom_mover_search(const carom_mover *mover, carom_box box);
// Makes sure that `obstacles` holds all that it comes within `radius` of on its way along `delta`.
void carom_mover_gather(carom_mover *mover, double radius, carom_vec delta);
// The same for where it is.
void carom_mover_gather_here(carom_mover *mover);
// From now until carom_mover_drop_obstacles, those of these that it meets are the only obstacles.
void carom_mover_use_bodies(carom_mover *mover, const int32_t *bodies, int32_t count);
// The same for those of its obstacles that pass a test.
void carom_mover_filter(carom_mover *mover, bool (*keeps)(const carom_mover *mover, int32_t index));
void carom_mover_drop_obstacles(carom_mover *mover);

// True if it is more than flush in its `obstacles` or its `solids`, which are gathered first.
bool carom_mover_is_in(carom_mover *mover, const carom_obstacles *obstacles);
// Moved by `offset`, how far it is from a body.
double carom_mover_gap_to(const carom_mover *mover, carom_vec offset, int32_t other);

// True if what it has hit gives way to it.
bool carom_mover_can_push(const carom_mover *mover, const carom_shape_cast *impact);
// Tells the sensors that it came here from `from`, where it was at the time `since`.
void carom_mover_record_leg(carom_mover *mover, carom_vec from, double since);
// The time by which `velocity` has taken it one stride.
double carom_mover_stride(const carom_mover *mover, carom_vec velocity);
carom_checkpoint carom_mover_checkpoint(const carom_mover *mover);
void carom_mover_roll_back(carom_mover *mover, const carom_checkpoint *checkpoint);
// Puts the body where the mover is. False if there is no memory.
bool carom_mover_place(carom_mover *mover);

#endif
