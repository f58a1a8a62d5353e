// The working state of one step of the dynamic bodies. Times are fractions of the step, and the arrays may
// move whenever a body, a pair or a contact is added.
#ifndef CAROM_DYNAMICS_STATE_H
#define CAROM_DYNAMICS_STATE_H

#include "core/base/tolerances.h"
#include "core/collision/manifold.h"
#include "core/dynamics/contacts/cache.h"
#include "core/dynamics/joints/joint.h"
#include "core/dynamics/solver/solver.h"

// The first body stands for the world's bounds. The first pair ends lists.
#define STEP_BOUNDS 0

// The effort that impacts may cost a body in one step. Past the first, they change only its path and not its
// velocity; past the second, it goes along with whatever it meets. See continuous/continuous.c.
#define STEP_SPENT 512
#define STEP_LOCKED 1024

// An awake dynamic body, a solid that has moved, or any body that one of those may reach.
typedef struct step_body {
  // What the tests of a pair read comes first, so that they touch few cache lines.
  carom_vec position, arm; // its origin at `since`, and from there to the centre that it turns about
  carom_vec path;          // how far that centre would go in a whole step: velocity * dt, and any correction
  double turn, since;
  double radius; // no point is further from the centre
  int32_t first_pair, mark;
  int32_t first_cached; // counting from 1
  int32_t solver_body;  // its place in the solver, or 0
  int32_t changed;      // the last impact that changed its path
  int32_t index;        // in the world, or -1
  uint32_t flags;
  bool awake, moving; // the second is for solids
  bool has_hull;      // that room holds its hull as it is turned at `since`
  bool near_solids, near_bounds;
  bool held;     // some contact bears a load
  bool crowded;  // one with a dynamic body does
  bool restless; // it must not sleep
  bool crushed;
  bool carries;    // a character stands on it, or may stand on a child that it has moved
  bool is_unmoved; // its shape, pose, centre and material are as they were at the start of the last step
  double bounce;   // its own

  double inverse_mass, inverse_inertia; // 0 for a solid, and the second for a body that does not rotate
  double sink;                          // how deep it is in what it rests on
  carom_vec velocity;
  double spin;
  double mass;        // with that of its riders
  carom_vec kick;     // what acceleration added to its velocity in this step
  solver_body drive;  // what is left of that, and of its torque, once its contacts have been solved
  carom_vec rotation; // at `since`
  double angle, scale;
  double thickness;    // of a shape that is one piece
  double margin;       // how far the solver may turn its path aside, if it is landing on a crowd
  double thrust;       // the most that its joints' forces of the last step would add to its speed
  carom_vec last_face; // the normal of the solid that it last slid on or struck in this step, or 0
  double energy_due;   // during a job; see islands/energy.h

  const carom_shape *shape;
  const carom_dynamics *own;
  int32_t hull;       // its room in `hulls`, or -1
  int32_t still_view; // for a solid that has moved: the same solid, standing where it ended; or 0
  int32_t walker;     // its place in `walkers`, counting from 1, or 0
  int32_t effort, rank, deep_count;
} step_body;

// What a body was like before the step, for taking that back and for drawing between steps.
typedef struct step_start {
  carom_box extent;
  carom_vec position, velocity; // the position and the angle are relative to the parent
  double angle, spin;
  carom_vec end_position;
  double end_angle;
  float energy_gained, energy_lost;
  solver_body lead; // for a child: the path and turn that it has from its dynamic ancestor
  uint32_t flags, generation, epoch;
  uint8_t still_steps;
} step_start;

// The separating axis of two pieces.
typedef struct step_axis {
  carom_vec normal;
  double separation, give;
  carom_reference reference;
} step_axis;

// Two bodies that may meet. `a` is dynamic, and has the lower index if both are.
typedef struct step_pair {
  int32_t a, b;
  int32_t next_of_a, next_of_b;
  carom_vec exit; // the move that would free `a`, if it is `deep`

  step_axis axis; // at the start of the step, if both are one piece
  bool has_axis;
  bool has_contact; // at the start of the step

  bool deep;      // they were put inside each other, and are being eased apart
  bool crushed;   // they are deep because `b` was driven into `a`
  bool soft;      // an impact has just come to nothing, so the next must use up some of their give
  bool has_rider; // `b` stands on `a`, and goes along with it
  bool ignored;   // `b` goes through `a` for the rest of the step
  int32_t
      carried; // the impact at which `a` began to go along with `b`; until its path changes, they cannot meet
  int32_t predicted, visited; // the last impact after which it was predicted, and in which it was looked at
} step_pair;

typedef struct step_point {
  carom_vec arm_a, arm_b; // from the centres
  double separation, impulse;
} step_point;

typedef enum step_contact_kind {
  CONTACT_PLAIN,
  CONTACT_DEEP,   // one point at the centres, along the way out
  CONTACT_CRUSHED // the same, along the way that it was crushed
} step_contact_kind;

// What most passes read comes first.
typedef struct step_contact {
  int32_t a, b, count;
  step_contact_kind kind;
  int32_t pair;
  bool was_loaded;            // it is in the cache
  bool is_bend, keeps_energy; // see islands/energy.h
  bool jammed;                // the solver could not hold it
  carom_vec normal;           // out of `b`
  double give, surface_speed;
  // How much faster than a turning solid `a` must leave, for its straight path to end on the surface. It only
  // shifts the path: as a velocity, it would jam a body that is wedged in that solid.
  double swing;
  step_point points[2];
  double friction_impulse, rolling_impulse;
  double friction, bounce, rolling_friction;
  uint32_t key;
  bool rebounds;          // in the impact in hand
  carom_tile tile;        // of `b`
  int32_t part_a, part_b; // as in a carom_label
} step_contact;

// See contacts/kept_manifolds.h.
typedef struct step_manifold {
  uint64_t bodies; // their indices in the world, as one number
  step_axis axis;
  uint32_t key;
  int32_t count;
  step_point points[2];
  double friction, rolling_friction, surface_speed;
} step_manifold;

typedef CAROM_ARRAY(step_manifold) step_manifolds;

// The row that a rod, rope or spring may get across its length; see joints/stiffness.h.
#define JOINT_SWAY JOINT_FORCES

// A joint that takes part in the step.
typedef struct step_joint {
  joint_pose pose;               // at the time of its job
  double impulses[JOINT_FORCES]; // of the solver at the start of the step
  carom_vec impulse;             // all that it has given `a` so far
  double tension;
  double lever;          // makes pixels of its angles
  double error, excused; // at the end of the paths, beyond what is excused; see joints/projection.c
  int32_t index, a, b;
  int32_t first_row, row_count;
  int32_t visited; // the last impact that took it in
  bool broken;
} step_joint;

// What a row of the solver means to its joint.
typedef struct step_joint_row {
  double value; // of its measure, in pixels
  double curve; // the part of its target that allows for arcs
  int32_t condition;
} step_joint_row;

// What the joints on one body add up to, each weighted by its tension.
typedef struct step_pull {
  double tension, torque; // the second is for each radian that the body is turned out of line
  double earlier_torque;  // by the tensions of the last step
  carom_vec arm;
  double lightest; // the largest inverse mass that it is joined to
} step_pull;

// An impact that will come, unless one of its bodies changes its path first.
typedef struct step_impact {
  double time;
  int32_t pair;
  int32_t predicted; // after this many impacts
} step_impact;

typedef struct step_island {
  int32_t parent;                   // another body of the island, or itself for the root, which has the rest
  int32_t first, count;             // of its contacts, in `by_island`
  int32_t first_joint, joint_count; // in `joints_by_island`
  int32_t budget;                   // how many more contacts its impacts may take in
  int32_t charged;                  // the last impact that was taken from that
  bool lively;
} step_island;

// A character that a solid has driven a dynamic body into, and that must be pushed out of it.
typedef struct carom_yield {
  carom_vec normal; // toward the character
  double depth;     // before the step
  int32_t character, pusher;
} carom_yield;

// A character that weighs on a dynamic body.
typedef struct step_rider {
  carom_vec shift; // of the centre of that
  int32_t floor;
} step_rider;

// A dynamic platformer body.
typedef struct step_walker {
  carom_vec normal, floor_velocity; // of its floor at the start, or 0
  carom_vec deflection;             // all that the ground has changed its velocity by
  double lost;                      // how far short that leaves it, sideways
  int32_t body;
  bool is_walking; // it started on a floor, and was not jumping
} step_walker;

typedef struct carom_step {
  carom_world *world;
  double dt;
  double now;
  double horizon;      // the pairs are complete up to this time; see pairs.h
  double usual_travel; // the mean of the awake bodies, each counted only up to its radius
  int32_t impact_count, mark, rank;
  bool failed; // for want of memory; whatever is running gives up, and the step is taken back
  bool bounded;
  uint32_t flags; // those that any of the bodies has

  carom_indices slots; // by index in the world; see step_slot
  CAROM_ARRAY(step_body) bodies;
  CAROM_ARRAY(step_start) starts;   // by body
  CAROM_ARRAY(step_island) islands; // by body
  CAROM_ARRAY(carom_vec) hulls;
  CAROM_ARRAY(step_pair) pairs;
  CAROM_ARRAY(step_contact) contacts;
  step_manifolds manifolds, last_manifolds; // those that this step keeps, and those that the last one kept
  int32_t last_manifolds_seen;
  CAROM_ARRAY(step_joint) joints;
  CAROM_ARRAY(step_impact) queue;
  CAROM_ARRAY(carom_yield) yields;
  CAROM_ARRAY(step_rider) riders;
  CAROM_ARRAY(step_walker) walkers;
  carom_contact_cache next_cache;
  const carom_contact_cache *cache; // the world's, and after the solver the next one
  carom_indices next_cached;
  carom_solver solver;

  // Working space.
  CAROM_ARRAY(step_joint_row) joint_rows;
  CAROM_ARRAY(step_pull) pulls;
  CAROM_ARRAY(struct joint_motion) motions;
  carom_indices awake, roots, by_island, joints_by_island, group, found, waking, deep, touched, family;
  carom_pairs near;
  CAROM_ARRAY(double) hit_impulses;
  carom_colliders colliders;
  CAROM_ARRAY(struct step_features) features;
} carom_step;

// As CAROM_RESERVE and CAROM_PUSH, but a failure is remembered.
#define STEP_RESERVE(step, array, needed) (CAROM_RESERVE((step)->array, needed) || !((step)->failed = true))
#define STEP_PUSH(step, array, ...) ((step)->failed |= !CAROM_PUSH((step)->array, __VA_ARGS__))

// 0 if the body takes no part. The table is never cleared: an entry counts only if its body agrees.
static inline int32_t step_slot(const carom_step *step, int32_t index) {
  const int32_t slot = index < step->slots.count ? step->slots.items[index] : 0;
  return slot < step->bodies.count && step->bodies.items[slot].index == index ? slot : 0;
}

static inline bool is_solid(const step_body *body) { return !(body->flags & BODY_DYNAMIC); }
static inline bool is_spent(const step_body *body) { return body->effort >= STEP_SPENT; }

// As it is with no contact in the cache.
static inline void forget_loads(step_body *body) {
  body->first_cached = 0;
  body->held = body->flags & BODY_JOINTED && !is_solid(body);
  body->crowded = false;
}

static inline int32_t next_pair(const step_pair *pair, int32_t body) {
  return pair->a == body ? pair->next_of_a : pair->next_of_b;
}
static inline int32_t other_of(const step_pair *pair, int32_t body) { return pair->a + pair->b - body; }

// From the centre of `b` to that of `a`. The large terms go first, so that nothing is lost far from the
// origin.
static inline carom_vec centre_offset(const step_body *a, const step_body *b, double time) {
  const carom_vec between = vec_add(vec_sub(a->position, b->position), vec_sub(a->arm, b->arm));
  return vec_step(vec_step(between, a->path, time - a->since), b->path, b->since - time);
}

// A gap up to this is closed. The place of an impact is only as exact as the travel that led up to it.
static inline double touching_distance(const carom_step *step, const step_body *a, const step_body *b) {
  return CAROM_FLUSH + 4 * CAROM_ROUNDING * step->now * (vec_manhattan(a->path) + vec_manhattan(b->path));
}

// What the centrifugal and Coriolis forces add to the approach in one step, as a solid that turns sees it.
static inline double swing_of(const carom_step *step, const step_body *a, const step_body *b,
                              carom_vec normal) {
  if (!is_solid(b) || b->turn == 0) return 0;
  const carom_vec arm = centre_offset(a, b, step->now),
                  relative = vec_step(vec_sub(a->velocity, b->velocity), vec_perp(arm), -b->spin);
  return max_of(b->turn * vec_dot(vec_step(vec_scale(vec_perp(relative), 2), arm, -b->spin), normal), 0);
}

// How fast a point of `a` closes on `b`.
static inline double approach_speed(const step_body *a, const step_body *b, carom_vec normal,
                                    const step_point *point) {
  return vec_dot(vec_sub(b->velocity, a->velocity), normal) + b->spin * vec_cross(point->arm_b, normal) -
         a->spin * vec_cross(point->arm_a, normal);
}

#endif
