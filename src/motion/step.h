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
  carom_vec position, velocity;
  float energy_gained, energy_lost;
  uint32_t flags;
  uint8_t still_steps;
} step_outcome;

// A body that takes part: an awake one, or a sleeper or solid that one of those may reach.
typedef struct step_actor {
  step_outcome now; // its position is as of `since`
  carom_vec path;   // what it would travel in a whole step: velocity * dt, and any correction
  double since;
  carom_vec centre, half; // its bounds are those of this box, grown by `radius`
  double radius;
  double inverse_mass; // 0 for a solid
  double bounce, friction;
  carom_vec kick;  // what acceleration added to its velocity in this step
  carom_box reach; // it has a link to every body that it can meet within this
  int32_t body;
  int32_t first_link, first_contact, first_load;
  int32_t changed; // impacts that were foreseen before this no longer hold
  int32_t link_count, tangle_count;
  int32_t burdens; // how many dynamic bodies bore on it in the last step
  int32_t effort;  // spent on its impacts
  int32_t mark;
  bool simple;      // it is exactly the rounded box above
  bool near_solids; // some link leads to one
  bool roaming;     // its reach has changed since the search for pairs
  bool touching;    // it starts the step with a contact

  bool solved;
  bool held;     // something bears on it
  bool crowded;  // a dynamic body does
  bool landed;   // an impact left it against something
  bool restless; // it bounced on the bounds
} step_actor;

// Two actors that may meet. `a` is dynamic, and has the lower index if both are.
typedef struct step_link {
  int32_t a, b;
  int32_t next_of_a, next_of_b;
  bool touched; // in this step
  bool tangled; // they overlap so deeply that only the solver can part them
} step_link;

// Between the actors of a link, or between `a` and the bounds.
typedef struct step_contact {
  carom_vec normal;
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
  carom_vec normal; // zero if `a` is inside a solid
  carom_vec place;  // of `a`, when it hits a solid or the bounds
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
  carom_indices roamers;
  carom_indices next_load;
  carom_loads loads; // for the next step

  // By actor.
  CAROM_ARRAY(struct step_island) islands;
  CAROM_ARRAY(step_duo) motions, pushes;

  CAROM_ARRAY(step_row) rows;
  CAROM_ARRAY(carom_box) boxes;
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

CAROM_INLINE carom_vec vec_within_limits(carom_vec a) {
  return vec(clamp(a.x, -CAROM_MAX_NUMBER, CAROM_MAX_NUMBER),
             clamp(a.y, -CAROM_MAX_NUMBER, CAROM_MAX_NUMBER));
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
  return a->burdens > 1 && (b->burdens > 1 || actor_is_solid(b)) ? 0 : max_of(a->bounce, b->bounce);
}

CAROM_INLINE carom_vec actor_place(const step_actor *actor, double time) {
  return vec_step(actor->now.position, actor->path, time - actor->since);
}

// Around its position.
CAROM_INLINE carom_box actor_extent(const step_actor *actor) {
  const carom_vec c = actor->centre, half = vec(actor->half.x + actor->radius, actor->half.y + actor->radius);
  return (carom_box){c.x - half.x, c.y - half.y, c.x + half.x, c.y + half.y};
}

CAROM_INLINE int32_t link_next(const step_link *link, int32_t actor) {
  return link->a == actor ? link->next_of_a : link->next_of_b;
}

// How fast `a` closes on `b`.
CAROM_INLINE double closing_speed(const step_actor *a, const step_actor *b, carom_vec normal) {
  return vec_dot(vec_sub(b->now.velocity, a->now.velocity), normal);
}

// ---- step_actors.c. Calls that add actors or links may move those arrays. ------------------------

// Makes actors of the awake bodies, accelerates them, and links them to all that they may meet.
void carom_step_cast(carom_step *step);
// Gives an actor more reach, and more links, if the rest of its path calls for it.
void carom_step_cover_path(carom_step *step, int32_t actor);
carom_posed carom_step_posed(const carom_step *step, const step_actor *actor, double time);
// The solids that an actor is linked to. A label's `obstacle` is a place in `step->solids`.
carom_obstacles carom_step_solids(carom_step *step, int32_t actor);
// The positions that the world's bounds leave to an actor.
carom_box carom_step_room(const carom_step *step, const step_actor *actor);

// ---- step_pairs.c --------------------------------------------------------------------------------

// A rounded box around the origin, and a point: the difference of two simple actors.
typedef struct step_rounded {
  carom_vec point, half;
  double radius;
} step_rounded;

CAROM_INLINE step_rounded rounded_between(const step_actor *a, const step_actor *b, double time) {
  const carom_vec apart = vec_sub(actor_place(a, time), actor_place(b, time));
  return (step_rounded){vec_add(apart, vec_sub(a->centre, b->centre)), vec_add(a->half, b->half),
                        a->radius + b->radius};
}

// Two convex things: simple actors, or else pieces.
typedef struct step_pair {
  step_rounded rounded;
  const carom_piece *a, *b;
  struct carom_difference *difference;
  bool with_solid;
  bool of_many; // a piece is one of several
} step_pair;

CAROM_INLINE step_pair pair_of_pieces(const carom_pair_search *search, const carom_piece *a,
                                      const carom_piece *b, struct carom_difference *room) {
  const bool of_many = !shape_is_one_piece(search->a->shape) ||
                       !shape_is_one_piece(search->obstacles.items[b->label.obstacle].shape);
  return (step_pair){.a = a, .b = b, .difference = room, .of_many = of_many};
}

typedef struct step_gap {
  double distance; // to where they come to rest, which for thin things is just short of touching
  carom_vec normal;
  double give; // how deep they may be pressed together
} step_gap;

// With the first moved by `offset`.
step_gap carom_step_gap(const step_pair *pair, carom_vec offset);
// True if, as of the last gap, the first would at most graze the second by going along a unit direction.
bool carom_step_slips_past(const step_pair *pair, carom_vec direction, double give);
// False if one of the pieces is one-way, and lets the other through.
bool carom_step_pieces_block(const step_actor *a, const step_actor *b, const step_pair *pair, step_gap gap);
// Fills in the time and normal of the next impact of a link between dynamic actors, if there is one.
bool carom_step_foresee_pair(const carom_step *step, const step_link *link, double now, step_impact *out);

// ---- step_contacts.c -----------------------------------------------------------------------------

void carom_step_find_contacts(carom_step *step);
// Moves an actor out of the solids that it overlaps.
void carom_step_push_out(carom_step *step, int32_t actor);
// The contact that an impact belongs to, which is made if there is none. NULL if there is no memory.
step_contact *carom_step_contact_at(carom_step *step, int32_t a, int32_t b, carom_vec normal);
// Fills `step->loads`.
void carom_step_keep_loads(carom_step *step);

// ---- step_solver.c -------------------------------------------------------------------------------

// Sets the velocities and paths of the actors that have contacts.
void carom_step_solve(carom_step *step);
step_island *carom_step_island(carom_step *step, int32_t actor);

// ---- step_flight.c -------------------------------------------------------------------------------

void carom_step_fly(carom_step *step);

// ---- step_impacts.c ------------------------------------------------------------------------------

// Whether two actors that meet now would rebound, and not settle against each other.
bool carom_step_bounces(const step_actor *a, const step_actor *b, carom_vec normal);
// Changes the velocities and paths of actors that have been brought to the time of their impact.
void carom_step_resolve(carom_step *step, const step_impact *impact);
// Notes a hit for each of the two that reports them.
void carom_step_report(carom_step *step, const step_contact *contact, double time);

#endif
