// The working state of one step of the dynamic bodies. It has three phases:
//
// 1. Contacts: bodies that already touch are found, and those that start inside a solid are put out.
// 2. Solving: each island of touching bodies gets the impulses that hold it up, all at once.
// 3. Flight: bodies follow straight paths, and impacts are resolved one at a time, in order of time.
//
// The solver makes rest calm, and flight makes impacts exact. Flight alone keeps bodies from passing through
// each other, however little the solver has converged. Bodies are moved only at the end. What changes
// before that is first copied, so that a failed step can be taken back.
#ifndef CAROM_DYNAMICS_STEP_H
#define CAROM_DYNAMICS_STEP_H

#include "core/base/tolerances.h"
#include "core/dynamics/loads.h"
#include "core/dynamics/step_rows.h"

// How deep two dynamic bodies may be pressed together: this many pixels, and this part of their thickness.
#define STEP_GIVE 0.4
#define STEP_GIVE_OF_THICKNESS 0.05
// Shallower overlaps are left alone.
#define STEP_SLOP 0.004
// Corners that catch by less than this part of the give slip past each other.
#define STEP_GRAZE 0.08
// Two things with no thickness stay this far apart, so as to know which side of each other they are on.
#define STEP_THIN_GAP 8e-7

// The room for deflection in a reach, as a part of a body's own travel plus the usual, along x plus along y.
#define STEP_ROOM 0.38
// No path needs to be longer, along x plus along y, than the way across the limits.
#define STEP_LONGEST_PATH (6 * CAROM_MAX_NUMBER)

// No body is at rest that goes further in a step, in pixels.
#define STEP_MOST_REST 0.005

// The effort that an actor may spend on impacts in one step. After that it stops where it is.
#define STEP_STAMINA 512

// The first track and actor stand for the world's bounds. They also end lists, as do the first link and
// contact.
#define STEP_OUTSIDE 0

// Every body that takes part has a track: each awake one, and each sleeper or solid that one of those may
// reach. It has a link to all that it can meet within its reach, a box that stands in for its core's extent
// until the step ends. A body that flies past all of them needs no more than this.
typedef struct step_track {
  carom_f64x2 origin, path; // it is at origin + path * time, from its last impact on
  double span;              // no part of it is further from there
  int32_t body;
  int32_t first_link, link_count;
  int32_t mark; // the step's, while it is linked to the track that is looking for more
  bool has_actor;
  bool redirected; // it has left the path that it started the step with
} step_track;

// What the body of a track was like before the step.
typedef struct step_start {
  carom_box extent;
  carom_f64x2 position, velocity;
} step_start;

// Actors that are joined by contacts. It counts only in their root.
typedef struct step_island {
  int32_t first_contact, contact_count;
  bool lively;
} step_island;

// A body to which something may happen. It has the index of its track.
typedef struct step_actor {
  carom_f64x2 position, velocity; // the first is as of `since`
  carom_f64x2 path;               // what it would travel in a whole step: velocity * dt, and any correction
  carom_core *core;
  carom_dynamics *own;
  int32_t body;
  // What else the step may change in the body, as it was before.
  uint32_t flags;
  float energy_gained, energy_lost;
  uint8_t still_steps;

  // The rest starts as 0.
  double since;
  carom_f64x2 centre, half; // its bounds are those of this box, grown by `radius`
  double radius;
  double inverse_mass; // 0 for a solid
  carom_f64x2 kick;    // what acceleration added to its velocity in this step
  step_island island;
  int32_t burdens; // how many dynamic bodies bore on it in the last step
  int32_t changed; // impacts that were foreseen up to this turn no longer hold
  int32_t effort;  // spent on its impacts
  int32_t first_contact, first_load, tangle_count;
  bool awake;
  bool simple;      // it is exactly the rounded box above
  bool near_solids; // some link leads to one
  bool touching;    // it starts the step with a contact
  bool solved;      // the solver has set its path
  bool held;        // something bears on it
  bool crowded;     // a dynamic body does
  bool landed;      // an impact left it against something
  bool restless;    // it bounced on the bounds
} step_actor;

// Two tracks that may meet. `a` is dynamic, and has the lower index if both are.
typedef struct step_link {
  int32_t a, b;
  int32_t next_of_a, next_of_b;
  bool touched; // in this step
  bool tangled; // they overlap so deeply that only the solver can part them
} step_link;

// Between the actors of a link, or between `a` and the bounds.
typedef struct step_contact {
  carom_f64x2 normal;
  double gap, give;
  double push, rub; // impulses along the normal and across it
  int32_t a, b;
  int32_t next_of_a, next_in_island;
  bool striking; // it is about to bounce, which is left to flight
  bool fresh;    // it is closing and bore no load before, so a push is a hit
} step_contact;

// An impact that will come, unless one of its actors is deflected first.
typedef struct step_impact {
  double time;
  int32_t turn; // in which it was foreseen
  int32_t a, b;
  int32_t link;       // between dynamic actors
  carom_f64x2 normal; // zero if `a` is inside a solid
  carom_f64x2 place;  // of `a`, when it hits a solid or the bounds
} step_impact;

typedef struct carom_step {
  carom_world *world;
  double dt;
  double usual_travel; // the mean of the awake bodies, each counted only up to its span
  // The links before this are idle: their tracks stay apart on the paths that they start the step with. Most
  // are, so they are left unsorted, and no result may depend on their order.
  int32_t first_busy;
  int32_t turn; // one more than the impacts played
  int32_t mark;
  uint32_t flags; // that any awake actor has
  bool failed;    // for want of memory; whatever is running gives up, and the step is taken back
  bool bounded;

  carom_indices track_of; // by body; 0 if it has none
  carom_indices group;    // the awake bodies, which have the first tracks
  CAROM_ARRAY(step_track) tracks;
  CAROM_ARRAY(step_start) starts; // by track
  CAROM_ARRAY(step_actor) actors; // by track, and valid only if that has one
  carom_indices cast; // the tracks that have an actor; those that get it in flight come in no lasting order
  CAROM_ARRAY(step_link) links;
  CAROM_ARRAY(step_contact) contacts;
  CAROM_ARRAY(step_impact) impacts;
  // A heap, with the high half of each impact's time above its index. Beyond the count are the free indices.
  carom_keys queue;
  carom_indices parents; // by actor: another of its island, or itself for the root
  carom_indices next_load;
  carom_loads loads;                        // for the next step
  CAROM_ARRAY(carom_f64x2) motions, pushes; // by actor
  CAROM_ARRAY(step_row) rows;
  carom_pairs pairs;
  carom_indices found, solids;
  carom_colliders colliders; // the last
} carom_step;

// As CAROM_RESERVE, but a failure is remembered.
#define STEP_RESERVE(step, array, needed) (CAROM_RESERVE((step)->array, needed) || !((step)->failed = true))

// Each half that is no larger than `error` becomes 0.
static inline carom_f64x2 f64x2_without(carom_f64x2 a, double error) {
  return (carom_f64x2)((carom_f64x2_mask)a & (f64x2_abs(a) > error));
}

static inline carom_f64x2 f64x2_within_limits(carom_f64x2 a) {
  const carom_f64x2 limit = {CAROM_MAX_NUMBER, CAROM_MAX_NUMBER};
  return f64x2_min(f64x2_max(a, -limit), limit);
}

static inline bool actor_is_solid(const step_actor *actor) { return actor->inverse_mass == 0; }

static inline bool actor_is_spent(const step_actor *actor) { return actor->effort >= STEP_STAMINA; }

// Deep in a crowd nothing bounces: it would only rattle, at the cost of endless impacts.
static inline double bounce_between(const step_actor *a, const step_actor *b) {
  return a->burdens > 1 && (b->burdens > 1 || actor_is_solid(b)) ? 0 : max_of(a->own->bounce, b->own->bounce);
}

static inline carom_f64x2 actor_place(const step_actor *actor, double time) {
  return actor->position + actor->path * (time - actor->since);
}

// From the centre of `b` to that of `a`.
static inline carom_f64x2 actors_offset(const step_actor *a, const step_actor *b, double time) {
  return actor_place(a, time) - actor_place(b, time) + (a->centre - b->centre);
}

// A quick test with no branch, for two that are `from` apart and have `travel` to go. It is exact for
// circles.
static inline bool stays_beyond(carom_f64x2 from, carom_f64x2 travel, double distance) {
  const carom_f64x2 along = f64x2_sums(from * travel) / (-1e-300 - f64x2_sums(travel * travel));
  const carom_f64x2 nearest = from + travel * f64x2_min(f64x2_max(along, f64x2(0, 0)), f64x2(1, 1));
  return f64x2_dot(nearest, nearest) > distance * distance;
}

// All that a box covers on its way, and room to be deflected in, so that its body seldom needs another
// search.
static inline carom_box reach_of(carom_box box, carom_f64x2 travel, double usual_travel) {
  const carom_f64x2 half = (step_box_high(box) - step_box_low(box)) * 0.5;
  const carom_f64x2 room = f64x2_min((f64x2_sums(f64x2_abs(travel)) + usual_travel) * STEP_ROOM,
                                     f64x2_min(half, f64x2_swap(half)));
  return step_box_between(step_box_low(box) + (f64x2_min(travel, -room) - CAROM_SKIN),
                          step_box_high(box) + (f64x2_max(travel, room) + CAROM_SKIN));
}

static inline int32_t link_next(const step_link *link, int32_t actor) {
  return link->a == actor ? link->next_of_a : link->next_of_b;
}

static inline carom_f64x2 kick_of(const carom_dynamics *own, carom_f64x2 gravity, double dt) {
  return (F64X2_AT(own->acceleration) + gravity * own->gravity_scale) * dt;
}

// How fast `a` closes on `b`.
static inline double closing_speed(const step_actor *a, const step_actor *b, carom_f64x2 normal) {
  return f64x2_dot(b->velocity - a->velocity, normal);
}

typedef struct step_gap {
  double distance; // to where they come to rest, which for thin things is just short of touching
  carom_f64x2 normal;
  double give; // how deep they may be pressed together
} step_gap;

#endif
