// What is stored for each body. Every body has a core and a record; the other parts cost memory only in the
// bodies that use them.
#ifndef CAROM_WORLD_BODY_H
#define CAROM_WORLD_BODY_H

#include "carom.h"

enum {
  // Options.
  BODY_FLIP_X = 1 << 0, // relative to the parent
  BODY_SENSOR = 1 << 1,
  BODY_ONE_WAY = 1 << 2,
  BODY_PUSHABLE = 1 << 3,
  BODY_PLATFORMER = 1 << 4,
  BODY_DYNAMIC = 1 << 5,
  BODY_CAN_SLEEP = 1 << 6,
  BODY_REPORT_HITS = 1 << 7,
  BODY_KINEMATIC = 1 << 16,
  BODY_ROTATES = 1 << 17,
  BODY_REPORT_TOUCHES = 1 << 18,
  BODY_PER_TILE = 1 << 19,
  BODY_OPTIONS = ((1 << 8) - 1) | BODY_KINEMATIC | BODY_ROTATES | BODY_REPORT_TOUCHES | BODY_PER_TILE,
  BODY_REPORTS = BODY_REPORT_HITS | BODY_REPORT_TOUCHES, // its hits must be noted
  BODY_WATCHES = BODY_SENSOR | BODY_REPORT_TOUCHES,      // it gets events about what comes near it
  // The options that carom_count_body reads.
  BODY_COUNTED = BODY_WATCHES | BODY_DYNAMIC | BODY_KINEMATIC | BODY_PLATFORMER,

  // What moves and steps have found out. Snapshots store the bits below 23, so never renumber those.
  BODY_ON_FLOOR = 1 << 8,
  BODY_ON_WALL = 1 << 9,
  BODY_ON_CEILING = 1 << 10,
  BODY_ASLEEP = 1 << 11,
  BODY_WALKS = 1 << 12,    // it was last moved by a move and not a shove, so shoves push it
  BODY_DROPPING = 1 << 13, // it has been told to drop through the one-way floor that it rests on
  BODY_PASSING = 1 << 14,  // that drop has taken it part of the way through
  BODY_CRUSHED = 1 << 15,  // it was left overlapping what pushed it, and is not yet free
  BODY_RESHAPED = 1 << 21, // see formers.h
  BODY_PRESSES = 1 << 20,  // a move since the last step ran into another character; see character/crowds.h
  BODY_PRESSED = 1 << 22,  // one in the frame before did

  // What shoves push. To them, all else but dynamic bodies is a wall.
  BODY_CHARACTER = BODY_PLATFORMER | BODY_PUSHABLE | BODY_WALKS,
  // What holds only for the place where a move left it.
  BODY_CONTACTS =
      BODY_ON_FLOOR | BODY_ON_WALL | BODY_ON_CEILING | BODY_DROPPING | BODY_PASSING | BODY_CRUSHED,

  // These follow from the rest, and are never saved.
  BODY_JOINTED = 1 << 29,
  BODY_MAY_IGNORE = 1 << 23,    // it has ignored some body, and may still do so
  BODY_TRANSFORMED = 1 << 24,   // its global transform does more than translate
  BODY_IN_FAMILY = 1 << 25,     // it has a parent or a child
  BODY_OBSTACLE_ONLY = 1 << 26, // as its shape is
  BODY_DERIVED = BODY_TRANSFORMED | BODY_IN_FAMILY | BODY_OBSTACLE_ONLY,

  BODY_EXCEPTED = 1 << 27, // for the length of one query

  BODY_SHOVING = 1 << 28, // for the length of a shove of it, or of its ancestor
};

// All that a search reads: one cache line in wasm.
typedef struct carom_core {
  carom_vec position; // global
  // Its bounds around `position`, grown to cover rounding. During a step they also cover all of its path.
  carom_box extent;
  const carom_shape *shape; // with the body's edits; NULL if the index is not in use
  uint32_t flags, collides_with;
  uint8_t layer;
  bool stale; // the broad phase has yet to see its last change
  // Two rounded boxes for quick tests, in 255ths. The outer one is `extent` with a corner radius of
  // `rounding` times the largest possible. The inner one, which the shape fills, is that scaled by `solid`.
  uint8_t rounding, solid;
} carom_core;

// For a body that is turned, scaled, mirrored or in a family, or that a step may turn.
typedef struct carom_frame {
  carom_vec local; // its position, while it has a parent
  double angle, scale;
  int32_t parent; // -1 for none, as in the links below

  // These follow from the above.
  int32_t first_child, next_sibling, previous_sibling; // in no lasting order
  carom_vec rotation;
  double global_angle, global_scale, mirror;
} carom_frame;

// A dynamic body always has its own.
typedef struct carom_dynamics {
  carom_vec velocity, acceleration;
  double mass, bounce, friction, drag, gravity_scale, max_speed;
  double spin, torque, spin_drag, inertia, rolling_friction, surface_speed;

  // What steps have found out. All are 0 in a new body.
  float energy_gained, energy_lost; // by the timing of its bounces: since its lowest, and since its highest
  uint32_t epoch;                   // see motions.h
  uint8_t still_steps;
} carom_dynamics;

// A platformer body always has its own.
typedef struct carom_platformer {
  double max_slope, snap, step_height, corner_correction;
  carom_vec floor_normal, wall_normal;
  carom_body floor; // may be stale
} carom_platformer;

typedef struct carom_combat {
  double life, invincible_for, knocked_back_for;
  carom_vec knock_back;
} carom_combat;

// A part is NULL while it has only default values.
typedef struct carom_record {
  uint64_t order;      // larger for a newer body
  uint32_t generation; // of the body at this index, or of the next one to take it; never 0
  int32_t root;        // its topmost ancestor, or itself
  int32_t relations;   // the root of its treap in `relations.links`, or 0
  int32_t watched;     // how many of those are not of ignoring
  int32_t trail;       // the place of its last entry in `trails`, counting from 1, or 0
  int32_t motion;      // its place in `motions`, counting from 1, or 0
  int32_t joints;      // the index of its first, plus 1, or 0
  carom_frame *frame;
  carom_dynamics *dynamics;
  carom_platformer *platformer;
  carom_combat *combat;
} carom_record;

// Sets of bodies, kept as one bit for each index. A removed body may still be in the first three, and in
// SET_PRESSING.
typedef enum carom_set {
  // A body joins these three whenever it is added, moved, changed or removed. The reader takes it out.
  SET_CHANGED_FOR_PAIRS,
  SET_CHANGED_FOR_SENSORS,
  SET_CHANGED_FOR_CONTACTS,

  SET_AWAKE,     // it is dynamic, and no step has found it asleep since it last woke
  SET_KINEMATIC, // these three follow the flags
  SET_PLATFORMER,
  SET_WATCHER,
  SET_TIMED,    // combat timers are running
  SET_RESHAPED, // it has a former shape, which it may no longer need
  SET_WAITING,  // within a step, its knock-back is yet to be made
  SET_PRESSING, // it may have BODY_PRESSES or BODY_PRESSED
  SET_COUNT,
} carom_set;

#endif
