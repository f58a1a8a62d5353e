// The working state of one step of the dynamic bodies. It has three phases:
//
// 1. Contacts: bodies that already touch are found, and those that start inside a solid are put out.
// 2. Solving: each island of touching bodies gets the impulses that hold it up, all at once.
// 3. Flight: bodies follow straight paths, and impacts are resolved one at a time, in order of time.
//
// The solver makes rest calm, and flight makes impacts exact. Flight alone keeps bodies from passing through
// each other, however little the solver has converged. Bodies are moved only at the end. What changes
// before that is first copied, so that a failed step can be taken back.
#ifndef CAROM_MOTION_STEP_H
#define CAROM_MOTION_STEP_H

#include "geometry/query.h"
#include "motion/step_rows.h"
#include "world/sleep.h"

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
  carom_duo origin, path; // it is at origin + path * time, from its last impact on
  double span;            // no part of it is further from there
  int32_t body;
  int32_t first_link, link_count;
  int32_t mark; // the step's, while it is linked to the track that is looking for more
  bool has_actor;
  bool redirected; // it has left the path that it started the step with
} step_track;

// What the body of a track was like before the step.
typedef struct step_start {
  carom_box extent;
  carom_duo position, velocity;
} step_start;

// Actors that are joined by contacts. It counts only in their root.
typedef struct step_island {
  int32_t first_contact, contact_count;
  bool lively;
} step_island;

// A body to which something may happen. It has the index of its track.
typedef struct step_actor {
  carom_duo position, velocity; // the first is as of `since`
  carom_duo path;               // what it would travel in a whole step: velocity * dt, and any correction
  carom_core *core;
  carom_dynamics *own;
  int32_t body;
  // What else the step may change in the body, as it was before.
  uint32_t flags;
  float energy_gained, energy_lost;
  uint8_t still_steps;

  // The rest starts as 0.
  double since;
  carom_duo centre, half; // its bounds are those of this box, grown by `radius`
  double radius;
  double inverse_mass; // 0 for a solid
  carom_duo kick;      // what acceleration added to its velocity in this step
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
  carom_duo normal;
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
  int32_t link;     // between dynamic actors
  carom_duo normal; // zero if `a` is inside a solid
  carom_duo place;  // of `a`, when it hits a solid or the bounds
} step_impact;

// What all of the arrays below have in common.
typedef CAROM_ARRAY(void) __attribute__((may_alias)) step_array;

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

  // The rest are all arrays, and each after this one is emptied as a step begins.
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
  carom_loads loads;                      // for the next step
  CAROM_ARRAY(carom_duo) motions, pushes; // by actor
  CAROM_ARRAY(step_row) rows;
  carom_pairs pairs;
  carom_indices found, solids;
  carom_poses poses; // the last
} carom_step;

// As CAROM_RESERVE, but a failure is remembered.
#define STEP_RESERVE(step, array, needed)                                                                    \
  carom_step_reserve(step, (step_array *)&(step)->array, needed, sizeof *(step)->array.items)
bool carom_step_reserve(carom_step *step, step_array *array, int32_t needed, size_t item_size);

// Each half that is no larger than `noise` becomes 0.
CAROM_INLINE carom_duo duo_without(carom_duo a, double noise) {
  return (carom_duo)((carom_duo_test)a & (duo_abs(a) > noise));
}

CAROM_INLINE carom_duo duo_within_limits(carom_duo a) {
  const carom_duo limit = {CAROM_MAX_NUMBER, CAROM_MAX_NUMBER};
  return duo_min(duo_max(a, -limit), limit);
}

CAROM_INLINE bool actor_is_solid(const step_actor *actor) { return actor->inverse_mass == 0; }

CAROM_INLINE bool actor_is_spent(const step_actor *actor) { return actor->effort >= STEP_STAMINA; }

// Deep in a crowd nothing bounces: it would only rattle, at the cost of endless impacts.
CAROM_INLINE double bounce_between(const step_actor *a, const step_actor *b) {
  return a->burdens > 1 && (b->burdens > 1 || actor_is_solid(b)) ? 0 : max_of(a->own->bounce, b->own->bounce);
}

CAROM_INLINE carom_duo actor_place(const step_actor *actor, double time) {
  return actor->position + actor->path * (time - actor->since);
}

// From the centre of `b` to that of `a`.
CAROM_INLINE carom_duo actors_offset(const step_actor *a, const step_actor *b, double time) {
  return actor_place(a, time) - actor_place(b, time) + (a->centre - b->centre);
}

// A quick test with no branch, for two that are `from` apart and have `travel` to go. It is exact for
// circles.
CAROM_INLINE bool stays_beyond(carom_duo from, carom_duo travel, double distance) {
  const carom_duo along = duo_sums(from * travel) / (-1e-300 - duo_sums(travel * travel));
  const carom_duo nearest = from + travel * duo_min(duo_max(along, duo(0, 0)), duo(1, 1));
  return duo_dot(nearest, nearest) > distance * distance;
}

// All that a box covers on its way, and room to be deflected in, so that its body seldom needs another
// search.
CAROM_INLINE carom_box reach_of(carom_box box, carom_duo travel, double usual_travel) {
  const carom_duo half = (box_high(box) - box_low(box)) * 0.5;
  const carom_duo room =
      duo_min((duo_sums(duo_abs(travel)) + usual_travel) * STEP_ROOM, duo_min(half, duo_swap(half)));
  return box_between(box_low(box) + (duo_min(travel, -room) - CAROM_SKIN),
                     box_high(box) + (duo_max(travel, room) + CAROM_SKIN));
}

CAROM_INLINE int32_t link_next(const step_link *link, int32_t actor) {
  return link->a == actor ? link->next_of_a : link->next_of_b;
}

CAROM_INLINE carom_duo kick_of(const carom_dynamics *own, carom_duo gravity, double dt) {
  return (DUO_IN(own->acceleration) + gravity * own->gravity_scale) * dt;
}

// How fast `a` closes on `b`.
CAROM_INLINE double closing_speed(const step_actor *a, const step_actor *b, carom_duo normal) {
  return duo_dot(b->velocity - a->velocity, normal);
}

typedef struct step_gap {
  double distance; // to where they come to rest, which for thin things is just short of touching
  carom_duo normal;
  double give; // how deep they may be pressed together
} step_gap;

// ---- step_tracks.c. Whatever may add tracks or links may move those arrays, and the actors. --------

// Sleepers that are about to be launched: in `track_of`, and then as the first mark of their tracks.
enum { ROUSED = -1, KEPT_AWAKE = -2 };

// Gives tracks to the awake bodies, and accelerates them.
void carom_step_launch(carom_step *step);
// For bodies that have none. False if there is no memory.
bool carom_step_add_tracks(carom_step *step, const int32_t *bodies, int32_t count);
// Cuts a path down to STEP_LONGEST_PATH, if it is longer.
carom_duo carom_step_shorten(carom_duo path);

// ---- step_actors.c ---------------------------------------------------------------------------------

// The next step wakes the sleepers beside it too.
void carom_step_wake(carom_step *step, step_actor *actor);
// For a track that has none.
void carom_step_add_actor(carom_step *step, int32_t index);

CAROM_INLINE void cast_track(carom_step *step, int32_t index) {
  if (!step->tracks.items[index].has_actor) carom_step_add_actor(step, index);
}

carom_posed carom_step_posed(const carom_step *step, const step_actor *actor, double time);
// The positions that the world's bounds leave to it.
carom_box carom_step_room(const carom_step *step, const step_actor *actor);
// The sides are left, top, right and bottom.
step_gap carom_step_gap_to_bounds(const carom_step *step, const step_actor *actor, int32_t side);

// ---- step_links.c --------------------------------------------------------------------------------

void carom_step_link(carom_step *step);
// Call it when an actor's place or path has changed. Its track follows, and gets more reach and links if need
// be.
void carom_step_cover_path(carom_step *step, int32_t index);
// The solids that an actor is linked to, if they may be within `margin` of the rest of its path. A label's
// `obstacle` is a place in `step->solids`.
carom_obstacles carom_step_solids(carom_step *step, int32_t index, double margin);

// ---- step_pairs.c --------------------------------------------------------------------------------

// Two convex things: pieces, or else simple actors.
typedef struct step_pair {
  const carom_piece *a, *b;
  struct carom_difference *difference;
  bool with_solid;
  bool of_many; // a piece is one of several

  // The difference of simple actors is a point, and a rounded box around the origin.
  carom_duo point, half;
  double radius;
} step_pair;

CAROM_INLINE void pair_actors(step_pair *pair, const step_actor *a, const step_actor *b, double time) {
  pair->a = NULL;
  pair->point = actors_offset(a, b, time);
  pair->half = a->half + b->half;
  pair->radius = a->radius + b->radius;
}

CAROM_INLINE void pair_pieces(step_pair *pair, const carom_pair_search *search, const carom_piece *a,
                              const carom_piece *b, struct carom_difference *room) {
  pair->a = a;
  pair->b = b;
  pair->difference = room;
  pair->with_solid = false;
  pair->of_many = !shape_is_one_piece(search->a->shape) ||
                  !shape_is_one_piece(search->obstacles.items[b->label.obstacle].shape);
}

// With the first moved by `offset`.
step_gap carom_step_gap(const step_pair *pair, carom_duo offset);
// True if, as of the last gap, the first would at most graze the second by going along a unit direction.
bool carom_step_slips_past(const step_pair *pair, carom_duo direction, double give);
// False if one of the pieces is one-way, and lets the other through.
bool carom_step_pieces_block(const step_actor *a, const step_actor *b, const step_pair *pair,
                             const step_gap *gap);
// Expects the next impact of a link between dynamic actors, if there is one.
void carom_step_foresee_pair(carom_step *step, int32_t index, double now);

// ---- step_contacts.c -----------------------------------------------------------------------------

// Tells each actor of its loads from the last step.
void carom_step_recall_loads(carom_step *step);
void carom_step_find_contacts(carom_step *step);
// Moves an actor out of the solids that it overlaps.
void carom_step_push_out(carom_step *step, int32_t index);
// The contact that an impact belongs to, which is made if there is none. NULL if there is no memory.
step_contact *carom_step_contact_at(carom_step *step, int32_t a, int32_t b, carom_duo normal);
// Fills `step->loads`.
void carom_step_keep_loads(carom_step *step);

// ---- step_solver.c -------------------------------------------------------------------------------

// Sets the velocities and paths of the actors that have contacts.
void carom_step_solve(carom_step *step);
step_island *carom_step_island(carom_step *step, int32_t index);

// ---- step_queue.c ----------------------------------------------------------------------------------

// Queues an impact with these fields.
void carom_step_expect(carom_step *step, double time, int32_t a, int32_t b, int32_t link, carom_duo normal,
                       carom_duo place);
// Takes the earliest off the queue. It lasts until the next is expected.
const step_impact *carom_step_take_first(carom_step *step);

// ---- step_flight.c ---------------------------------------------------------------------------------

// Plays all of the impacts.
void carom_step_fly(carom_step *step);
// Brings a dynamic actor to the end of a leg of its way, which undoes all that was foreseen for it.
void carom_step_arrive(carom_step *step, step_actor *actor, carom_duo place, double time);

// ---- step_impacts.c ------------------------------------------------------------------------------

// Whether two actors that meet now would rebound, and not settle against each other.
bool carom_step_bounces(const step_actor *a, const step_actor *b, carom_duo normal);
// Changes the velocities and paths of actors that have been brought to the time of their impact.
void carom_step_resolve(carom_step *step, const step_impact *impact);
// Notes a hit for each of the two that reports them.
void carom_step_report(carom_step *step, int32_t a, int32_t b, carom_duo normal, double impulse);

#endif
