// The working state of one step of the dynamic bodies. It has three phases:
//
// 1. Contacts: bodies that already touch are found, and those that start inside a solid are put out.
// 2. Solving: each island of touching bodies gets the impulses that hold it up, all at once.
// 3. Flight: bodies follow straight paths, and impacts are resolved one at a time, in order of time.
//
// The solver makes rest calm, and flight makes impacts exact. Flight alone keeps bodies from passing through
// each other, however little the solver has converged. The world is not changed until all of it is done.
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

// The effort that an actor may spend on impacts in one step. After that it stops where it is.
#define STEP_STAMINA 512

// The first actor stands for the world's bounds. It also ends lists, as do the first link and contact.
#define STEP_OUTSIDE 0

// All that a step changes in a body.
typedef struct step_outcome {
  carom_duo position, velocity;
  float energy_gained, energy_lost;
  uint32_t flags;
  uint8_t still_steps;
} step_outcome;

// A body that takes part: an awake one, or a sleeper or solid that one of those may reach.
typedef struct step_actor {
  step_outcome now;       // its position is as of `since`
  carom_duo path;         // what it would travel in a whole step: velocity * dt, and any correction
  carom_duo centre, half; // its bounds are those of this box, grown by `radius`
  double radius;
  double since;
  double inverse_mass; // 0 for a solid
  bool simple;         // it is exactly the rounded box above
  bool near_solids;    // some link leads to one
  bool touching;       // it starts the step with a contact
  bool solved;         // the solver has set its path
  bool held;           // something bears on it
  bool crowded;        // a dynamic body does
  bool landed;         // an impact left it against something
  bool restless;       // it bounced on the bounds
  int32_t body;
  int32_t first_link, link_count;
  int32_t burdens; // how many dynamic bodies bore on it in the last step
  int32_t changed; // impacts that were foreseen before this no longer hold
  int32_t effort;  // spent on its impacts
  // The box within which it has a link to all that it can meet: n is boxes[n - 1], ~n is roamers[n], 0 is
  // none.
  int32_t reach;
  int32_t first_contact, first_load, tangle_count;
  int32_t mark;
  const carom_dynamics *own;
  carom_duo kick; // what acceleration added to its velocity in this step; it comes last
} step_actor;

// An actor that has left the reach that it had in the search for pairs.
typedef struct step_roamer {
  carom_box reach;
  int32_t body;
} step_roamer;

// Two actors that may meet. `a` is dynamic, and has the lower index if both are.
typedef struct step_link {
  int32_t a, b;
  int32_t next_of_a, next_of_b;
  bool idle;    // they stay apart on the paths that they start the step with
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
  int32_t serial;
  int32_t a, b;
  int32_t link;     // between dynamic actors
  carom_duo normal; // zero if `a` is inside a solid
  carom_duo place;  // of `a`, when it hits a solid or the bounds
} step_impact;

typedef struct carom_step {
  carom_world *world;
  double dt;
  bool failed; // for want of memory; whatever is running gives up, and the world is left as it was
  bool bounded;
  double usual_travel;
  int32_t serial, mark;

  CAROM_ARRAY(step_actor) actors;
  carom_indices actor_of; // by body; 0 if it has none
  CAROM_ARRAY(step_link) links;
  CAROM_ARRAY(step_contact) contacts;
  CAROM_ARRAY(step_impact) impacts; // a heap
  CAROM_ARRAY(step_roamer) roamers;
  carom_indices by_solids; // the actors that are linked to a solid
  carom_indices next_load;
  carom_loads loads; // for the next step

  // By actor.
  CAROM_ARRAY(struct step_island) islands;
  CAROM_ARRAY(carom_duo) motions, pushes;

  CAROM_ARRAY(step_row) rows;
  carom_indices group;          // the awake bodies
  CAROM_ARRAY(carom_box) boxes; // and their reach
  carom_pairs pairs;
  carom_indices found, solids;
  carom_poses poses;
} carom_step;

// Dynamic actors that are joined by contacts. All but `parent` count only in the root.
typedef struct step_island {
  int32_t parent, first_contact, contact_count;
  bool lively;
} step_island;

// As CAROM_RESERVE and CAROM_PUSH, but a failure is remembered.
#define STEP_RESERVE(step, array, needed) (CAROM_RESERVE((step)->array, needed) || step_fail(step))
#define STEP_PUSH(step, array, ...) (CAROM_PUSH((step)->array, __VA_ARGS__) || step_fail(step))

CAROM_INLINE bool step_fail(carom_step *step) {
  step->failed = true;
  return false;
}

CAROM_INLINE bool actor_is_solid(const step_actor *actor) { return actor->inverse_mass == 0; }

CAROM_INLINE bool actor_is_awake(const step_actor *actor) {
  return (actor->now.flags & (BODY_DYNAMIC | BODY_ASLEEP)) == BODY_DYNAMIC;
}

// The next step wakes the sleepers beside it too.
CAROM_INLINE void actor_wake(step_actor *actor) {
  if (!(actor->now.flags & BODY_ASLEEP)) return;
  actor->now.flags ^= BODY_ASLEEP | BODY_STIRRED;
  actor->now.still_steps = 1;
}

CAROM_INLINE bool actor_is_spent(const step_actor *actor) { return actor->effort >= STEP_STAMINA; }

// Deep in a crowd nothing bounces: it would only rattle, at the cost of endless impacts.
CAROM_INLINE double bounce_between(const step_actor *a, const step_actor *b) {
  return a->burdens > 1 && (b->burdens > 1 || actor_is_solid(b)) ? 0 : max_of(a->own->bounce, b->own->bounce);
}

CAROM_INLINE carom_duo actor_place(const step_actor *actor, double time) {
  return actor->now.position + actor->path * (time - actor->since);
}

// The positions that the world's bounds leave to it.
CAROM_INLINE carom_duo_box actor_room(const carom_step *step, const step_actor *actor) {
  const carom_duo_box bounds = duo_box_in(&step->world->settings.bounds);
  const carom_duo half = actor->half + actor->radius;
  return (carom_duo_box){bounds.low - (actor->centre - half), bounds.high - (actor->centre + half)};
}

// From the centre of `b` to that of `a`.
CAROM_INLINE carom_duo actors_offset(const step_actor *a, const step_actor *b, double time) {
  return actor_place(a, time) - actor_place(b, time) + (a->centre - b->centre);
}

// A quick test, from `now` to the end of the step. It is exact for two circles.
CAROM_INLINE bool actors_stay_apart(const step_actor *a, const step_actor *b, double now, double margin) {
  const carom_duo from = actors_offset(a, b, now), travel = (a->path - b->path) * (1 - now),
                  to = from + travel;
  const carom_duo half = a->half + b->half;
  const double radius = a->radius + b->radius + margin;
  if (!duo_is_zero(half)) return !duo_at_most(duo_max(duo_min(from, to), -duo_max(from, to)), half + radius);
  // Clamped as a duo, which takes no branch: these would be guessed wrong half of the time.
  const double along = -duo_dot(from, travel) / (duo_dot(travel, travel) + 1e-300);
  const carom_duo nearest = from + travel * duo_min(duo_max(duo(along, along), duo(0, 0)), duo(1, 1));
  return duo_dot(nearest, nearest) > radius * radius;
}

CAROM_INLINE int32_t link_next(const step_link *link, int32_t actor) {
  return link->a == actor ? link->next_of_a : link->next_of_b;
}

// How fast `a` closes on `b`.
CAROM_INLINE double closing_speed(const step_actor *a, const step_actor *b, carom_duo normal) {
  return duo_dot(b->now.velocity - a->now.velocity, normal);
}

typedef struct step_gap {
  double distance; // to where they come to rest, which for thin things is just short of touching
  carom_duo normal;
  double give; // how deep they may be pressed together
} step_gap;

// ---- step_actors.c. Whatever may add actors or links may move those arrays. ----------------------

// Makes actors of the awake bodies, and accelerates them.
void carom_step_cast(carom_step *step);
// The body's actor, which is made if need be; STEP_OUTSIDE if there is no memory.
int32_t carom_step_actor(carom_step *step, int32_t body);
carom_posed carom_step_posed(const carom_step *step, const step_actor *actor, double time);
// The sides are left, top, right and bottom.
step_gap carom_step_gap_to_bounds(const carom_step *step, const step_actor *actor, int32_t side);

// ---- step_links.c --------------------------------------------------------------------------------

// Gives the next awake actor its reach.
void carom_step_enter_group(carom_step *step, step_actor *actor);
void carom_step_link(carom_step *step);
// Gives an actor more reach, and more links, if the rest of its path calls for it.
void carom_step_cover_path(carom_step *step, int32_t index);
// As that, for one whose place or path has changed before flight.
void carom_step_redirect(carom_step *step, int32_t index);
// The solids that an actor is linked to. A label's `obstacle` is a place in `step->solids`.
carom_obstacles carom_step_solids(carom_step *step, int32_t actor);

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
// Fills in the time and normal of the next impact of a link between dynamic actors, if there is one.
bool carom_step_foresee_pair(const carom_step *step, const step_link *link, double now, step_impact *out);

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
step_island *carom_step_island(carom_step *step, int32_t actor);

// ---- step_flight.c -------------------------------------------------------------------------------

// Plays all of the impacts.
void carom_step_fly(carom_step *step);
// Takes an awake actor from its last impact to the end of the step.
void carom_step_finish(carom_step *step, step_actor *actor);

// ---- step_impacts.c ------------------------------------------------------------------------------

// Whether two actors that meet now would rebound, and not settle against each other.
bool carom_step_bounces(const step_actor *a, const step_actor *b, carom_duo normal);
// Changes the velocities and paths of actors that have been brought to the time of their impact.
void carom_step_resolve(carom_step *step, const step_impact *impact);
// Notes a hit for each of the two that reports them.
void carom_step_report(carom_step *step, int32_t a, int32_t b, carom_duo normal, double impulse);

#endif
